## Commands that the campaign refuses
refusal-not-now = That cannot be done just now.
refusal-nobody = There is no such region or living realm.
refusal-out-of-reach = That region does not border your realm.
refusal-forbidden = That realm may not be attacked.
refusal-no-money = There is no money to spend.
refusal-no-grievance = Only a conquered city can revolt.
refusal-pointless = That would change nothing.
refusal-declined = The other side will not have it.
refusal-no-pact = There is no pact with that realm to break.
refusal-too-many-orders = Too many orders are waiting already.

## Turns
turn-undecided = { $actor } await{ grammar-s } your order
turn-idle = { $actor } wait{ grammar-s }
turn-recruit = { $actor } raise{ grammar-s } { $troops } troops
turn-attack = { $actor } attack{ grammar-s } { $target }
turn-revolt = { $actor } rise{ grammar-s } against { $ruler }
turn-give = { $region } is given to { $actor }
turn-stirred = { $actor } { grammar-is } stirred to revolt
turn-alliance = { $actor } and { $other } become allies
turn-enmity = { $actor } and { $other } become enemies
turn-rename = { $old } is now called { $new }
turn-recolour = { $actor } change{ grammar-s } { grammar-its } colours
turn-fortify = { $actor } dig{ grammar-s } in against { $other }
turn-pact = { $actor } and { $other } make a pact
turn-betrayal = { $actor } betray{ grammar-s } { $other }
turn-league = { $actor } form{ grammar-s } a league against { $other }
turn-join = { $actor } join{ grammar-s } the league against { $other }
turn-league-ends = The league against { $other } falls apart
turn-civil-war = Civil war in { $other }: { $actor } break{ grammar-s } away with { $count } regions
turn-surrender = { $actor } surrender{ grammar-s } to { $other }
turn-votes = { $count ->
    [one] A vote
   *[other] { $count } votes
  } for { $actor }
turn-votes-split = { $count } votes, and most are for { $actor }
turn-order = { $actor } { grammar-has } orders: { $order }
turn-held-by = held by { $defender }
verdict-repelled = Repelled
verdict-taken = Taken
verdict-cut-off = Cut off: { $count } taken
verdict-push = { $count } regions taken
verdict-moved = { $count } taken, and the capital moves to { $place }
verdict-annexed = Annexed
verdict-capital = Capital falls: { $count } taken
verdict-rout = A rout: { $count } taken
summary-repelled = { $defender } hold{ grammar-s } { $target } against { $actor }
summary-taken = { $actor } take{ grammar-s } { $target }
summary-rout = { $actor } rout{ grammar-s } { $defender }
summary-annexed = { $actor } annex{ grammar-es } { $defender }
sentence = { $headline }.
sentence-attack = { $headline } ({ $odds }). { $verdict }.
sentence-held = { $headline }, { $holder } ({ $odds }). { $verdict }.
position = Round { $round } · move { $place } / { $places }
outcome-united = { $winner } unite{ grammar-s } the land
outcome-team = Victory for { $team }
outcome-peace = Peace: no enemies remain
outcome-stalemate = Stalemate: no attack can succeed
outcome-round-limit = The round limit ends the war

## The end report
story-round = R{ $round }
story-place = No. { $place }
story-town = How { $town } fared
story-fate = Peak: { $count } of { $all } regions
story-career = { $realm }: No. { $place } of { $all }, with { $count } { $count ->
    [one] region
   *[other] regions
  } at its peak
story-path = The rise of { $realm }
story-leaders = Changes of leader
story-intrigues = Betrayals, leagues and civil wars
story-peaks = Largest at their peak
story-peak = { $realm }: { $count } { $count ->
    [one] region
   *[other] regions
  }
story-upsets = Biggest upsets
story-fallen = Order of elimination, last first
story-passes = Passes to { $ruler }: { $summary }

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
standings-troops = troops
standings-money = money
standings-chance = to win
typeface-missing = No font here has { $script }, so names such as “{ $name }” show boxes. Install { $font } (on Debian or Ubuntu: apt install { $package }).
typeface-private = Names such as “{ $name }” have private characters, which show as boxes. Install the font that the map's publisher uses, or take the names from another column.
typeface-script = { $script ->
    [Common] some of the symbols
    [Inherited] some of the accents
    [Han] some of the Chinese characters
    [Hangul] Korean letters
   *[other] { $script } letters
  }

## Battles in a campaign
settle-dice = Dice
settle-duel = Duel
settle-field = Field battle
tactic-charge = Charge
tactic-siege = Siege
tactic-volley = Volley
tactic-guard = Guard
field-title = The Battle of { $place }
field-brief = The attacker must win outright. The defender has only to last.
save-in-the-way = it is not a save, so it was not overwritten. Choose another name.

## A realm's commands
order-wait = Wait
order-recruit = Raise troops
order-attack-place = Attack { $place }
order-betray = Betray at { $place }
order-fortify = Fortify against { $other }
order-pact = Pact with { $other }
order-join = Join the league
order-surrender = Surrender to { $other }
order-form = write this as “{ $text }”.
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard

## Why a war is worth watching
drama-never-behind = never behind
drama-from-nothing = back from nothing against { $leaders } of the map
drama-comeback = from { $own } of the map against { $leaders }
drama-lead-changes = { $count } { $count ->
    [one] change
   *[other] changes
  } of leader
drama-betrayals = { $count } { $count ->
    [one] betrayal
   *[other] betrayals
  }
drama-leagues = { $count } { $count ->
    [one] league
   *[other] leagues
  }
drama-civil-wars = { $count } civil { $count ->
    [one] war
   *[other] wars
  }
