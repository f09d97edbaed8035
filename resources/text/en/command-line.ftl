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
