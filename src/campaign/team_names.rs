//! Which team a name in a scenario means. Signs count, so A+ is not A-, nor one emoji another.

use unicode_normalization::UnicodeNormalization;

use crate::language::Name;
use crate::map::best_matches;
use crate::teams::TeamId;

/// Text without its case and width.
fn tidy(text: &str) -> String {
    text.trim().nfkc().flat_map(char::to_lowercase).collect()
}

/// The signs before a name's first letter and after its last, other than those of `Co.` and `Korea (South)`.
fn signs(name: &str) -> String {
    let is_sign = |c: &char| !c.is_alphanumeric();
    let name = tidy(name);
    let ends = name.chars().take_while(is_sign).chain(name.chars().rev().take_while(is_sign));
    ends.filter(|c| !". )".contains(*c)).collect()
}

/// The team that has just this name, or else the one among the first `loose` that matches it as a place's name would.
pub fn find(names: &[Name], typed: &str, loose: usize) -> Option<TeamId> {
    let (wanted, wanted_signs) = (tidy(typed), signs(typed));
    let exact = names.iter().position(|name| name.forms().any(|form| tidy(form) == wanted));
    let alike = names.iter().take(loose).map(|name| name.forms().filter(|form| signs(form) == wanted_signs));
    exact.or_else(|| best_matches(typed, alike).first().copied()).map(|index| TeamId(index as u32))
}
