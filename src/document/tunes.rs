//! The tunes that a scenario or a board may name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::language::Problem;

#[derive(Deserialize)]
struct Score {
    /// Music loops, and a sound effect does not.
    #[serde(default)]
    loops: bool,
}

static TUNES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let scores: BTreeMap<String, Score> =
        toml::from_str(include_str!("../../resources/sound/scores.toml")).expect("the bundled scores are valid");
    scores.into_iter().filter(|(_, score)| score.loops).map(|(name, _)| name).collect()
});

/// The tune with a name, in any letter case.
pub fn tune(typed: &str) -> Result<&'static str, Problem> {
    let found = TUNES.iter().find(|name| name.eq_ignore_ascii_case(typed.trim()));
    found.map(String::as_str).ok_or_else(|| Problem::Ignored(Box::new(Problem::unknown(typed, TUNES.iter()))))
}
