//! A great many campaigns, across everything that is bundled.

use kunitori::campaign::{Campaign, Odds, Rules, Scenario, Setup};
use kunitori::map::Bundled;

#[test]
#[ignore = "takes a minute; scripts/test runs it"]
fn a_hundred_thousand_campaigns_all_end_well_before_the_round_limit() {
    let names =
        Bundled::all().into_iter().map(|map| map.key).chain(Scenario::BUNDLED.iter().map(|(name, _)| (*name).into()));
    let mut played = 0;
    for name in names {
        let own = Scenario::find(&name).unwrap().load(&Default::default()).unwrap().0;
        let regions = own.map.regions().len() as u64;
        for setup in [Setup { rules: Rules::classic(), ..own.clone() }, own.with_economy(), own] {
            let odds = Odds::simulate(&Campaign::new(setup.into(), 0), 1, 0..(100_000 / regions).min(620));
            // One realm against all takes a round for each region, so turns may grow as the square.
            assert!(
                odds.draws == 0 && u64::from(odds.turns(1.0)) < regions * (regions + 60) + 2000,
                "{name}: {} draws, {} turns",
                odds.draws,
                odds.turns(1.0)
            );
            played += odds.runs;
        }
    }
    assert!(played >= 100_000, "{played}");
}
