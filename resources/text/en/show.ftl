## Words that agree with the realms' names, which may be plurals such as "Jets". Only English has them.
grammar-s = { $number ->
   *[singular] s
    [plural] { "" }
  }
grammar-es = { $number ->
   *[singular] es
    [plural] { "" }
  }
grammar-is = { $number ->
   *[singular] is
    [plural] are
  }
grammar-has = { $number ->
   *[singular] has
    [plural] have
  }
grammar-it = { $number ->
   *[singular] It
    [plural] They
  }
grammar-its = { $number ->
   *[singular] its
    [plural] their
  }

## The opening, the stages and the closing
opening-question = Who will take { $map }?
map-world-place = the world
map-prefectures-place = Japan
map-us-states-place = the United States
map-us-counties-place = the United States
opening-detail = { $all } contenders, and only one can win
opening-detail-teams = { $all } realms, fighting in teams
stage-half-gone = Half are gone
stage-last-ten = The last { $living }
stage-detail = { $living } of { $all } remain in round { $round }
stage-final-two = The final two
stage-final-two-detail = { $one } against { $other }, for everything
closing-winner = { $winner } win{ grammar-s }
closing-leads = { $side } lead{ grammar-s }, for now
closing-path = { grammar-it } beat { $earlier } and then { $last }
closing-path-short = { grammar-it } beat { $last } on the way

## What happened
deed-taken = { $wording ->
   *[a] { $actor } take{ grammar-s } { $target }
    [b] { $target } falls to { $actor }
    [c] { $actor } push{ grammar-es } into { $target }
  }
deed-cut-off = { $wording ->
   *[a] { $actor } cut{ grammar-s } { $defender } in two
    [b] { $actor } trap{ grammar-s } { $count } regions of { $defender }
    [c] { $actor } break{ grammar-s } through at { $target }
  }
deed-conquered = { $wording ->
   *[a] { $actor } conquer{ grammar-s } { $defender }
    [b] { $defender } fall{ grammar-s } to { $actor }
    [c] { $actor } finish{ grammar-es } off { $defender }
  }
deed-capital = { $wording ->
   *[a] { $actor } storm{ grammar-s } { $defender }'{ grammar-s } capital
    [b] { $defender } lose{ grammar-s } { grammar-its } capital to { $actor }
    [c] { $actor } strike{ grammar-s } at the heart of { $defender }
  }
deed-rout = { $wording ->
   *[a] { $actor } rout{ grammar-s } { $defender }
    [b] { $defender } collapse{ grammar-s } before { $actor }
    [c] { $actor } overrun{ grammar-s } { $defender }
  }
deed-repelled = { $wording ->
   *[a] { $defender } throw{ grammar-s } { $actor } back
    [b] { $actor } { grammar-is } stopped at { $target }
    [c] { $defender } hold{ grammar-s } { $target } against { $actor }
  }
deed-last-stand = { $wording ->
   *[a] { $defender } survive{ grammar-s } the siege by { $actor }
    [b] { $actor } fail{ grammar-s } at the gates of { $defender }
    [c] { $defender }'{ grammar-s } last stand halts { $actor }
  }
deed-revolt = { $wording ->
   *[a] { $actor } rise{ grammar-s } again
    [b] { $actor } break{ grammar-s } free of { $defender }
    [c] { $actor } rebel{ grammar-s } against { $defender }
  }
deed-push = { $wording ->
   *[a] { $actor } take{ grammar-s } { $count } regions from { $defender }
    [b] { $actor } break{ grammar-s } through at { $target }
    [c] { $actor } drive{ grammar-s } deep into { $defender }
  }
deed-surrender = { $wording ->
   *[a] { $actor } surrender{ grammar-s } to { $defender }
    [b] { $actor } raise{ grammar-s } the white flag
    [c] { $actor } give{ grammar-s } in to { $defender }
  }
deed-pact = { $wording ->
   *[a] { $actor } and { $defender } make a pact
    [b] { $actor } make{ grammar-s } peace with { $defender }
    [c] { $actor } and { $defender } swear not to fight
  }
deed-betrayal = { $wording ->
   *[a] { $actor } betray{ grammar-s } { $defender }
    [b] { $actor } turn{ grammar-s } on { $defender }
    [c] { $actor } tear{ grammar-s } up { grammar-its } pact with { $defender }
  }
deed-league = { $wording ->
   *[a] A league forms against { $defender }
    [b] { $actor } rouse{ grammar-s } the rest against { $defender }
    [c] Old enemies unite to stop { $defender }
  }
deed-league-ends = { $wording ->
   *[a] The league against { $defender } falls apart
    [b] The allies against { $defender } go their own ways
    [c] The league has had its day
  }
deed-civil-war = { $wording ->
   *[a] Civil war! { $actor } break{ grammar-s } from { $defender }
    [b] { $defender } split{ grammar-s } in two as { $actor } rebel{ grammar-s }
    [c] { $actor } lead{ grammar-s } a civil war in { $defender }
  }

## Why it matters
reason-decisive = That decides the war
reason-lead = { $wording ->
   *[a] { $actor } take{ grammar-s } the lead from { $former }
    [b] { $former } { grammar-is } no longer the largest
    [c] { $actor } overtake{ grammar-s } { $former }
  }
reason-first-lead = { $wording ->
   *[a] { $actor } take{ grammar-s } the lead
    [b] No realm is larger than { $actor } now
    [c] { $actor } go{ grammar-es } to the top of the table
  }
reason-swing = { $wording ->
   *[a] { $side }'{ grammar-s } chance to win leaps from { $from } to { $to }
    [b] { $side } go{ grammar-es } from { $from } to { $to } to win it all
    [c] The odds on { $side } jump from { $from } to { $to }
  }
reason-upset = { $wording ->
   *[a] An upset: { grammar-its } chance was only { $chance }
    [b] Against the odds, with a chance of { $chance }
    [c] Few would have bet on it, at { $chance }
  }
reason-rivalry = { $wording ->
   *[a] The rivals have now fought { $count } times
    [b] That makes { $count } battles between them
    [c] Their feud runs to { $count } battles
  }
reason-peak = { $wording ->
   *[a] { $realm } once held { $count } regions
    [b] At { grammar-its } height, { $realm } ruled { $count } regions
    [c] { $realm } had once been { $count } regions strong
  }
reason-holds = { $wording ->
   *[a] { $realm } hold{ grammar-s } { $count } { $count ->
        [one] region
       *[other] regions
      }
    [b] { $realm } { grammar-has } { $share } of the map
    [c] { $realm } stand{ grammar-s } at { $count } { $count ->
        [one] region
       *[other] regions
      }
  }
reason-remaining = { $wording ->
   *[a] { $living } realms are left
    [b] The field is down to { $living }
    [c] { $living } are still in the war
  }
reason-together = { $wording ->
   *[a] Between them they hold { $count } regions
    [b] Together they have { $share } of the map
    [c] Each is now free to turn on its other neighbours
  }
reason-balance = { $wording ->
   *[a] { $members } realms with { $own } of the map, against { $theirs }
    [b] { $defender } hold{ grammar-s } { $theirs }, and the { $members } allies { $own }
    [c] { $members } against one, and { $own } of the map against { $theirs }
  }
reason-broken = { $wording ->
   *[a] Their pact lasted { $rounds } { $rounds ->
        [one] round
       *[other] rounds
      }
    [b] The surprise attack takes { $count } { $count ->
        [one] region
       *[other] regions
      }
    [c] So ends a peace of { $rounds } { $rounds ->
        [one] round
       *[other] rounds
      }
  }
reason-broken-in-vain = The attack fails, and a pact of { $rounds } { $rounds ->
        [one] round
       *[other] rounds
      } is lost
reason-fights-on = { $wording ->
   *[a] { $defender } fight{ grammar-s } on from { $place }
    [b] { $defender } move{ grammar-s } { grammar-its } capital to { $place }
    [c] { $defender } fall{ grammar-s } back on { $place }, unbeaten
  }
reason-work-done = Its work is done: { $defender } { grammar-has } fallen
reason-backing = Votes make { $realm } { $times } times as strong

## Panels
story-so-far = THE STORY SO FAR
chance-to-win = chance to win
count-left = of { $all } left
round-number = Round { $round }
time-lapse = Fighting goes on along every front
notice-league = League against { $against }
notice-truce = Truce for { $count } more { $count ->
    [one] turn
   *[other] turns
  }
notice-votes = { $realm } · { $count } { $count ->
    [one] vote
   *[other] votes
  } · ×{ $times }
share-of-map = share of the map

## A bot's posts
post-text = Turn { $turn }: { $sentence } { $stakes }.
post-stakes = { $living } of { $all } remain
post-alt-text = { $colours } { $sentence } { $stakes }. { $leaders }
post-colour = A map of { $map }, with { $actor } in red.
post-colours = A map of { $map }, with { $actor } in red and { $defender } in blue.
post-leaders = Most regions: { $sizes }.

## The web page
page-map = The map of the war
page-timeline = Timeline
page-speed = Speed (+ and −)
page-zoom-in = Zoom in (Z)
page-zoom-out = Zoom out (X)
page-camera = Follow the war (0)
page-search = Find your town
page-unfollow = Stop following
page-held-by = Now held by
page-turn = Turn
page-keys = Space or → steps a turn, ← goes back, and Enter plays. W, A, S and D move the map, Z and X zoom, and F finds a town.
page-no-script = This replay needs JavaScript and a browser from 2024 or later. If you see this in a preview, open the file in a browser.
