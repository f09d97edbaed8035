## Tactics
terrain-plain = Plain
terrain-forest = Forest
terrain-mountain = Mountain
terrain-sea = Sea
terrain-road = Road
terrain-city = City
terrain-headquarters = Headquarters
terrain-river = River
terrain-bridge = Bridge
terrain-port = Port
unit-infantry = Infantry
unit-tank = Tank
unit-helicopter = Helicopter
unit-fighter = Fighter
unit-battleship = Battleship
unit-submarine = Submarine
unit-artillery = Artillery
unit-civilian = Civilians
control-human = You
control-random = CPU: random
control-greedy = CPU: greedy
control-strong = CPU: strong
objective-rout = Destroy all enemy units. After round { $rounds } it is a draw.
objective-headquarters = Or capture an enemy headquarters with infantry.
objective-protect = { $guard } wins if at least { $fewest } of { $ward } live through round { $rounds }.
objective-spare = { $team } may not attack { $other }.
objective-allies = { $team } and { $other } are allies.
battle-draw = A draw
victory-rout = No enemy is left.
victory-headquarters = The headquarters has fallen.
victory-protected = The civilians are safe.
victory-wards-lost = Too few civilians are left.
victory-round-limit = The rounds have run out.
board-generated = Unknown Ground
board-generated-brief = A new, even board for every seed.

## Board files
board-form = this line should read { $text }.
board-number = expected a whole number in { $text }.
board-no-size = there is no SIZE line. Begin with SIZE=columns,rows.{ $text }
board-twice = { $text } is given twice. Remove one.
board-rows = the number of MAP lines is not what SIZE says ({ $text }).
board-columns = this row is not as long as SIZE says ({ $text }).
board-occupied = there is already a unit at { $text }. Move one of them.
board-not-property = { $text } is no city, port or headquarters, so it cannot be owned.
board-too-many-teams = a board may have at most { $text } teams.
board-too-many-units = a board may have at most { $text } units.
board-stray-translation = JA must come right after the TITLE or BRIEF that it translates.{ $text }
board-health-alone = { $text } is read as the health of a unit of TEAM1. Write its team before it, or if { $text } is a team, declare the teams with TEAM lines.
board-team-missing = “{ $text }” stands where the team should be. Write UNIT=kind,x,y,team,health, or if it is a team, declare the teams with TEAM lines.
