//! The options that are only for a season, and those that are not for one.

use jiff::civil::Date;

use super::failure::Failure;
use crate::campaign::{Fixture, Setup};
use crate::game::Game;
use crate::language::{Language, Problem, say};

/// Refuses an option that was given and has no effect on a season.
pub fn refuse(setup: &Setup, option: &str, is_given: bool, language: Language) -> Result<(), Failure> {
    if is_given && setup.season().is_some() {
        return Err(Failure::Usage(say!(language, "cli-unused-by-results", option)));
    }
    Ok(())
}

/// Plays a season up to the end of a week or a day, if either is given, and returns that turn.
pub fn play_through(
    game: &mut Game,
    week: Option<u32>,
    day: Option<Date>,
    language: Language,
) -> Result<Option<u32>, Failure> {
    if week.is_none() && day.is_none() {
        return Ok(None);
    }
    let setup = game.setup().clone();
    let Some(last) = setup.season().and_then(|season| season.fixtures().last()) else {
        let option = if week.is_some() { "--week" } else { "--date" };
        return Err(Failure::Usage(say!(language, "cli-unused-without", option, other = "--results")));
    };
    if week.is_some_and(|week| week > last.week) {
        return Err(Problem::About("cli-no-such-week", last.week.to_string()).into());
    } else if day.is_some() && last.date.is_none() {
        return Err(Problem::About("cli-no-dates", String::new()).into());
    }
    let is_due = |fixture: &Fixture| week.map_or(fixture.date <= day, |week| fixture.week <= week);
    while game.outcome().is_none() && game.state().next_fixture().as_ref().is_some_and(is_due) {
        game.play_to(game.timeline().latest() + 1);
    }
    let through = game.turns().iter().take_while(|turn| turn.fixture(&setup).is_none_or(is_due)).last();
    Ok(Some(through.map_or(0, |turn| turn.number)))
}
