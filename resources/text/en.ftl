## Lists and errors
list-separator = {", "}
list-more = { $list } and { $more } more
did-you-mean = Did you mean “{ $choice }”?
choices-are = The choices are: { $choices }.
in-file = { $file }: { $fault }
in-line = { $file }, line { $line }: { $fault }
unknown-word = “{ $typed }” is not known here. { $hint }
out-of-range = a value is out of range. Use { $text }.
on-two-teams = { $text } is on two teams. Take it off one.
empty-team = the team { $text } has no regions. Give it regions, where or rest.
several-regions = several regions have that name. Use one of their ids: { $text }.

## Bundled maps
map-hokkaido = Hokkaido
map-japan = Japan
map-prefectures = Prefectures of Japan
map-world = The World
map-us-states = United States
map-africa = Africa
map-asia = Asia
map-europe = Europe
map-north-america = North America
map-south-america = South America
map-oceania = Oceania
credit-japan = Data: Japan Meteorological Agency; 2020 Census of Japan (edited)
credit-world = Data: Natural Earth (de facto borders)
credit-us = Data: U.S. Census Bureau, 2020

## Maps that cannot be read
fault-not-found = there is no such file or bundled map. { $hint }
fault-bundled-maps = The bundled maps are hokkaido, japan, prefectures, world, us-states, and each continent and prefecture by name.
fault-unreadable = it cannot be read: { $cause }.
fault-too-large = it is larger than the limit of { $limit } GB. Simplify it or cut out a part.
fault-too-many = it has more than the limit of { $limit } records. Cut out a part.
fault-bomb = it unpacks to far more data than a map of its size can hold. Get it again from its publisher.
fault-zip = the zip is damaged or locked ({ $cause }). Download it again, or unzip it yourself.
fault-not-a-map = no map is in it. Use a shapefile, GeoJSON or TopoJSON of polygons, or a folder or zip that holds one.
fault-missing-part = { $part } is missing. Keep all of a shapefile's files together, or open the zip that they came in.
fault-damaged-header = the { $part } file does not begin as one should: it is cut short or of another kind. Download it again.
fault-damaged = the { $part } file is cut short or damaged at record { $record }. Download it again.
fault-counts-differ = the .shp has { $shapes } shapes but the .dbf has { $rows } rows, so names cannot be matched to them. Use the two files as they were published.
fault-json = the JSON is wrong at line { $line }, column { $column } ({ $cause }). Mend it there, or download it again.
fault-missing-arc = shape { $record } uses an arc that is not in the file. Export the TopoJSON again.
fault-coordinate = record { $record } has a coordinate that is NaN or far out of range. Mend or remove that record.
fault-no-polygons = it has no polygons (records: { $records }), only points, lines or nothing. Download the areas instead.
fault-encoding = no encoding is called “{ $typed }”. Try utf-8, shift_jis, euc-kr, gbk, big5 or windows-1252.
fault-layer = it has no layer “{ $typed }”. { $hint }
fault-column = it has no column “{ $typed }”. { $hint }
fault-value = no record has “{ $typed }” in { $column }. { $hint }
fault-nothing-left = no record passes all of the filters. Loosen one.
fault-not-numbers = the column { $column } holds no counts of people. Choose another with --population-column.
fault-no-ward-codes = wards can be merged only where the ids are Japanese municipality codes. Choose their column with --id-column.
fault-not-a-table = it is not a table that can be read ({ $cause }). Save it as CSV or xlsx.
fault-nothing-matches = no column has the map's ids or names, which look like: { $example }. Add a column of either.
fault-no-numbers = no column beside the ids or names holds numbers. Add the populations.
fault-which-column = the population could be any of: { $columns }. Choose one with --population-column.
fault-rows-disagree = rows { $first } and { $second } give { $region } different populations. Remove one, or add a column of ids.
fault-cancelled = loading was cancelled.

## What the loader did
note-start-equal = No population was found, so all regions start equal. A table can give them one, under Data or with --population.
note-census = The file has no populations, so those of Japan's 2020 census are used. A city's wards share its people equally.
note-wards = { $count } regions are wards of designated cities. The Data tab, or --merge-wards, merges them into their cities.
note-given-median = Regions with no population get the median ({ $count }): { $names }
note-unmatched-rows = Rows of the table that match no single region ({ $count }): { $names }
note-dots = Dots in the populations are read as marks between thousands.
note-repeated-totals = The records of each region all repeat one population, so it is counted once.
note-nameless = No column looks like names, so regions go by their ids. Choose one with --name-column.
note-shapeless = Records with no polygon are left out ({ $count }).
note-covered = Regions that lie wholly under others are left out ({ $count }): { $names }
note-mended = Borders found across gaps or overlaps: { $count }.
note-closer = Remote islands are drawn closer than they are.
note-flipped = The coordinates look like screen pixels, so y is taken to point down (--flip-y=false undoes this).
population-equal = none; all start equal
population-table = { $column }, in the table
population-census = Japan's 2020 census

## Commands that the campaign refuses
refusal-not-now = That cannot be done just now.
refusal-nobody = There is no such region or living realm.
refusal-out-of-reach = That region does not border your realm.
refusal-forbidden = That realm may not be attacked.
refusal-no-money = There is no money to spend.
refusal-no-grievance = Only a conquered city can revolt.
refusal-pointless = That would change nothing.

## Turns
turn-undecided = { $actor } awaits your order
turn-idle = { $actor } waits
turn-recruit = { $actor } raises { $troops } troops
turn-attack = { $actor } attacks { $target }
turn-revolt = { $actor } rises against { $ruler }
turn-give = { $region } is given to { $actor }
turn-stirred = { $actor } is stirred to revolt
turn-alliance = { $actor } and { $other } become allies
turn-enmity = { $actor } and { $other } become enemies
turn-rename = { $old } is now called { $new }
turn-recolour = { $actor } changes its colours
turn-held-by = held by { $defender }
verdict-repelled = Repelled
verdict-taken = Taken
verdict-cut-off = Cut off: { $count } taken
verdict-annexed = Annexed
verdict-capital = Capital falls: { $count } taken
verdict-rout = A rout: { $count } taken
summary-repelled = { $defender } holds { $target } against { $actor }
summary-taken = { $actor } takes { $target }
summary-rout = { $actor } routs { $defender }
summary-annexed = { $actor } annexes { $defender }
sentence = { $headline }.
sentence-attack = { $headline } ({ $odds }). { $verdict }.
sentence-held = { $headline }, { $holder } ({ $odds }). { $verdict }.
position = Round { $round } · move { $place } / { $places }
outcome-united = { $winner } unites the land
outcome-team = Victory for { $team }
outcome-peace = Peace: no enemies remain
outcome-stalemate = Stalemate: no attack can succeed
outcome-round-limit = The round limit ends the war

## The end report
story-round = R{ $round }
story-place = No. { $place }
story-town = How { $town } fared
story-fate = Peak: { $count } of { $all } regions
story-path = The rise of { $realm }
story-leaders = Changes of leader
story-peaks = Largest at their peak
story-peak = { $realm }: { $count } { $count ->
    [one] region
   *[other] regions
  }
story-upsets = Biggest upsets
story-fallen = Order of elimination, last first
story-passes = Passes to { $ruler }: { $summary }

## Saves
fault-unwritable = it cannot be written: { $cause }. What was there before is unchanged.
save-not-one = it is not a kunitori save. Start one with: kunitori run --turns 0 --save FILE
save-newer = it was saved by a newer kunitori (format { $version }). Update to open it; the file is untouched.
save-damaged = the save is cut short or damaged. Open a copy or an autosave; the file is untouched.

## The campaign's picture
remain = { $living } of { $all } left
caption-start = The war is about to begin
caption-setup = Rules: { $rules } · seed { $seed }
figures = { $turns } { $turns ->
    [one] turn
   *[other] turns
  } · { $rounds } { $rounds ->
    [one] round
   *[other] rounds
  } · seed { $seed }
standings = STANDINGS
standings-regions = regions
standings-people = people
standings-chance = to win
feed = LATEST
feed-upset = upset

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

## Battles in a campaign
settle-dice = Dice
settle-duel = Duel
settle-field = Field battle
tactic-charge = Charge
tactic-siege = Siege
tactic-volley = Volley
tactic-guard = Guard
field-title = The Battle of { $place }
field-brief = The attacker must win outright. A draw goes to the defender.
save-in-the-way = it is not a save, so it was not overwritten. Choose another name.

## Exports
export-unknown-format = the name does not say which format to write. End it with one of: { $endings }
export-no-ffmpeg = An MP4 needs ffmpeg, which was not found. Install it (apt install ffmpeg, brew install ffmpeg or winget install ffmpeg), or make a GIF.
export-cancelled = The export was cancelled.
odds-title = Who would conquer { $map }?
odds-subtitle = Share of wins in { $runs } campaigns · rules: { $rules }

## The command line
none = none
cli-output = the output cannot be written: { $cause }.
cli-save-is-fixed = a save keeps its own map, rules and seed. Leave out the options that would change them.
cli-not-moving = --turns is for a folder, a GIF or an MP4, and --duration for a GIF or an MP4. For one picture, use --turn.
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

## The window
window-no-driver = There is a display, but no graphics driver that can draw on it. Install your GPU's driver or Mesa's Vulkan drivers (apt install mesa-vulkan-drivers libvulkan1). The commands run, odds and render need none.
window-failed = The window failed: { $cause }
language-name = English
alert = That did not work
back = Back
browse = Browse...
cancel = Cancel
close = Close
done = Done
delete = Delete
help = Keys
quit = Quit
start = Start
start-playing = Take command
to-title = Title screen
path-hint = A file's path
no-file-dialog = This system has no file dialog. Type the path instead.
loading = Loading
loading-reading = Reading the file...
loading-regions = Finding the regions...
loading-borders = Finding the borders...
loading-islands = Joining the islands...
search-hint = Type a place's name
search-none = No town has that name.
search-or-click = Or close this and click a region on the map.

## The title screen
title-tagline = A war for every town on the map
title-watch = Watch a war
title-continue = Continue
title-set-up = Maps and rules
title-play = Play a city
title-tactics = Grid tactics
title-load = Load...
title-drop = Drop a shapefile, GeoJSON or TopoJSON here to fight on your own map.

## Settings
settings = Settings
settings-language = Language
settings-volume = Volume
settings-mute = Mute
settings-music = Music
settings-chances = Forecast who will win
settings-pause-town = Pause when the followed town is involved
settings-pause-attacked = Pause when my realm is attacked
settings-no-sound = This build has no sound. On Linux, build with --features sound.

## Saving and exporting
load = Load
save = Save
save-note = This campaign is autosaved already. A save of your own can be moved, shared or given to a bot.
save-title = Save
saved-to = Saved to { $file }
replace = Replace
replace-question = That file exists. Press Replace to overwrite it.
autosaves = AUTOSAVES
no-autosaves = NO AUTOSAVES YET
delete-question = Delete this autosave for good?
slot-under-way = turn { $turn } · seed { $seed }
slot-over = ended on turn { $turn } · seed { $seed }
age-minutes = { $count } min ago
age-hours = { $count } h ago
age-days = { $count } days ago
age-now = just now
export = Picture or video
exporting = Exporting...
export-picture-note = A picture of the turn on the screen.
export-video-note = A video of the war so far. It is made in the background.
shape-landscape = Landscape
shape-square = Square
shape-portrait = Portrait
seconds = { $count } s
full-length = Full length
map-only = Map only

## The set-up screen
tab-map = Map
tab-reading = Data
tab-rules = Rules
tab-teams = Teams
tab-player = Play
maps-prefecture = One prefecture...
maps-continent = One continent...
maps-scenario = A scenario...
maps-own = YOUR OWN MAP
maps-own-note = A shapefile, zip, GeoJSON, TopoJSON or scenario. Dropping it here works too.
automatic = Automatic
automatic-as = { $found } (auto)
reading-nothing = Choose a map first.
reading-flip = Flip top to bottom
reading-wards = Merge wards into their cities
reading-table = POPULATION TABLE (CSV, XLSX)
reading-no-table = Stop using the table
reading-filter = KEEP ONLY
reading-everything = Every record
rules-fronts = Fronts
rules-classic = Classic
rules-fronts-note = Regions fall one at a time. Routs and revolts give everyone a chance.
rules-classic-note = The bigger roll annexes a whole realm. Big cities usually win.
rules-seed = Seed
rules-seed-random = random
rules-conquest = A win takes
rules-region = One region
rules-realm = The whole realm
rules-contest = Odds by
rules-by-power = Strength to a power
rules-by-dice = Strength × a die
rules-power = Edge of the stronger
rules-faces = Faces of the die
rules-rout = Chance of a rout
rules-capital = A realm falls with its capital
rules-pockets = Cut-off pockets fall
rules-revolt = Chance of revolt
rules-half-life = Rounds for revolts to halve
rules-skip = Skip realms with nobody to attack
rules-economy = Land pays for troops
rules-income = Income
rules-limit = Round limit (0: auto)
teams-by-column = By column
teams-none = None
teams-add = Add a team
teams-new = Team { $number }
teams-neutral = Neutral: left alone by all
teams-rest = Add everyone who has no team
teams-note = Click regions on the map, or find them here, to add or remove them.
teams-relations = HOW IT TREATS THE OTHERS
stance-hostile = May attack
stance-friendly = Allied
stance-neutral = Spares
player-note = Click a town on the map, or find it here, to command it yourself.
player-town = YOU COMMAND
player-watch-instead = click to just watch

## The campaign screen
tip-play = Play (Enter)
tip-pause = Pause (Enter)
tip-step = One step (Space)
tip-back = One turn back (←)
tip-round = To the next round (R)
tip-event = To the next big event (N)
tip-slower = Slower (−)
tip-faster = Faster (+)
tip-follow = Follow a town (F)
tip-help = Keys (?)
tip-menu = Menu (Esc)
key-step = Play one turn; hold to repeat
key-play = Play or pause
key-rewind = A turn back or on; or drag the chart
key-ends = The first turn, the latest
key-round = To the next round
key-event = To the next big event
key-follow = Follow a town
key-command = Command a realm
key-meddle = Meddle; or click a region
key-refight = Fight this attack on the grid
key-orders = Your turn: attack, troops, wait
key-hide = Hide the panels
key-export = Save a picture or a video
key-save = Save the game
key-speed = Faster, slower
key-zoom = Zoom in, out, reset (twice: other view)
key-pan = Move the view; or drag
key-language = 日本語
key-mute = Mute
key-menu = Menu
key-help = This list
facts-people = { $people } people
panels-hidden = Press H or click to bring the panels back.
pause-town = Your town is in the news. Press Enter to play on.
pause-attacked = You have been attacked. Press Enter to play on.
pause-fallen = Your realm has fallen. Press Enter to watch on, or C to command another.
menu-resume = Resume
menu-follow = Follow a town
menu-command = Command a realm
menu-meddle = Meddle with a region
menu-refight = Fight this attack on the grid
menu-recentre = Reset the view
menu-hide = Hide the panels
menu-export = Picture or video...
menu-save = Save...
menu-report = The report
follow = Follow { $town }
unfollow = Stop following { $town }
meddle-command = Command { $realm }...
meddle-give = Give { $town } to...
meddle-ally = Ally { $realm } with...
meddle-break = Turn { $realm } against...
meddle-rename = Rename { $realm }...
meddle-recolour = Recolour { $realm }...
meddle-revolt = Start a revolt in { $town }
meddle-which = Choose any town of the other realm.
refight-nothing = Pause on a turn with an attack first.
branch = Change the past?
branch-question = The war will go a new way from this turn. The old one stays among the autosaves.
branch-yes = Start a new branch
your-turn = Your turn
your-strength = Your strength is { $strength }. Take a capital (★) and its whole realm is yours.
your-battles = YOUR BATTLES
order-recruit = Buy troops
order-wait = Wait
order-attack = ATTACK
hand-back = Hand back to the CPU
settle-dice-note = One roll, at the odds shown.
settle-duel-note = A short contest of charge, siege and volley.
settle-field-note = About five minutes on a grid cut from the map.

## The end report's screen
result-new = New war
result-same = Same seed
result-review = Look back
result-export = Video...
result-won = You win
result-lost = You lose

## The duel
duel-prompt = Choose your tactic
duel-scouts = Scouts say that their general favours: { $tactic }
duel-beats = Beats { $tactic }
duel-guard = Wears both down
cpu-finishes = Let the CPU finish
back-to-war = Back to the war

## The battle screen
boards-own = YOUR OWN BOARD
commanders = COMMANDERS
to-battle = To battle
battle-turn = Round { $round } / { $rounds } · { $team }
battle-figures = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
  } · seed { $seed }
battle-again = Start again
battle-boards = Another board
army-size = { $team }: { $count } { $count ->
    [one] unit
   *[other] units
  }
tile-facts = { $terrain } · cover { $defence }%
unit-facts = Moves { $moves } · range { $range }
threats = Threats
next-unit = Next unit
undo = Undo
end-turn = End turn
deed-attack = Attack { $unit }
deed-capture = Capture
forecast = Deals { $dealt }, takes { $taken }
hint-select = Choose a unit: click it, or press N.
hint-move = Choose a cyan tile, the unit's own, or an enemy in red brackets.
hint-end = Every unit has acted. Press End turn, or E.
hint-cpu = The CPU is moving. Space plays one unit, and Enter plays or pauses.
hint-act = Choose what it does here. Going on to another unit leaves it waiting.
message-hit = { $by } → { $unit } −{ $damage }
message-counter = { $by } counters: { $unit } −{ $damage }
message-destroyed = { $by } destroys { $unit }
message-besieged = { $place } besieged by { $unit }
message-captured = { $place } captured by { $unit }
message-repaired = { $unit } recovers { $health }
message-turn = Round { $round }: { $team }
key-cursor = Move the cursor, or choose an action
key-confirm = Confirm; on the CPU's turn, play or pause
key-cpu-step = Play one CPU unit's action
key-next-unit = Next unit
key-undo = Undo a move
key-end-turn = End the turn
key-threats = Show what the enemy can hit
key-cancel = Cancel; or right-click
key-focus = In a menu, the next control
key-tactic = Choose a tactic
in-folder = In { $folder }
rules-treasury = Rounds of income kept
rules-garrison = Garrison multiplier
pause-plain = Paused. Enter plays, and Space steps.
pause-over = The war is over. Click here or press Space for the report.
teams-members = Members ({ $count }): { $names }
teams-clear = Remove all teams
leave = Leave the battle
leave-question = A board is not saved, so this battle will be lost.
