## Tables
table-empty = it has no rows. Give it a header, and a row for each contestant or game.{ $text }

## Contestants
several-realms = several realms have that name. Use one of their ids: { $text }.
realms-new-needs-capital = { $problem } For a new realm, give its capital.
contestants-strength = strength
contestants-no-names = no column has the contestants' names. Head one “name”, or choose it with --column name=HEADING. The columns are: { $text }.
contestants-too-many-rows = it has more than { $text } rows, which is the limit. Remove those that are not needed.
contestants-too-many = there are more contestants on the map than its { $text } regions, and each needs one. Choose a finer map, or remove some.
contestants-twice = this name is on line { $text } too. Give each contestant one row and a name of its own, or choose other names with --column name=HEADING.
contestants-half-a-place = “{ $text }” is only half of a place. Head two columns “latitude” and “longitude”, or choose them with --column.
contestants-bad-latitude = “{ $text }” is not a latitude. Write degrees from -90 to 90, such as 51.555, and check that the longitude is not in its place.
contestants-bad-longitude = “{ $text }” is not a longitude. Write degrees from -180 to 180, such as -0.108.
contestants-split-cell = it has more cells than the header, so a comma may have split one. Put quotes around that cell, or write decimals with a point.{ $text }
contestants-no-geography = the map does not say where on the Earth it lies, so latitudes and longitudes cannot be placed on it. Give each contestant a region's name in a column headed “place”, and choose it with --column place=place.{ $text }
contestants-all-off-the-map = none of the contestants is on this map. Choose a map that they are on, and check that latitudes and longitudes are not swapped and that those to the south or west are negative.{ $text }
contestants-no-known-place = none of the places under “{ $text }” is on this map. Choose a map that has them, or have the seed spread the homes with --column place= (or Place: None, under Sides).
contestants-bad-colour = “{ $text }” is not a colour. Write one such as #c8102e or navy.
contestants-bad-strength = “{ $text }” is not a strength. Write a number above 0 and up to 100 billion, or start everyone equal with --column strength=.
contestants-unclear-strength = the point in “{ $text }” could mark thousands or decimals. Write the strengths without marks between thousands.
contestants-off-the-map = Off the map, and so left out ({ $count }): { $names }
contestants-unnamed = Lines with no name, which are left out ({ $count }): { $names }
contestants-no-place = With no place, and so given a home by the seed ({ $count }): { $names }
contestants-no-strength = With no strength, and so given the middle one ({ $count }): { $names }
contestants-web-emblems = Emblems are not downloaded. Save them beside the table and give their files' names ({ $count }): { $names }

## Emblems
emblem-unreadable = the emblem cannot be read ({ $text }). Give a PNG, JPEG or SVG file of at most 32 MB and 10,000 pixels a side.
emblem-blank = nothing in the emblem { $text } can be drawn. An SVG's text and the files that it links to are not: convert the text to outlines, or save it as a PNG.
emblem-lettering = The text in an SVG emblem is not drawn. Convert it to outlines, or save it as a PNG ({ $count }): { $names }

## Results
results-no-sides = no two columns name the sides. Head them “home” and “away”, or “winner” and “loser”, or choose them with --column home=HEADING. The columns are: { $text }.
results-no-scores = no game has a result. Head two columns “home score” and “away score”, or one “score” or “winner”, or choose them with --column home-score=HEADING. The columns are: { $text }.
results-too-many = it has more than { $text } games, which is the limit. Keep one season, or a few.
results-one-side = the game has only one side. Name both, or remove the line.{ $text }
results-plays-itself = { $text } plays itself. Correct one of the names.
results-bad-score = “{ $text }” is not a score. Write a whole number for each side, or 2-1 in one cell. If a spreadsheet has made it a date, format the column as text.
results-disagree = the winner is not the side that won { $text }. Correct one of them, or go by the scores with --column winner=.
results-bad-date = “{ $text }” is not a date like those above it. Write it as 2011-08-13, or go by the order of the rows with --column date=.
results-unclear-date = in “{ $text }” the day and the month could be either way round. Write the dates as 2011-08-13.
results-nobody-plays = no game is between two sides that are on the map. Choose a map that they are on.{ $text }
results-no-rules = rules have no effect on results.{ $text }
results-unplayed = Games with no result, which are left out ({ $count }): { $names }
results-absent = The games of those that are off the map are left out ({ $count }): { $names }
results-idle = These play no game, so they keep their land, unless --only-playing leaves them out ({ $count }): { $names }

## A season
season-title = The { $years } season
season-question = Who will end up with the most land?
season-holds-all = { $winner } hold{ grammar-s } the whole map
season-takes-all = { $winner } take{ grammar-s } the whole map from { $loser }
season-score = { $home } { $scored }-{ $conceded } { $away }
season-score-level = { $home } { $scored }-{ $conceded } { $away }, won by { $winner }
season-beats = { $winner } beat{ grammar-s } { $loser }
season-draws = { $home } draw{ grammar-s } with { $away }
season-no-change = A draw changes nothing
season-nothing-to-lose = { $loser } had no land to lose
season-takes = { $winner } take{ grammar-s } { $count } { $count ->
    [one] region
   *[other] regions
  }
season-leads = { $winner } take{ grammar-s } { $count } { $count ->
    [one] region
   *[other] regions
  }, and now { grammar-has } the most
season-grows = { $winner } take{ grammar-s } { $count } { $count ->
    [one] region
   *[other] regions
  }, and { grammar-has } { $share } of the map
season-returns = { $winner } { grammar-is } back on the map, with { $count } { $count ->
    [one] region
   *[other] regions
  } from { $loser }
season-sentence = { $headline }. { $verdict }.
season-week = Week { $week }
story-week = W{ $round }
season-opening = { $sides } sides, { $games } { $games ->
    [one] game
   *[other] games
  }: the winner takes the loser's land
season-before = Before the first game
season-after = After week { $week }
season-holds = { $winner } hold{ grammar-s } { $count } of { $all } regions
season-won = { $winner } end{ grammar-s } the season with the most land
season-tied = The season ends in a tie
season-figures = { $games } { $games ->
    [one] game
   *[other] games
  } in { $week } { $week ->
    [one] week
   *[other] weeks
  }
season-remain = { $living } of { $all } hold land
season-count = of { $all } hold land
season-stakes = { $living } of { $all } hold land
season-post = { $when }: { $sentence } { $stakes }.
season-no-player = A season goes by its real results, so nobody can be commanded.
odds-of-season = The games to come are played by dice, and the side with the most land at the end wins.

## On the command line
cli-table-options = the options for contestants and results
cli-unused-by-results = { $option } has no effect on real results. Leave it out.
cli-no-such-week = the results end in week { $text }. Choose that week or an earlier one.
cli-no-dates = the results have no dates. Use --week.{ $text }
inspect-capital = Capital
inspect-realm-count = Realms ({ $count })
inspect-table-columns = The tables' columns (--column): { $columns }
inspect-drawn-homes = Homes were drawn with seed { $seed }.
inspect-season = Results: { $games } { $games ->
    [one] game
   *[other] games
  } among { $sides } sides, to week { $week }.

## In the window
title-countries = Countries and flags
title-contestants = Clubs and friends
tab-sides = Sides
sides-select = Choose
sides-add = Add
sides-move = Move
sides-select-note = Click a realm on the map to rename or recolour it.
sides-add-note = Each click on the map adds a contestant. Contestants share all the land, each taking what is nearest.
sides-move-note = Click its new home on the map.
sides-new = Contestant { $number }
sides-colour = Colour
sides-reset = Reset
sides-emblem = Emblem: a PNG, JPEG or SVG.
sides-select-first = To give a realm this emblem, first click it under Sides.
sides-remove = Remove this contestant
sides-draw-again = Draw other homes
sides-contestants = A TABLE OF CONTESTANTS
sides-contestants-note = A CSV or xlsx with names, and perhaps places, colours, emblems, strengths and teams.
sides-no-contestants = Use no table
sides-strength = Strength
sides-place = Place
sides-results = REAL RESULTS
sides-results-note = A table of games replaces the dice: each winner takes the loser's land.
sides-only-playing = Leave out those that play no game
sides-no-results = Use the dice
sides-examples = Examples...
