//! Turns and outcomes in words, for the caption, the report and the command line.

use itertools::Itertools;

use super::grammar::tell;
use super::{Action, Clash, Cursor, LeagueChange, Side, Turn, season_words};
use crate::campaign::{Command, Conquest, Edit, Ending, Fall, Outcome};
use crate::language::{Language, grouped, percent, plain, say};
use crate::teams::Stance;

/// Tells of a campaign in one language, with the names that realms have at one turn.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    /// The turn whose names it uses.
    pub(crate) cursor: &'a Cursor,
    /// The language.
    pub(crate) language: Language,
}

impl Narrator<'_> {
    /// What the actor sets out to do: "Bibai attacks Yubari".
    pub(crate) fn headline(self, turn: &Turn) -> String {
        let Self { cursor, language } = self;
        let actor = cursor.name(turn.actor, language);
        if let Some(fixture) = turn.fixture(cursor.setup()) {
            return season_words::result(fixture, cursor, language);
        }
        let other = turn.other().map_or("", |other| cursor.name(other, language));
        match &turn.action {
            Action::Undecided => tell!(cursor, language, "turn-undecided", actor),
            Action::Idle => tell!(cursor, language, "turn-idle", actor),
            Action::Recruit(troops) => {
                tell!(cursor, language, "turn-recruit", actor, troops = cursor.setup().compact(*troops, language))
            }
            Action::Attack(_) if turn.is_betrayal => tell!(cursor, language, "turn-betrayal", actor, other),
            Action::Attack(clash) => tell!(cursor, language, "turn-attack", actor, target = self.target(clash)),
            Action::Fortify(_) => tell!(cursor, language, "turn-fortify", actor, other),
            Action::Pact(_) => say!(language, "turn-pact", actor, other),
            Action::League(LeagueChange::Formed, _) => tell!(cursor, language, "turn-league", actor, other),
            Action::League(LeagueChange::Joined, _) => tell!(cursor, language, "turn-join", actor, other),
            Action::League(LeagueChange::Dissolved, _) => say!(language, "turn-league-ends", other),
            Action::CivilWar(_) => {
                tell!(cursor, language, "turn-civil-war", actor, other, count = grouped(turn.changes.len()))
            }
            Action::Surrender(_) => tell!(cursor, language, "turn-surrender", actor, other),
            Action::Revolt(_) => tell!(cursor, language, "turn-revolt", actor, ruler = other),
            Action::Edit(edit) => self.edit(turn.number, edit, actor),
        }
    }

    fn edit(self, turn: u32, edit: &Edit, actor: &str) -> String {
        let Self { cursor, language } = self;
        match *edit {
            Edit::Give(region, _) => {
                say!(language, "turn-give", region = cursor.place(region, language), actor)
            }
            Edit::Revolt(_) => tell!(cursor, language, "turn-stirred", actor),
            Edit::Relate([_, other], stance) => {
                let key = if stance == Stance::Hostile { "turn-enmity" } else { "turn-alliance" };
                say!(language, key, actor, other = cursor.name(other, language))
            }
            Edit::Rename(realm, ref name) => {
                say!(language, "turn-rename", old = cursor.name_before(turn, realm, language), new = plain(name).trim())
            }
            Edit::Recolour(..) => tell!(cursor, language, "turn-recolour", actor),
            Edit::Votes(ref votes) => {
                let key =
                    if votes.iter().map(|vote| vote.realm).all_equal() { "turn-votes" } else { "turn-votes-split" };
                say!(language, key, actor, count = grouped(votes.len()))
            }
            Edit::Order(_, ref order) => tell!(cursor, language, "turn-order", actor, order = self.order(order)),
        }
    }

    /// A realm's command in a few words: "Attack Yubari".
    pub(crate) fn order(self, order: &Command) -> String {
        let Self { cursor, language } = self;
        match *order {
            Command::Attack(region) => say!(language, "order-attack-place", place = cursor.place(region, language)),
            Command::Betray(region) => say!(language, "order-betray", place = cursor.place(region, language)),
            Command::Fortify(other) => say!(language, "order-fortify", other = cursor.name(other, language)),
            Command::Pact(other) => say!(language, "order-pact", other = cursor.name(other, language)),
            Command::Surrender(other) => say!(language, "order-surrender", other = cursor.name(other, language)),
            Command::JoinLeague => say!(language, "order-join"),
            Command::Recruit => say!(language, "order-recruit"),
            _ => say!(language, "order-wait"),
        }
    }

    /// What is at stake: the region attacked or, where the winner takes all, its realm.
    fn target(&self, clash: &Clash) -> &str {
        match self.cursor.setup().rules.conquest {
            Conquest::Realm => self.cursor.name(clash.attack.defender, self.language),
            Conquest::Region => self.cursor.place(clash.attack.target, self.language),
        }
    }

    /// "held by Tsukigata", where the target does not bear its realm's name.
    pub(crate) fn holder(self, turn: &Turn) -> Option<String> {
        let clash = turn.clash().filter(|clash| clash.fixture.is_none() && !turn.is_betrayal)?;
        let defender = self.cursor.name(clash.attack.defender, self.language);
        (defender != self.target(clash)).then(|| say!(self.language, "turn-held-by", defender))
    }

    /// How an attack came out, in a few words: "Taken".
    pub(crate) fn verdict(self, turn: &Turn) -> Option<String> {
        if let Some(fixture) = turn.fixture(self.cursor.setup()) {
            return Some(season_words::consequence(fixture, turn, self.cursor, self.language));
        }
        let count = grouped(turn.changes.len());
        Some(match (turn.clash()?.won?, turn.fall) {
            (false, _) => say!(self.language, "verdict-repelled"),
            (true, None) if let Some(capital) = turn.new_capital => {
                say!(self.language, "verdict-moved", count, place = self.cursor.place(capital, self.language))
            }
            (true, None) if turn.changes.len() == 1 => say!(self.language, "verdict-taken"),
            (true, None) if self.cursor.setup().rules.push > 0.0 => say!(self.language, "verdict-push", count),
            (true, None) => say!(self.language, "verdict-cut-off", count),
            (true, Some((_, Fall::Conquered | Fall::Surrendered))) => say!(self.language, "verdict-annexed"),
            (true, Some((_, Fall::CapitalTaken))) => say!(self.language, "verdict-capital", count),
            (true, Some((_, Fall::Routed))) => say!(self.language, "verdict-rout", count),
        })
    }

    /// What came of a turn, for the report: "Bibai takes Yubari".
    pub(crate) fn summary(self, turn: &Turn) -> String {
        let Some(clash @ Clash { won: Some(won), fixture: None, .. }) = turn.clash().filter(|_| !turn.is_betrayal)
        else {
            return self.headline(turn);
        };
        let [actor, defender] = [turn.actor, clash.attack.defender].map(|realm| self.cursor.name(realm, self.language));
        let key = match (won, turn.fall) {
            (false, _) => "summary-repelled",
            (true, None) => "summary-taken",
            (true, Some((_, Fall::Routed))) => "summary-rout",
            (true, Some(_)) => "summary-annexed",
        };
        tell!(self.cursor, self.language, key, actor, defender, target = self.target(clash))
    }

    /// The whole turn as one sentence.
    pub fn sentence(self, turn: &Turn) -> String {
        let language = self.language;
        let headline = self.headline(turn);
        match (turn.clash(), self.verdict(turn), self.holder(turn)) {
            (Some(Clash { fixture: Some(_), .. }), Some(verdict), _) => {
                say!(language, "season-sentence", headline, verdict)
            }
            (Some(clash), Some(verdict), Some(holder)) => {
                say!(language, "sentence-held", headline, holder, odds = percent(clash.odds), verdict)
            }
            (Some(clash), Some(verdict), None) => {
                say!(language, "sentence-attack", headline, odds = percent(clash.odds), verdict)
            }
            _ => say!(language, "sentence", headline),
        }
    }

    /// Where a turn comes: "Round 14 · move 16 / 18".
    pub(crate) fn position(self, turn: &Turn) -> String {
        // An edit may come before anyone has moved in its round.
        if self.cursor.setup().season().is_some() || turn.position[0] == 0 {
            return self.round(turn);
        }
        let [place, places] = turn.position.map(grouped);
        say!(self.language, "position", round = grouped(turn.round), place, places)
    }

    /// A turn's round, "Round 14", or in a season its week and its day.
    pub(crate) fn round(self, turn: &Turn) -> String {
        let setup = self.cursor.setup();
        match (turn.fixture(setup), setup.season()) {
            (Some(fixture), _) => season_words::when(fixture, self.language),
            (None, Some(_)) => say!(self.language, "season-week", week = turn.round),
            (None, None) => say!(self.language, "round-number", round = grouped(turn.round)),
        }
    }

    /// Who won, or why nobody did.
    pub fn outcome(self, outcome: &Outcome) -> String {
        let Self { cursor, language } = self;
        match (outcome.team, outcome.winner(), outcome.reason) {
            (Some(team), ..) => say!(language, "outcome-team", team = cursor.side_name(Side::Team(team), language)),
            (_, Some(winner), Ending::SeasonOver) => {
                tell!(cursor, language, "season-won", winner = cursor.name(winner, language))
            }
            (.., Ending::SeasonOver) => say!(language, "season-tied"),
            (_, Some(winner), _) => tell!(cursor, language, "outcome-united", winner = cursor.name(winner, language)),
            (.., Ending::Stalemate) => say!(language, "outcome-stalemate"),
            (.., Ending::RoundLimit) => say!(language, "outcome-round-limit"),
            _ => say!(language, "outcome-peace"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::{Command, RealmId, Rules, Setup};
    use crate::game::Game;
    use crate::map::{RegionId, handmade};

    #[test]
    fn each_renaming_starts_from_the_name_that_the_realm_had_then() {
        let mut game = Game::new(Setup::new(handmade::chain(&[1, 1]), Rules::fronts()), 1);
        for name in [" Duchy ", "Empire", "Duchy"] {
            game.command(Command::Meddle(Edit::Rename(RealmId(RegionId(0)), name.into()))).unwrap();
        }
        let told: Vec<_> = game.turns().iter().map(|turn| game.narrator(Language::English).headline(turn)).collect();
        assert_eq!(told, ["R0 is now called Duchy", "Duchy is now called Empire", "Empire is now called Duchy"]);
    }
}
