//! The columns that say the same thing in English and in Japanese.

use foldhash::HashMap;

use super::columns;
use super::heading::{Heading, LanguageTag};
use crate::language::{Language, Name};
use crate::map::cells::{is_placeholder, looks_like_words};
use crate::map::table::{Column, Table};

/// A column with the columns that translate it, such as `name` with `name_en`.
#[derive(Clone, Copy)]
pub struct Translated<'a> {
    pub given: &'a Column,
    english: Option<&'a Column>,
    japanese: Option<&'a Column>,
}

impl Table {
    /// The other columns whose headings differ from this one's only in language.
    fn counterparts<'a>(&'a self, column: &'a Column) -> impl Iterator<Item = (LanguageTag, &'a Column)> {
        let own = Heading::new(&column.name);
        let (subject, tag) = (own.subject(), own.language());
        self.columns.iter().filter_map(move |other| {
            let heading = Heading::new(&other.name);
            (heading.language() != tag && heading.subject() == subject).then(|| (heading.language(), other))
        })
    }

    /// Whether a column only translates one that has no language in its heading, or a Japanese one.
    pub fn is_translation(&self, column: &Column) -> bool {
        let LanguageTag::Supported(language) = Heading::new(&column.name).language() else { return false };
        let is_english = language == Language::English;
        self.counterparts(column)
            .any(|(tag, _)| tag == LanguageTag::Untagged || is_english && tag != LanguageTag::Other)
    }

    /// A column with the translations that headings point to.
    pub fn translated<'a>(&'a self, given: &'a Column) -> Translated<'a> {
        let [english, japanese] = Language::ALL.map(|language| {
            self.counterparts(given).find(|&(tag, _)| tag == LanguageTag::Supported(language)).map(|(_, column)| column)
        });
        Translated { given, english, japanese }
    }

    /// A column of names, or its counterpart if it is in a language that the game does not have.
    pub fn readable<'a>(&'a self, names: &'a Column, rows: &[usize]) -> &'a Column {
        if Heading::new(&names.name).language() != LanguageTag::Other {
            return names;
        }
        let filled = names.share(rows, looks_like_words);
        let counterparts = self
            .counterparts(names)
            .filter(|(_, counterpart)| counterpart.share(rows, looks_like_words) >= 0.9 * filled);
        let wanted = [LanguageTag::Untagged, LanguageTag::Supported(Language::English)];
        let ranked = counterparts
            .filter_map(|(tag, counterpart)| Some((wanted.iter().position(|&own| own == tag)?, counterpart)));
        ranked.min_by_key(|&(rank, _)| rank).map_or(names, |(_, counterpart)| counterpart)
    }

    /// A column of names with its translations, also those that are told by their script and not by a heading.
    pub fn translated_names<'a>(&'a self, given: &'a Column, rows: &[usize]) -> Translated<'a> {
        let headed = self.translated(given);
        let rows = &rows[..rows.len().min(Column::SAMPLE)];
        let alike = |is_in_language: &dyn Fn(&Column) -> bool| {
            self.columns.iter().find(|other| {
                !std::ptr::eq(*other, given)
                    && !Heading::new(&other.name).is_personal()
                    && is_in_language(other)
                    && names_the_same_places(given, other, rows)
            })
        };
        let is_marked_english =
            |other: &Column| Heading::new(&other.name).language() == LanguageTag::Supported(Language::English);
        let is_foreign = given.share(rows, is_latin) < 0.5;
        let is_english = |other: &Column| {
            (is_marked_english(other) || is_foreign && columns::is_headed_as_name(other))
                && other.share(rows, is_latin) > 0.9
        };
        let has_other_letters = given.share(rows, |cell| looks_like_words(cell) && !is_latin(cell)) > 0.0;
        let is_japanese = |column: &Column| column.share(rows, is_japanese_place) > 0.5;
        Translated {
            given,
            english: headed.english.or_else(|| alike(&is_english).filter(|_| has_other_letters)),
            japanese: headed.japanese.or_else(|| alike(&is_japanese).filter(|_| !is_foreign)),
        }
    }
}

/// Whether a cell is words in Latin letters, accented or not.
fn is_latin(cell: &str) -> bool {
    looks_like_words(cell)
        && cell.chars().filter(|c| c.is_alphabetic()).all(|c| matches!(c, 'A'..='\u{2ff}' | 'Ḁ'..='ỿ'))
}

/// Whether a cell has kana, or ends as the name of a Japanese prefecture or municipality does.
pub fn is_japanese_place(cell: &str) -> bool {
    cell.contains(|c| matches!(c, 'ぁ'..='ヿ'))
        || cell.ends_with(['都', '道', '府', '県', '市', '区', '町', '村', '郡', '目'])
}

/// Whether each value of one column nearly always goes with one value of the other.
fn names_the_same_places(one: &Column, other: &Column, rows: &[usize]) -> bool {
    let decides = |one: &Column, other: &Column| {
        let mut first = HashMap::default();
        let agreeing = rows.iter().filter(|&&row| {
            is_placeholder(other.cell(row)) || *first.entry(one.cell(row)).or_insert(other.cell(row)) == other.cell(row)
        });
        agreeing.count() * 10 >= rows.len() * 9
    };
    decides(one, other) && decides(other, one)
}

impl<'a> Translated<'a> {
    pub fn name(&self, row: usize) -> Name {
        let cell = |column: Option<&Column>| {
            column.map(|column| column.cell(row)).filter(|cell| !is_placeholder(cell)).map(String::from)
        };
        let [english, japanese] = [self.english, self.japanese].map(cell);
        let given = cell(Some(self.given)).or_else(|| english.clone()).or_else(|| japanese.clone());
        Name { given: given.unwrap_or_default(), english, japanese }
    }

    /// The cell for a reader of `language`, or the given one.
    pub fn cell(&self, row: usize, language: Option<Language>) -> &'a str {
        let column =
            language.and_then(|language| if language == Language::English { self.english } else { self.japanese });
        column.map(|column| column.cell(row)).filter(|cell| !cell.is_empty()).unwrap_or(self.given.cell(row))
    }
}
