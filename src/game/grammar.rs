//! What English asks of names in a sentence: "Sapporo routs" but "Jets rout", and "the" before some countries.

use crate::language::{Language, Name};

/// The titles of the bundled maps that take "the".
const TAKE_THE: [&str; 19] = [
    "Australian Indian Ocean Territories",
    "Bahamas",
    "Central African Republic",
    "Comoros",
    "Congo",
    "Dominican Republic",
    "Gambia",
    "Maldives",
    "Marshall Islands",
    "Netherlands",
    "Northern Mariana Islands",
    "Philippines",
    "Seychelles",
    "Solomon Islands",
    "Turks and Caicos Islands",
    "US Virgin Islands",
    "United Arab Emirates",
    "United Kingdom",
    "United States",
];

/// Like `say!`, for a sentence about the realms of a cursor. `show.ftl` has the words that depend on their number.
macro_rules! tell {
    ($cursor:expr, $language:expr, $key:expr $(, $($values:tt)*)?) => {{
        let number = if $cursor.setup().has_plural_names() { "plural" } else { "singular" };
        $crate::language::say!($language, $key, number = number $(, $($values)*)?)
    }};
}
pub(crate) use tell;

/// A map's title as it stands within a sentence: "Hokkaido", but "the United Kingdom".
pub fn with_article(title: &Name, language: Language) -> String {
    let title = title.get(language);
    if language == Language::English && TAKE_THE.contains(&title) { format!("the {title}") } else { title.into() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Bundled;

    #[test]
    fn some_countries_take_the_and_only_in_english() {
        let told = |title, language| with_article(&Name::new(title), language);
        assert_eq!(told("United Kingdom", Language::English), "the United Kingdom");
        assert_eq!(told("United Kingdom", Language::Japanese), "United Kingdom");
        assert_eq!(told("France", Language::English), "France");
    }

    #[test]
    fn every_title_that_takes_the_is_that_of_a_bundled_map() {
        let titles: Vec<Name> = Bundled::countries().map(|map| map.title).collect();
        for wanted in TAKE_THE {
            assert!(titles.iter().any(|title| title.get(Language::English) == wanted), "{wanted}");
        }
    }
}
