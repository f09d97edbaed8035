//! Numbers and dates as readers of each language write them.

use num_format::{Locale, ToFormattedString};

use super::Language;

/// A whole number with its thousands marked: 1,973,395.
pub fn grouped(number: impl ToFormattedString) -> String {
    number.to_formatted_string(&Locale::en)
}

/// A chance as a whole percentage. Only what is certain reads 0% or 100%.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".into(),
        100.0 if chance < 1.0 => ">99%".into(),
        whole => format!("{whole}%"),
    }
}

impl Language {
    /// A day in full: 19 November 2011 or 2011年11月19日.
    pub(crate) fn date(self, date: jiff::civil::Date) -> String {
        let format = match self {
            Self::English => "%-d %B %Y",
            Self::Japanese => "%Y年%-m月%-d日",
        };
        date.strftime(format).to_string()
    }

    /// A number in three or four figures, for a narrow column: 1.97M or 197万.
    pub(crate) fn compact(self, number: u64) -> String {
        let units: &[(f64, &str)] = match self {
            Self::English => &[(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")],
            Self::Japanese => &[(1e12, "兆"), (1e8, "億"), (1e4, "万")],
        };
        match units.iter().find(|(size, _)| number >= 10_000 && number as f64 >= size * 0.9995) {
            None => grouped(number),
            Some((size, unit)) => {
                let amount = number as f64 / size;
                let decimals = usize::from(amount < 99.95) + usize::from(amount < 9.995);
                format!("{amount:.decimals$}{unit}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compact_numbers_use_each_languages_units() {
        let english = [706, 9_999, 82_383, 999_990, 1_973_395].map(|n| Language::English.compact(n));
        assert_eq!(english, ["706", "9,999", "82.4k", "1.00M", "1.97M"]);
        assert_eq!(Language::Japanese.compact(1_973_395), "197万");
        assert_eq!(Language::Japanese.compact(126_146_099), "1.26億");
    }

    #[test]
    fn a_slim_chance_never_reads_as_none() {
        assert_eq!([0.0, 0.001, 0.34, 0.999, 1.0].map(percent), ["0%", "<1%", "34%", ">99%", "100%"]);
    }
}
