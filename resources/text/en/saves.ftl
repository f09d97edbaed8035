## Saves
fault-unwritable = it cannot be written: { $cause }. What was there before is unchanged.
save-not-one = it is not a kunitori save. Start one with: kunitori run --turns 0 --save FILE
save-of-a-war = it is the save of a war, not of a battle on the grid. Open it with: kunitori watch FILE
save-of-a-battle = it is the save of a battle on the grid, not of a war. Open it with: kunitori tactics FILE
save-newer = it was saved by a newer kunitori (format { $version }). Update to open it; the file is untouched.
save-damaged = the save is cut short or damaged. Open a copy or an autosave; the file is untouched.
