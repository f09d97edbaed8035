//! Contestants' strengths: whole numbers for the engine, and figures in their table's own unit for the viewer.

use serde::{Deserialize, Serialize};

use crate::language::{Language, Name};

/// The strongest contestant counts at least this much, so that the smallest share of a region is exact enough.
const RESOLUTION: f64 = 1e9;

/// What contestants' strengths are counted in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    /// What it is called, such as "fans".
    pub name: Name,
    /// The engine counts ten to this power for one of it.
    decimals: u8,
}

impl Unit {
    /// The figures that a table may give.
    pub const RANGE: std::ops::RangeInclusive<f64> = 1e-6..=1e11;
    /// The figure of each contestant, if its table gives none.
    pub const EQUAL: f64 = 100.0;

    /// The unit for figures of which this is the largest.
    pub fn new(name: Name, largest: f64) -> Self {
        let decimals = (0..18).find(|&decimals| largest * scale(decimals) >= RESOLUTION).unwrap_or(18);
        Self { name, decimals }
    }

    /// A figure as the engine counts it.
    pub fn count(&self, figure: f64) -> u64 {
        ((figure * scale(self.decimals)).round() as u64).max(1)
    }

    /// What the engine's count comes to in this unit.
    pub fn figure(&self, count: u64) -> f64 {
        count as f64 / scale(self.decimals)
    }

    /// The same in three or four digits, for a narrow column.
    pub fn compact(&self, count: u64, language: Language) -> String {
        let figure = self.figure(count);
        if figure >= 99.95 || count == 0 {
            return language.compact(figure.round() as u64);
        }
        let decimals = (2.0 - figure.log10().floor()).min(6.0) as usize;
        format!("{figure:.decimals$}").trim_end_matches('0').trim_end_matches('.').into()
    }
}

fn scale(decimals: u8) -> f64 {
    (0..decimals).fold(1.0, |scale, _| scale * 10.0)
}

/// A strength in so many parts that differ by at most one and add up to it.
pub fn shares(strength: u64, parts: usize) -> impl Iterator<Item = u64> {
    let parts = parts as u64;
    (0..parts).map(move |part| strength / parts + u64::from(part < strength % parts))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_reads_back_as_its_table_gave_it() {
        for (figure, shown) in [(4.5, "4.5"), (100.0, "100"), (10.0, "10"), (0.025, "0.025"), (60_361.0, "60.4k")] {
            let unit = Unit::new(Name::new("fans"), figure * 3.0);
            let total = shares(unit.count(figure), 97).sum();
            assert_eq!(unit.compact(total, Language::English), shown);
        }
    }
}
