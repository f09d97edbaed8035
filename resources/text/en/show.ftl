## The opening, the stages and the closing
opening-question = Who will take { $map }?
opening-detail = { $all } contenders, and only one can win
opening-detail-teams = { $all } realms, fighting in teams
stage-half-gone = Half are gone
stage-last-ten = The last { $living }
stage-detail = { $living } of { $all } remain in round { $round }
stage-final-two = The final two
stage-final-two-detail = { $one } against { $other }, for everything
closing-winner = { $winner } wins
closing-leads = { $side } leads, for now
closing-path = It beat { $earlier } and then { $last }
closing-path-short = It beat { $last } on the way

## What happened
deed-taken = { $wording ->
   *[a] { $actor } takes { $target }
    [b] { $target } falls to { $actor }
    [c] { $actor } pushes into { $target }
  }
deed-cut-off = { $wording ->
   *[a] { $actor } cuts { $defender } in two
    [b] { $actor } traps { $count } regions of { $defender }
    [c] { $actor } breaks through at { $target }
  }
deed-conquered = { $wording ->
   *[a] { $actor } conquers { $defender }
    [b] { $defender } falls to { $actor }
    [c] { $actor } finishes off { $defender }
  }
deed-capital = { $wording ->
   *[a] { $actor } storms { $defender }'s capital
    [b] { $defender } loses its capital to { $actor }
    [c] { $actor } strikes at the heart of { $defender }
  }
deed-rout = { $wording ->
   *[a] { $actor } routs { $defender }
    [b] { $defender } collapses before { $actor }
    [c] { $actor } overruns { $defender }
  }
deed-repelled = { $wording ->
   *[a] { $defender } throws { $actor } back
    [b] { $actor } is stopped at { $target }
    [c] { $defender } holds { $target } against { $actor }
  }
deed-last-stand = { $wording ->
   *[a] { $defender } survives the siege by { $actor }
    [b] { $actor } fails at the gates of { $defender }
    [c] { $defender }'s last stand halts { $actor }
  }
deed-revolt = { $wording ->
   *[a] { $actor } rises again
    [b] { $actor } breaks free of { $defender }
    [c] { $actor } rebels against { $defender }
  }

## Why it matters
reason-decisive = That decides the war
reason-lead = { $wording ->
   *[a] { $actor } takes the lead from { $former }
    [b] { $former } is no longer the largest
    [c] { $actor } overtakes { $former }
  }
reason-first-lead = { $wording ->
   *[a] { $actor } takes the lead
    [b] No realm is larger than { $actor } now
    [c] { $actor } goes to the top of the table
  }
reason-swing = { $wording ->
   *[a] { $side }'s chance to win leaps from { $from } to { $to }
    [b] { $side } goes from { $from } to { $to } to win it all
    [c] The odds on { $side } jump from { $from } to { $to }
  }
reason-upset = { $wording ->
   *[a] An upset: its chance was only { $chance }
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
    [b] At its height, { $realm } ruled { $count } regions
    [c] { $realm } had once been { $count } regions strong
  }
reason-holds = { $wording ->
   *[a] { $realm } holds { $count } { $count ->
        [one] region
       *[other] regions
      }
    [b] { $realm } has { $share } of the map
    [c] { $realm } stands at { $count } { $count ->
        [one] region
       *[other] regions
      }
  }
reason-remaining = { $wording ->
   *[a] { $living } realms are left
    [b] The field is down to { $living }
    [c] { $living } are still in the war
  }

## Panels
story-so-far = THE STORY SO FAR
chance-to-win = chance to win
count-left = of { $all } left
round-number = Round { $round }
time-lapse = Fighting goes on along every front
share-of-map = share of the map

## A bot's posts
post-text = Turn { $turn }: { $sentence } { $stakes }.
post-stakes = { $living } of { $all } remain
post-alt-text = { $colours } { $sentence } { $stakes }. { $leaders }
post-colour = A map of { $map }, with { $actor } in red.
post-colours = A map of { $map }, with { $actor } in red and { $defender } in blue.
post-leaders = Most regions: { $sizes }.
