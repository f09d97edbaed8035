## Lists and errors
list-separator = {", "}
list-more = { $list } and { $more } more
did-you-mean = Did you mean “{ $choice }”?
choices-are = The choices are: { $choices }.
in-file = { $file }: { $fault }
in-line = { $file }, line { $line }: { $fault }
unknown-word = “{ $typed }” is not known here. { $hint }
out-of-range = a value is out of range. Use { $text }.
unused-key = { $key } has no effect without { $needs }.
unused-value = { $problem } The line has no effect.
backslash-in-path = it was not found. The path has a backslash, which does not separate folders on this system. Write / instead.{ $text }
backslash-in-quotes = in double quotes, a backslash begins an escape. Write the path with / instead, or put it in single quotes.{ $text }
backslash-in-base = base is fronts or classic, and cannot be a path, with a backslash or without.{ $text }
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
