//! The seed, as it is typed.

use crate::language::say;
use crate::window::shared::Shared;
use crate::window::widgets;

/// The seed that is typed, if any is, or else what is wrong with it.
pub fn parse(typed: &str, shared: &Shared) -> Result<Option<u64>, String> {
    if typed.trim().is_empty() {
        return Ok(None);
    }
    widgets::typed_number(typed).map(Some).ok_or_else(|| say!(shared.language, "rules-seed-wrong", most = u64::MAX))
}
