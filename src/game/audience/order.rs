//! One line of orders: a viewer's edit, or a command for a realm.

use unicode_normalization::UnicodeNormalization;

use crate::campaign::{Command, Edit, RealmId};
use crate::game::hues::HUES;
use crate::game::{Game, named};
use crate::language::Problem;
use crate::teams::Stance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verb {
    Give,
    Revolt,
    Ally,
    Break,
    Rename,
    Recolour,
    Attack,
    Betray,
    Fortify,
    Pact,
    Surrender,
    Join,
    Recruit,
    Wait,
}

/// How each kind of line is written. Capitals stand for names, and `REALM:` comes before a realm's command.
const FORMS: [(&str, Verb); 14] = [
    ("give REGION to REALM", Verb::Give),
    ("revolt REGION", Verb::Revolt),
    ("ally REALM with REALM", Verb::Ally),
    ("break REALM with REALM", Verb::Break),
    ("rename REALM to NAME", Verb::Rename),
    ("recolour REALM to NUMBER", Verb::Recolour),
    ("attack PLACE", Verb::Attack),
    ("betray PLACE", Verb::Betray),
    ("fortify REALM", Verb::Fortify),
    ("pact REALM", Verb::Pact),
    ("surrender REALM", Verb::Surrender),
    ("join", Verb::Join),
    ("recruit", Verb::Recruit),
    ("wait", Verb::Wait),
];
/// The first so many of those are edits, and the rest are realms' commands.
const EDITS: usize = 6;
const LONGEST_NAME: usize = 40;

/// An order whose names have not been looked up, since they may change before its time comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    /// The turn after which it is given.
    pub turn: u32,
    verb: Verb,
    /// The names in it, with a commanded realm's first.
    names: [String; 2],
}

fn verb(word: &str) -> Option<usize> {
    let word = word.to_lowercase().replace("color", "colour");
    FORMS.iter().position(|(form, _)| form.split(' ').next() == Some(&word))
}

/// The turn in a line that begins as `turn 120:` does, and the rest of the line.
fn timed(line: &str) -> Option<(u32, &str)> {
    let (head, rest) = line.split_once(':')?;
    Some((head.to_lowercase().strip_prefix("turn")?.trim().replace(',', "").parse().ok()?, rest.trim()))
}

impl Order {
    /// Reads a line, unless it is blank or a comment.
    pub fn parse(line: &str) -> Result<Option<Self>, Problem> {
        let line = line.trim_start_matches('\u{feff}').nfkc().collect::<String>();
        let (turn, line) = timed(line.trim()).unwrap_or((0, line.trim()));
        if line.is_empty() || line.starts_with('#') {
            return Ok(None);
        }
        let is_edit = line.split_whitespace().next().and_then(verb).is_some_and(|place| place < EDITS);
        let (realm, line) =
            line.split_once(':').filter(|_| !is_edit).map_or((None, line), |(realm, rest)| (Some(realm), rest));
        let words: Vec<&str> = line.split_whitespace().collect();
        let first = words.first().copied().unwrap_or_default();
        let place = verb(first)
            .ok_or_else(|| Problem::unknown(first, FORMS.iter().filter_map(|(form, _)| form.split(' ').next())))?;
        let (form, verb) = FORMS[place];
        let names = match (realm, &form.split(' ').collect::<Vec<_>>()[..], &words[1..]) {
            (None, [_, _, link, _], words) => {
                let at = words.iter().position(|word| word.eq_ignore_ascii_case(link));
                at.filter(|&at| at > 0 && at + 1 < words.len())
                    .map(|at| [words[..at].join(" "), words[at + 1..].join(" ")])
            }
            (None, _, [_, ..]) if is_edit => Some([words[1..].join(" "), String::new()]),
            (Some(realm), [_], []) | (Some(realm), [_, _], [_, ..]) if place >= EDITS => {
                Some([realm.trim().into(), words[1..].join(" ")])
            }
            _ => None,
        };
        let whole_form = || if place < EDITS { form.into() } else { format!("REALM: {form}") };
        Ok(Some(Self { turn, verb, names: names.ok_or_else(|| Problem::About("order-form", whole_form()))? }))
    }

    /// The edit that it is in a game as that stands.
    pub fn edit(&self, game: &Game) -> Result<Edit, Problem> {
        let (state, [first, second]) = (game.state(), &self.names);
        let first = named::find(game, first)?;
        // A place that has been conquered stands for its ruler, except as the one that is commanded or renamed.
        let living =
            |named: named::Named| if state.is_alive(named.realm) { named.realm } else { state.owner(named.region) };
        let other = || named::find(game, second).map(living);
        let command = |command| Edit::Order(first.realm, Box::new(command));
        Ok(match self.verb {
            Verb::Give => Edit::Give(first.region, other()?),
            Verb::Revolt => Edit::Revolt(first.region),
            Verb::Ally => Edit::Relate([living(first), other()?], Stance::Friendly),
            Verb::Break => Edit::Relate([living(first), other()?], Stance::Hostile),
            Verb::Rename => Edit::Rename(first.realm, second.chars().take(LONGEST_NAME).collect()),
            Verb::Recolour => {
                let hue = second.parse::<u8>().ok().filter(|&hue| (1..=HUES.len()).contains(&hue.into()));
                Edit::Recolour(first.realm, hue.ok_or(Problem::About("out-of-range", format!("1–{}", HUES.len())))? - 1)
            }
            Verb::Attack => command(Command::Attack(self.target(game, first.realm)?)),
            Verb::Betray => command(Command::Betray(self.target(game, first.realm)?)),
            Verb::Fortify => command(Command::Fortify(other()?)),
            Verb::Pact => command(Command::Pact(other()?)),
            Verb::Surrender => command(Command::Surrender(other()?)),
            Verb::Join => command(Command::JoinLeague),
            Verb::Recruit => command(Command::Recruit),
            Verb::Wait => command(Command::Idle),
        })
    }

    /// The region to attack. If the name is a realm's and its capital is out of reach, any of its regions in reach.
    fn target(&self, game: &Game, actor: RealmId) -> Result<crate::map::RegionId, Problem> {
        let (state, named) = (game.state(), named::find(game, &self.names[1])?);
        let others = state.regions(named.realm).filter(|_| named.region == game.setup().capital(named.realm));
        let mut regions = [named.region].into_iter().chain(others);
        Ok(regions.find(|&region| state.foothold(actor, region).is_some()).unwrap_or(named.region))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::campaign::{Rules, Setup};
    use crate::language::{Language, Phrase};
    use crate::map::{RegionId, handmade};

    fn edit(line: &str) -> Result<Option<(u32, Edit)>, String> {
        let game = Game::new(Setup::new(handmade::chain(&[1; 3]), Rules::empires()), 1);
        let read = || Order::parse(line)?.map(|order| Ok((order.turn, order.edit(&game)?))).transpose();
        read().map_err(|problem: Problem| problem.phrase(Language::English))
    }

    #[test]
    fn edits_and_commands_are_read_in_any_case_and_width() {
        let [r0, r1] = [0, 1].map(RealmId::at);
        assert_eq!(edit("Give r1 TO R0"), Ok(Some((0, Edit::Give(RegionId(1), r0)))));
        assert_eq!(
            edit("turn 1,200: rename R0 to Act II: to war"),
            Ok(Some((1200, Edit::Rename(r0, "Act II: to war".into()))))
        );
        assert_eq!(edit("recolor R1 to 16"), Ok(Some((0, Edit::Recolour(r1, 15)))));
        assert_eq!(edit("Ｒ０：attack　R1"), Ok(Some((0, Edit::Order(r0, Command::Attack(RegionId(1)).into())))));
        assert_eq!(edit("Turn 5: R1: wait"), Ok(Some((5, Edit::Order(r1, Command::Idle.into())))));
        assert_eq!([edit("  "), edit("# give R1 to R0")], [Ok(None), Ok(None)]);
    }

    #[test]
    fn a_slip_is_told_with_the_way_to_write_it() {
        assert_eq!(edit("R0: atack R1").unwrap_err(), "“atack” is not known here. Did you mean “attack”?");
        assert_eq!(edit("give R1").unwrap_err(), "write this as “give REGION to REALM”.");
        assert_eq!(edit("attack R1").unwrap_err(), "write this as “REALM: attack PLACE”.");
        assert_eq!(edit("recolour R1 to 0").unwrap_err(), "a value is out of range. Use 1–16.");
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_line_is_an_order_or_has_a_reason(line in "((turn 3|R[0-3]|give|to|with|ally|attack|wait|revolt|\\PC{0,3})(:| |: )){0,6}") {
            prop_assert!(edit(&line).err().is_none_or(|reason| !reason.is_empty()));
        }
    }
}
