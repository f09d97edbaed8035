## Exports
export-unknown-format = the name does not say which format to write. End it with one of: { $endings }
export-no-ffmpeg = An MP4 needs ffmpeg, which was not found. Install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or make a GIF.
export-no-encoder = An MP4 needs an H.264 encoder, and this ffmpeg has none that works. Install an ffmpeg that has libx264 or libopenh264 (apt install ffmpeg, brew install ffmpeg, or on Fedora dnf install openh264), or make a GIF.
export-over-save = it is a save, so it was not replaced. Choose another name.
export-read-only = it is read-only, so it was not replaced. Choose another name, or make it writable.
export-other-war = this is no frame of this war, and would be left among the new ones. Choose another folder, or remove the old frames.
export-no-music = there is no such file, and no tune has that name. { $hint }
export-not-music = ffmpeg finds no sound in it. Choose a file of music, such as an MP3 or a WAV.
export-used-twice = the video, its subtitles and its music must be three different files. Choose another name.
export-too-large = the video cannot be made that small. Allow more, or make it shorter, or leave out --size.
export-page-too-large = A page holds at most { $regions } regions and { $turns } turns. Choose fewer with --where or --turns, or make an MP4.
export-cancelled = The export was cancelled.
odds-title = Who would conquer { $map }?
odds-subtitle = Share of wins in { $runs } campaigns · rules: { $rules }

## The command line
none = none
cli-output = the output cannot be written: { $cause }.
cli-save-is-fixed = a save keeps its own map, rules and seed. Leave out { $option }.
cli-map-options = the options for reading a map
cli-unused-by-command = { $option } has no effect on { $command }. Leave it out.
cli-unused-by-format = { $option } has no effect on this format. Leave it out, or end the name with one of: { $endings }
cli-unused-with = { $option } has no effect with { $other }. Leave one of them out.
cli-unused-without = { $option } has no effect without { $other }. Add that, or leave it out.
cli-human-needs-window = --cpu TEAM=human needs the window. Leave out --headless, --games and --json, or choose a CPU.
cli-team-twice = --cpu names { $team } twice. Leave one out.
cli-output-is-input = this command reads that file (as { $text }), so it was not replaced. Choose another name.
cli-output-twice = standard output goes to that file too. Choose another name for one of them.{ $text }
cli-output-backslash = the path has a backslash, which does not separate folders on this system. Write / instead.{ $text }
cli-not-a-file = a save must be an ordinary file. Give a file's name.{ $text }
cli-file-exists = that file exists, and is not the battle that is being continued. Choose another name, or delete it.{ $text }
cli-unused-by-battle = { $option } has no effect on a battle on the grid. Leave it out.
cli-other-save = it is a save, and not the one being continued, so it was not replaced. Choose another name, or add --force to replace it.{ $text }
cli-other-file = it is not a save, so it was not replaced. Choose another name, or add --force to replace it.{ $text }
cli-read-only = it is read-only, so it was not replaced. Make it writable, or use run --save with another name or with --force.{ $text }
cli-not-moving = --turns is for a folder, a GIF, an MP4 or a page, and --duration for the last three. For one picture, use --turn.
cli-ends-early = The war ends at turn { $turns }, so that is the last one shown.
cli-wrote = Wrote { $file } (seed { $seed }).
cli-unfinished = The war goes on
cli-no-display = There is no display, so this runs as text.
cli-no-window = This build has no window, so this runs as text.
map-summary = { $regions } { $regions ->
    [one] region
   *[other] regions
  }, { $borders } land { $borders ->
    [one] border
   *[other] borders
  }, { $links } sea { $links ->
    [one] link
   *[other] links
  }
map-summary-people = { $counts }, { $people } people
read-layer = Layer
read-encoding = Encoding
read-id = Id
read-name = Name
read-population = Population
inspect-format = File
inspect-records = { $format }, { $records } { $records ->
    [one] record
   *[other] records
  }
inspect-projection = Projection
inspect-columns = Columns: { $columns }
inspect-sea-links = Sea links: { $links }
inspect-area = km²
inspect-neighbours = Neighbours
inspect-more = ... --json lists every region.
inspect-save = Save
inspect-rules = Rules
inspect-realms = Realms left
inspect-player = Commanded
inspect-difficulty = Difficulty
inspect-followed = Followed
inspect-regions = Regions
odds-from-turn = Counted from turn { $turn } of the save.
odds-rank = Rank
odds-name = Name
odds-wins = Wins
odds-chance = Chance
odds-interval = 95% interval
odds-seed = Wins with seed
odds-summary = { $runs } { $runs ->
    [one] campaign
   *[other] campaigns
  } from seed { $seed }, { $draws } drawn. Turns: median { $median }, 99% within { $most }, longest { $longest }.
tally-team = Team
tally-level = Commander
tally-summary = { $games } { $games ->
    [one] game
   *[other] games
  } from seed { $seed }, { $draws } drawn, { $rounds } rounds on average.
board-stranded = { $unit } at { $x },{ $y } starts on terrain that it cannot enter ({ $terrain }).
cli-one-standard-input = Only one of --votes and --orders can read standard input. Give the other a file.
cli-too-many-orders = there are more than { $text } lines of orders. Give fewer, or pipe them into watch.
best-title = The best of { $runs } wars on { $map }, from seed { $seed }. Watch one with --seed.
best-winner = Winner
best-score = Drama
best-reason = Why
best-none = None of the { $runs } wars was won as asked. Try more with --runs.
best-not-of-save = A save has its seed already. Give --best or --winner a map or a scenario.
