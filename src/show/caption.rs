//! What a beat says: what happened, and why it matters.

use itertools::Itertools;
use serde::Serialize;

use super::deed::Deed;
use super::news::{News, Reason, Stage};
use super::script::{Beat, Topic};
use super::season;
use crate::campaign::{Fall, RealmId};
use crate::game::{Game, LeagueChange, Narrator, Side, Turn, tell};
use crate::language::{Phrase, grouped, percent, say};

/// The names of the ways to say one thing, in `resources/text`.
const WORDINGS: [&str; 3] = ["a", "b", "c"];
/// How many of the winner's conquests the closing names.
const PATH: usize = 3;

/// The words of a beat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Caption {
    /// What happened.
    pub headline: String,
    /// Why it matters. It may be empty.
    pub detail: String,
    /// The realms that it is about: the one that acts or wins, and then any other.
    pub realms: [Option<RealmId>; 2],
}

impl Caption {
    /// The caption of a beat. `question` is what the show asks at its opening.
    pub fn of(beat: &Beat, game: &Game, narrator: Narrator, question: &str) -> Self {
        let language = narrator.language;
        let all = grouped(game.setup().living_at_start());
        match (beat.topic, game.timeline().turn(beat.turn)) {
            (Topic::Turn(news, _), Some(turn)) => Self::of_turn(turn, news, beat.wording, narrator),
            (Topic::Stage(Stage::FinalTwo(two), _), _) => {
                let [one, other] = two.map(|realm| narrator.cursor.name(realm, language));
                let detail = say!(language, "stage-final-two-detail", one, other);
                Self { headline: say!(language, "stage-final-two"), detail, realms: two.map(Some) }
            }
            (Topic::Stage(stage, living), turn) => {
                let key = if stage == Stage::HalfGone { "stage-half-gone" } else { "stage-last-ten" };
                let round = grouped(turn.map_or(1, |turn| turn.round));
                let detail = say!(language, "stage-detail", living = grouped(living), all, round);
                Self { headline: say!(language, key, living), detail, ..Self::default() }
            }
            (Topic::Closing, _) if let Some(season) = game.setup().season() => season::closing(season, game, narrator)
                .map_or_default(|([headline, detail], lead)| Self { headline, detail, realms: [Some(lead), None] }),
            (Topic::Closing, _) => Self::closing(beat.turn, game, narrator),
            _ if let Some(season) = game.setup().season() => {
                Self { headline: question.into(), detail: season::opening(season, narrator), ..Self::default() }
            }
            _ => {
                let key = if game.setup().sides.names().is_empty() { "opening-detail" } else { "opening-detail-teams" };
                Self { headline: question.into(), detail: say!(language, key, all), ..Self::default() }
            }
        }
    }

    /// The caption of a turn that has news.
    pub fn of_turn(turn: &Turn, news: News, wording: u32, narrator: Narrator) -> Self {
        let Narrator { cursor, language } = narrator;
        if let Some(fixture) = turn.fixture(cursor.setup()) {
            let detail = season::detail(fixture, turn, news, narrator);
            return Self { headline: narrator.headline(turn), detail, realms: fixture.sides.map(Some) };
        }
        let other = turn.other();
        let [actor, defender] = [turn.actor, other.unwrap_or(turn.actor)].map(|realm| cursor.name(realm, language));
        let target = turn.clash().map_or(defender, |clash| cursor.place(clash.attack.target, language));
        let key = match news.deed {
            Deed::Taken => "deed-taken",
            Deed::CutOff => "deed-cut-off",
            Deed::Fell(Fall::Conquered) => "deed-conquered",
            Deed::Fell(Fall::CapitalTaken) => "deed-capital",
            Deed::Fell(Fall::Routed) => "deed-rout",
            Deed::Repelled => "deed-repelled",
            Deed::LastStand => "deed-last-stand",
            Deed::Revolt => "deed-revolt",
            Deed::Fell(Fall::Surrendered) => "deed-surrender",
            Deed::Push => "deed-push",
            Deed::CapitalMoved => "deed-capital",
            Deed::Pact => "deed-pact",
            Deed::Betrayal => "deed-betrayal",
            Deed::League(LeagueChange::Formed) => "deed-league",
            Deed::League(LeagueChange::Dissolved) => "deed-league-ends",
            Deed::CivilWar => "deed-civil-war",
            Deed::Edit | Deed::Fortified | Deed::League(LeagueChange::Joined) => {
                let has_detail = matches!(news.reason, Reason::Backing(..) | Reason::Balance(..));
                let detail = has_detail.then(|| reason(news.reason, [actor, defender], WORDINGS[0], narrator));
                return Self {
                    headline: narrator.headline(turn),
                    detail: detail.unwrap_or_default(),
                    realms: [Some(turn.actor), other],
                };
            }
        };
        let (wording, count) = (WORDINGS[wording as usize % WORDINGS.len()], grouped(turn.changes.len()));
        Self {
            headline: tell!(cursor, language, key, wording, actor, defender, target, count),
            detail: reason(
                news.reason,
                if turn.gainer() == turn.actor { [actor, defender] } else { [defender, actor] },
                wording,
                narrator,
            ),
            realms: [Some(turn.actor), other],
        }
    }

    /// Who won and whom it beat on the way, or else who leads. The narrator's cursor is at the closing's turn.
    fn closing(turn: u32, game: &Game, narrator: Narrator) -> Self {
        let Narrator { cursor, language } = narrator;
        let Some(first) = cursor.standings(1).pop() else { return Self::default() };
        let realms = [Some(first.lead), None];
        let Some(outcome) = game.outcome().filter(|_| turn == game.timeline().latest()) else {
            let headline = tell!(cursor, language, "closing-leads", side = cursor.side_name(first.side, language));
            return Self {
                headline,
                detail: say!(language, "reason-remaining", wording = "a", living = grouped(cursor.living())),
                realms,
            };
        };
        let falls = game
            .turns()
            .iter()
            .filter(|turn| turn.gainer() == first.lead)
            .filter_map(|turn| Some((turn, turn.fall?.0)));
        let greatest = falls
            .sorted_by_key(|(turn, _)| std::cmp::Reverse(turn.changes.len()))
            .unique_by(|&(_, fallen)| fallen)
            .take(PATH);
        let beaten = greatest
            .sorted_by_key(|(turn, _)| turn.number)
            .map(|(_, fallen)| cursor.name(fallen, language))
            .collect_vec();
        let detail = match beaten.split_last() {
            Some((last, [])) => tell!(cursor, language, "closing-path-short", last),
            Some((last, earlier)) => {
                tell!(cursor, language, "closing-path", earlier = language.list(earlier, PATH), last)
            }
            None => game.figures().phrase(language),
        };
        let headline = match outcome.winner().filter(|_| outcome.team.is_none()) {
            Some(winner) => tell!(cursor, language, "closing-winner", winner = cursor.name(winner, language)),
            None => narrator.outcome(outcome),
        };
        Self { headline, detail, realms }
    }
}

fn reason(reason: Reason, [actor, defender]: [&str; 2], wording: &str, narrator: Narrator) -> String {
    let Narrator { cursor, language } = narrator;
    let name = |realm| cursor.name(realm, language);
    let share = |count: u32| percent(f64::from(count) / cursor.map().regions().len() as f64);
    match reason {
        Reason::Decisive => say!(language, "reason-decisive"),
        Reason::Lead(Some(former)) if name(former) != defender => {
            tell!(cursor, language, "reason-lead", wording, actor, former = name(former))
        }
        Reason::Lead(_) => tell!(cursor, language, "reason-first-lead", wording, actor),
        Reason::Swing(realm, [from, to]) => {
            let side = cursor.side_name(Side::of(realm, &cursor.setup().sides), language);
            tell!(
                cursor,
                language,
                "reason-swing",
                wording,
                side,
                from = percent(from.max(f64::EPSILON)),
                to = percent(to)
            )
        }
        Reason::Upset(chance) => tell!(cursor, language, "reason-upset", wording, chance = percent(chance)),
        Reason::Rivalry(count) => say!(language, "reason-rivalry", wording, count),
        Reason::Peak(realm, count) => {
            tell!(cursor, language, "reason-peak", wording, realm = name(realm), count = grouped(count))
        }
        Reason::Holds(realm, count) => {
            tell!(
                cursor,
                language,
                "reason-holds",
                wording,
                realm = name(realm),
                count = grouped(count),
                share = share(count)
            )
        }
        Reason::Together(count) => {
            say!(language, "reason-together", wording, count = grouped(count), share = share(count))
        }
        Reason::Balance(members, [own, theirs]) => {
            tell!(
                cursor,
                language,
                "reason-balance",
                wording,
                members,
                defender,
                own = share(own),
                theirs = share(theirs)
            )
        }
        Reason::Broken(rounds, 0) => say!(language, "reason-broken-in-vain", rounds),
        Reason::Broken(rounds, count) => say!(language, "reason-broken", wording, rounds, count = grouped(count)),
        Reason::FightsOn(capital) => {
            tell!(cursor, language, "reason-fights-on", wording, defender, place = cursor.place(capital, language))
        }
        Reason::WorkDone => tell!(cursor, language, "reason-work-done", defender),
        Reason::Backing(realm, times) => {
            tell!(cursor, language, "reason-backing", realm = name(realm), times = format!("{times:.1}"))
        }
        Reason::Remaining(living) => say!(language, "reason-remaining", wording, living = grouped(living)),
    }
}
