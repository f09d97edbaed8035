//! The numbers and switches of a campaign, and the odds that follow from them.

use std::ops::{Range, RangeInclusive};
use std::path::Path;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::document::{Document, DocumentError};
use crate::language::{Language, Problem, say};
use crate::storage::embedded;

/// Far more than any error in working out the odds.
const ROUNDING: f64 = 1e-9;

/// What a won attack takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Conquest {
    /// The region attacked.
    #[default]
    Region,
    /// The defender's whole realm.
    Realm,
}

/// How strengths decide an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    /// The odds are the strengths raised to a power.
    #[default]
    Power,
    /// Each side rolls its strength times a die, and the attacker must roll more.
    Dice,
}

/// A set of rules. `docs/rules.md` describes each for players.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Rules {
    /// The bundled rules that fill in what a file leaves out.
    pub base: String,
    /// What a won attack takes.
    pub conquest: Conquest,
    /// How strengths decide an attack.
    pub contest: Contest,
    /// The faces of the die in a contest of dice.
    pub die_faces: u32,
    /// The power in a contest of power: 0 is a coin toss, and 1 is in proportion.
    pub power: f64,
    /// Whether a realm falls with its capital.
    pub capital_falls: bool,
    /// The chance that a won attack brings down the whole realm.
    pub rout: f64,
    /// Whether regions cut off from their capital go to whoever cut them off.
    pub pockets_fall: bool,
    /// The chance of a revolt in each turn, at the start.
    pub revolt: f64,
    /// The rounds that it takes that chance to halve.
    pub revolt_half_life: u32,
    /// Whether a realm with nobody to attack takes no turn.
    pub skip_peaceful: bool,
    /// The last round, or 0 for one that grows with the map.
    pub round_limit: u32,
    /// Whether land yields money to spend on troops.
    pub economy: bool,
    /// The troops that the whole map pays for each round, as a share of its people.
    pub income: f64,
    /// How many rounds' income a realm can keep. What is not spent by then is lost.
    pub treasury: u32,
    /// How many times over troops count when they defend their own capital.
    pub garrison: u32,
    /// What replaces `power` while the economy is on. It is higher, so that spending well pays.
    pub economy_power: f64,
    /// The share of its strength that an attacker counts a second time.
    pub attack_bonus: f64,
    /// How many more times each neighbour counts against the one choice of idling.
    pub aggression: u32,
    /// The regions that a win takes beyond the first, as a share of the winner's.
    pub push: f64,
    /// The most that a push takes, as a share of the map.
    pub push_limit: f64,
    /// The share of the map above which a realm is not routed, and moves its capital when it loses it. 0 is for none.
    pub large_realm: f64,
    /// The chance that a beaten realm gives up, on each of its turns.
    pub surrender: f64,
    /// The chance that a realm offers a pact, on each of its turns.
    pub pacts: f64,
    /// The chance that it breaks one.
    pub betrayal: f64,
    /// The chance, each round, that a league forms against a realm of `league_size`.
    pub league: f64,
    /// That size, as a share of the map.
    pub league_size: f64,
    /// The share of its allies' strength that a member adds to its own against the league's enemy.
    pub league_aid: f64,
    /// The chance, each round, that a realm of `civil_war_size` splits. It halves as that of a revolt does.
    pub civil_war: f64,
    /// That size, as a share of the map.
    pub civil_war_size: f64,
}

/// The keys that a file of rules states, and where.
#[derive(Clone, Debug)]
pub struct StatedKeys {
    keys: Vec<(String, Option<Range<usize>>)>,
    document: Document,
}

impl StatedKeys {
    /// A note for each that has no effect under some rules.
    pub fn notes(&self, rules: &Rules) -> impl Iterator<Item = DocumentError> {
        self.keys.iter().filter_map(|(key, span)| {
            let problem = Problem::NoEffect { key: key.clone(), needs: rules.unmet_need(key)? };
            Some(self.document.error(span.clone(), problem))
        })
    }
}

impl Rules {
    /// The bundled rules' names and files.
    pub(crate) const BUNDLED: [(&str, &str); 3] = embedded!("data/rules", "toml", ["empires", "fronts", "classic"]);
    /// The name of the rules that apply unless others are chosen.
    pub(crate) const DEFAULT: &str = "empires";
    /// The name of those that fill in a file with no `base`.
    const BASE: &str = "fronts";
    /// The values that a chance or a share may have.
    pub(crate) const SHARES: RangeInclusive<f64> = 0.0..=1.0;
    /// The values that `attack_bonus` may have.
    pub(crate) const BONUSES: RangeInclusive<f64> = 0.0..=10.0;
    /// The values that `aggression` may have.
    pub(crate) const AGGRESSIONS: RangeInclusive<u32> = 0..=10;
    /// The values that `die_faces` may have.
    pub(crate) const DIE_FACES: RangeInclusive<u32> = 2..=1000;
    /// The values that `power` may have.
    pub(crate) const POWERS: RangeInclusive<f64> = 0.0..=3.0;
    /// The values that `revolt` may have.
    pub(crate) const REVOLTS: RangeInclusive<f64> = 0.0..=0.5;
    /// The values that `revolt_half_life` may have.
    pub(crate) const HALF_LIVES: RangeInclusive<u32> = 1..=1000;
    /// The values that `treasury` and `garrison` may have.
    pub(crate) const MULTIPLES: RangeInclusive<u32> = 1..=100;
    /// The values that `income` may have.
    pub(crate) const INCOMES: RangeInclusive<f64> = 0.0..=20.0;

    /// The default rules, with long pushes, pacts, leagues and civil wars.
    pub fn empires() -> Self {
        Self::find(Self::DEFAULT).expect("the bundled rules are valid")
    }

    /// Whether these are `empires`, or are based on it.
    pub(crate) fn is_empires(&self) -> bool {
        self.base == Self::DEFAULT
    }

    /// The rules in which a front moves a region at a time, and any realm can fall at once.
    pub fn fronts() -> Self {
        Self::find("fronts").expect("the bundled rules are valid")
    }

    /// The rules in which the winner takes all.
    pub fn classic() -> Self {
        Self::find("classic").expect("the bundled rules are valid")
    }

    /// Bundled rules by their name, or else a file of rules.
    pub fn find(typed: impl AsRef<Path>) -> Result<Self, DocumentError> {
        Self::read(typed.as_ref()).map(|(rules, _)| rules)
    }

    /// Like [`find`](Self::find), with the keys that a file states.
    pub(super) fn read(typed: &Path) -> Result<(Self, StatedKeys), DocumentError> {
        let document = Document::find(typed, &Self::BUNDLED)?;
        document.parse::<Self>()?;
        let changes = if Self::BUNDLED.iter().any(|(name, _)| *name == document.name) {
            toml::Table::from_iter([("base".into(), document.name.clone().into())])
        } else {
            document.parse()?
        };
        Self::with_changes(changes, &document, &[])
    }

    /// A base's rules with `changes` applied. `tables` is the path to them in `document`, which has been parsed as rules.
    pub(super) fn with_changes(
        changes: toml::Table,
        document: &Document,
        tables: &[&str],
    ) -> Result<(Self, StatedKeys), DocumentError> {
        let fail = |key: &str, problem| document.error(document.span_of(&[tables, &[key]].concat()), problem);
        let with_span = |key: &String| (key.clone(), document.span_of(&[tables, &[key]].concat()));
        let stated = StatedKeys { keys: changes.keys().map(with_span).collect(), document: document.clone() };
        let typed = changes.get("base").and_then(toml::Value::as_str).unwrap_or(Self::BASE);
        let base = Self::BUNDLED.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed));
        if base.is_none() && (typed.contains('\\') || typed.contains(char::is_control)) {
            return Err(fail("base", Problem::About("backslash-in-base", String::new())));
        }
        let (name, text) =
            base.ok_or_else(|| fail("base", Problem::unknown(typed, Self::BUNDLED.map(|(name, _)| name))))?;
        let mut table: toml::Table = Document::new(name, text).parse()?;
        table.extend(changes);
        let rules: Self = table.try_into().map_err(|error| fail("base", Problem::Invalid(error.to_string())))?;
        match rules.out_of_range() {
            Some((key, range)) => Err(fail(key, Problem::About("out-of-range", format!("{key}: {range}")))),
            None => Ok((Self { base: (*name).into(), ..rules }, stated)),
        }
    }

    /// The first key whose value is not allowed, with the values that are.
    pub(crate) fn out_of_range(&self) -> Option<(&'static str, String)> {
        fn outside<T: PartialOrd + std::fmt::Display>(
            key: &'static str,
            value: T,
            range: RangeInclusive<T>,
        ) -> Option<(&'static str, String)> {
            (!range.contains(&value)).then(|| (key, format!("{}–{}", range.start(), range.end())))
        }
        let shares = [
            ("rout", self.rout),
            ("push", self.push),
            ("push-limit", self.push_limit),
            ("large-realm", self.large_realm),
            ("surrender", self.surrender),
            ("pacts", self.pacts),
            ("betrayal", self.betrayal),
            ("league", self.league),
            ("league-size", self.league_size),
            ("league-aid", self.league_aid),
            ("civil-war", self.civil_war),
            ("civil-war-size", self.civil_war_size),
        ];
        outside("die-faces", self.die_faces, Self::DIE_FACES)
            .or(outside("power", self.power, Self::POWERS))
            .or(outside("economy-power", self.economy_power, Self::POWERS))
            .or(outside("attack-bonus", self.attack_bonus, Self::BONUSES))
            .or(outside("aggression", self.aggression, Self::AGGRESSIONS))
            .or(shares.into_iter().find_map(|(key, share)| outside(key, share, Self::SHARES)))
            .or(outside("revolt", self.revolt, Self::REVOLTS))
            .or(outside("revolt-half-life", self.revolt_half_life, Self::HALF_LIVES))
            .or(outside("income", self.income, Self::INCOMES))
            .or(outside("treasury", self.treasury, Self::MULTIPLES))
            .or(outside("garrison", self.garrison, Self::MULTIPLES))
    }

    /// What a key needs in order to have any effect, if these rules lack it.
    fn unmet_need(&self, key: &str) -> Option<&'static str> {
        let takes_realms = self.conquest == Conquest::Realm;
        match key {
            "die-faces" if self.contest != Contest::Dice => Some("contest = \"dice\""),
            "power" | "economy-power" if self.contest != Contest::Power => Some("contest = \"power\""),
            "power" if self.economy => Some("economy = false"),
            "income" | "treasury" | "garrison" | "economy-power" if !self.economy => Some("economy = true"),
            "treasury" | "garrison" if self.income == 0.0 => Some("income > 0"),
            "capital-falls" | "rout" | "push" | "push-limit" | "surrender" if takes_realms => {
                Some("conquest = \"region\"")
            }
            "push-limit" if self.push == 0.0 => Some("push > 0"),
            "betrayal" if self.pacts == 0.0 => Some("pacts > 0"),
            "league-size" | "league-aid" if self.league == 0.0 => Some("league > 0"),
            "civil-war-size" if self.civil_war == 0.0 => Some("civil-war > 0"),
            // A revolt can cut off a pocket too.
            "pockets-fall" if takes_realms && self.revolt == 0.0 => Some("conquest = \"region\""),
            "revolt-half-life" if self.revolt == 0.0 && self.civil_war == 0.0 => Some("revolt > 0"),
            _ => None,
        }
    }

    /// What the bundled rules that these are based on are called.
    pub(crate) fn title(&self, language: Language) -> String {
        match self.base.as_str() {
            "classic" => say!(language, "rules-classic"),
            Self::DEFAULT => say!(language, "rules-empires"),
            _ => say!(language, "rules-fronts"),
        }
    }

    /// The bundled rules that these are based on.
    pub(crate) fn bundled_base(&self) -> Self {
        let name = Self::BUNDLED.iter().find(|(name, _)| *name == self.base).map_or(Self::BASE, |(name, _)| name);
        Self::find(name).expect("the bundled rules are valid")
    }

    /// Whether leagues form or realms split.
    #[inline]
    pub(super) fn checks_the_largest(&self) -> bool {
        self.league > 0.0 || self.civil_war > 0.0
    }

    /// Whether the CPU ever makes a pact or gives up.
    #[inline]
    pub(super) fn has_diplomacy(&self) -> bool {
        self.pacts > 0.0 || self.surrender > 0.0
    }

    /// The chance that an attack succeeds, given the attacker's strength and the defender's.
    pub fn odds(&self, [attacker, defender]: [u64; 2]) -> f64 {
        match self.contest {
            Contest::Power => 1.0 / (1.0 + libm::pow(defender as f64 / attacker as f64, self.power_in_use())),
            Contest::Dice => {
                let faces = u128::from(self.die_faces);
                let beaten = |roll: u128| ((u128::from(attacker) * roll - 1) / u128::from(defender)).min(faces);
                (1..=faces).map(beaten).sum::<u128>() as f64 / (faces * faces) as f64
            }
        }
    }

    /// Whether a realm with so many of a map's regions is too large to fall at once.
    #[inline]
    pub(crate) fn is_large(&self, regions: u32, all: usize) -> bool {
        self.large_realm > 0.0 && f64::from(regions) > self.large_realm * all as f64
    }

    fn power_in_use(&self) -> f64 {
        if self.economy { self.economy_power } else { self.power }
    }

    /// Whether an attack could succeed, now or with troops bought later.
    pub(super) fn gives_a_chance(&self, [attacker, defender]: [u64; 2]) -> bool {
        self.economy || self.contest == Contest::Power || attacker.saturating_mul(self.die_faces.into()) > defender
    }

    /// Whether an attack succeeds.
    #[inline]
    pub(super) fn roll(&self, strengths: [u64; 2], dice: &mut impl Rng) -> bool {
        match self.contest {
            Contest::Power => {
                // The odds lie between an even chance and those of a power of 1, and a roll beyond both needs no `pow`.
                let (roll, plain) =
                    (dice.random::<f64>(), strengths[0] as f64 / (strengths[0] as f64 + strengths[1] as f64));
                let is_beyond = (roll < plain.min(0.5) - ROUNDING) | (roll > plain.max(0.5) + ROUNDING);
                if is_beyond && self.power_in_use() <= 1.0 { roll < 0.5 } else { roll < self.odds(strengths) }
            }
            Contest::Dice => {
                let mut score = |strength| u128::from(strength) * u128::from(dice.random_range(1..=self.die_faces));
                score(strengths[0]) > score(strengths[1])
            }
        }
    }

    /// The chance of a revolt in each turn of a round.
    pub(super) fn revolt_chance(&self, round: u32) -> f64 {
        self.revolt * self.unrest(round)
    }

    /// The share of their first chances that revolts and civil wars still have in a round. It falls, so that wars end.
    pub(super) fn unrest(&self, round: u32) -> f64 {
        libm::exp2(-f64::from(round) / f64::from(self.revolt_half_life))
    }

    /// The last round on a map of so many regions. No war that can be won comes near the default.
    pub(crate) fn last_round(&self, regions: usize) -> u32 {
        if self.round_limit > 0 { self.round_limit } else { 10_000 + 100 * regions as u32 }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::language::Phrase;

    fn read(text: &str) -> Result<Rules, String> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("mine.toml");
        std::fs::write(&path, text).unwrap();
        Rules::find(&path).map_err(|error| error.phrase(Language::English).split_once("mine.toml").unwrap().1.into())
    }

    #[test]
    fn classic_odds_count_the_winning_pairs_of_rolls() {
        let classic = Rules::classic();
        assert_eq!(classic.odds([5, 5]), 1176.0 / 2401.0);
        assert_eq!([classic.odds([1, 49]), classic.odds([50, 1])], [0.0, 1.0]);
        assert!(!classic.gives_a_chance([1, 49]) && classic.gives_a_chance([1, 48]));
    }

    #[test]
    fn odds_follow_the_power_that_is_in_use() {
        let rules = Rules { power: 2.0, economy_power: 3.0, ..Rules::fronts() };
        let odds = [false, true].map(|economy| (Rules { economy, ..rules.clone() }.odds([2, 1]) * 45.0).round());
        assert_eq!(odds, [36.0, 40.0]);
    }

    #[test]
    fn a_treasury_needs_an_income_and_only_empires_is_empires() {
        let paid = Rules { economy: true, ..Rules::fronts() };
        let needs = [paid.income, 0.0].map(|income| Rules { income, ..paid.clone() }.unmet_need("treasury"));
        assert_eq!(needs, [None, Some("income > 0")]);
        assert_eq!(
            [Rules::classic(), Rules::fronts(), Rules::empires()].map(|rules| rules.is_empires()),
            [false, false, true]
        );
    }

    #[test]
    fn each_bundled_file_states_every_rule() {
        let all = toml::Table::try_from(Rules::default()).unwrap();
        for (name, text) in Rules::BUNDLED {
            assert_eq!(text.parse::<toml::Table>().unwrap().len() + 1, all.len(), "{name}");
        }
    }

    #[test]
    fn a_file_changes_only_what_it_names() {
        assert_eq!(read("\u{feff}base = 'Classic'\r\ndie-faces = 6"), Ok(Rules { die_faces: 6, ..Rules::classic() }));
        assert_eq!(read("rout = 1"), Ok(Rules { rout: 1.0, ..Rules::fronts() }));
    }

    #[test]
    fn a_slip_gets_its_line_and_a_suggestion() {
        assert_eq!(
            read("\nrevolts = 0.1").unwrap_err(),
            ", line 2: “revolts” is not known here. Did you mean “revolt”?"
        );
        assert_eq!(read("conquest = 'relm'").unwrap_err(), ", line 1: “relm” is not known here. Did you mean “realm”?");
        assert_eq!(read("power = 1\nrout = nan").unwrap_err(), ", line 2: a value is out of range. Use rout: 0–1.");
    }

    proptest! {
        #![proptest_config(crate::seeded(64))]

        #[test]
        fn any_file_gives_playable_rules_or_an_error(text in "((rout|power|revolt|die-faces|base|push|league|aggression|x) ?= ?(-?[0-9]{1,4}(\\.[0-9])?|'classic'|inf|\\PC{0,4})\n){0,3}") {
            if let Ok(rules) = read(&text) {
                prop_assert!((0.0..=1.0).contains(&rules.odds([3, 70])) && rules.revolt_chance(1) < 0.5);
            }
        }
    }
}
