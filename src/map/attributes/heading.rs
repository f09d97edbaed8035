//! What a column's heading says about it: `WARD_NO` is a number, and `ADM2_EN` is English.

use crate::language::{Language, fold};

const NAMES: &[&str] = &["name", "nam", "nm", "nom", "nombre", "nome", "naam", "navn", "namn", "nazwa", "nama"];
const NUMBERS: &[&str] = &["no", "num", "number", "nr", "nro", "numero", "n"];
/// Kinds of region that usually go by number.
const NUMBERED_REGIONS: &[&str] = &[
    "ward", "district", "zone", "precinct", "tract", "block", "sector", "division", "beat", "unit", "circle", "booth",
    "plot", "parcel",
];
/// People who serve a region or edited its record, and ways to reach them.
const PEOPLE: &[&str] = &[
    "officer",
    "official",
    "councillor",
    "councilor",
    "councilman",
    "councilmem",
    "councilmember",
    "cllr",
    "corporator",
    "mayor",
    "member",
    "rep",
    "representative",
    "represent",
    "mp",
    "mla",
    "alderman",
    "alderperson",
    "incumbent",
    "chair",
    "chairman",
    "president",
    "commissioner",
    "supervisor",
    "senator",
    "governor",
    "deputy",
    "delegate",
    "trustee",
    "candidate",
    "winner",
    "party",
    "leader",
    "head",
    "chief",
    "engineer",
    "inspector",
    "manager",
    "agent",
    "contact",
    "person",
    "owner",
    "editor",
    "user",
    "author",
    "creator",
    "surveyor",
    "first",
    "last",
    "surname",
    "maire",
    "alcalde",
    "sindaco",
    "prefeito",
    "burgermeister",
    "phone",
    "telephone",
    "tel",
    "mobile",
    "fax",
    "email",
    "mail",
    "address",
    "website",
];
const PEOPLE_IN_JAPANESE: &[&str] = &["氏名", "担当", "首長", "市長", "町長", "区長", "知事", "議員", "電話", "住所"];
const ENGLISH: &[&str] = &["en", "eng", "english", "latn", "latin", "roman", "romaji"];
const JAPANESE: &[&str] = &["ja", "jp", "jpn", "japanese", "kanji"];
/// `nl` is also GADM's mark for a name in the native language.
const OTHER_LANGUAGES: &[&str] = &[
    "am", "ar", "bn", "bg", "cn", "chi", "cy", "de", "el", "es", "fa", "fr", "he", "hi", "hy", "id", "it", "ka", "kh",
    "km", "ko", "kor", "kr", "lo", "mm", "mn", "my", "ne", "nl", "pl", "pt", "ru", "rus", "si", "sv", "ta", "th",
    "tha", "tr", "ua", "uk", "ur", "vi", "zh", "zht", "local", "native",
];

/// The language that a heading is marked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LanguageTag {
    Untagged,
    Supported(Language),
    Other,
}

/// A heading as lower-case words.
pub struct Heading(Vec<String>);

impl Heading {
    /// Words end at signs, digits and capitals, and before an ending that is often run on, as in `TOWNENG`.
    pub fn new(heading: &str) -> Self {
        let letters: Vec<char> = heading.chars().collect();
        let goes_on = |a: &char, b: &char| {
            a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
                || a.is_numeric() && b.is_numeric()
        };
        let words = letters.chunk_by(goes_on).map(|word| fold(&word.iter().collect::<String>()));
        Self(words.filter(|word| !word.is_empty()).flat_map(split_ending).collect())
    }

    fn has(&self, words: &[&str]) -> bool {
        self.0.iter().any(|word| words.contains(&word.as_str()))
    }

    /// Whether it is about a person rather than a place.
    pub fn is_personal(&self) -> bool {
        self.has(PEOPLE) || self.0.iter().any(|word| PEOPLE_IN_JAPANESE.iter().any(|person| word.contains(person)))
    }

    /// Whether it heads the numbers of things, as `WARD_NO` and `District` do and `NO_OF_SEATS` does not.
    pub fn is_number(&self) -> bool {
        self.0.last().is_some_and(|word| NUMBERS.contains(&word.as_str())) || self.numbered_region().is_some()
    }

    /// The kind of region whose numbers or codes it heads: `ward` for `WARD_NO`.
    pub fn numbered_region(&self) -> Option<&'static str> {
        let is_number = |word: &&String| NUMBERS.contains(&word.as_str()) || ["id", "code"].contains(&word.as_str());
        let mut rest = self.0.iter().filter(|word| !is_number(word) && !word.starts_with(char::is_numeric));
        let last = rest.next_back()?;
        NUMBERED_REGIONS.iter().copied().find(|kind| kind == last)
    }

    pub fn language(&self) -> LanguageTag {
        if self.has(ENGLISH) {
            LanguageTag::Supported(Language::English)
        } else if self.has(JAPANESE) {
            LanguageTag::Supported(Language::Japanese)
        } else if self.0.len() > 1 && self.has(OTHER_LANGUAGES) {
            LanguageTag::Other
        } else {
            LanguageTag::Untagged
        }
    }

    /// What is left without the language and the word for "name". Translations of a column have the same.
    pub fn subject(&self) -> String {
        let is_subject = |word: &&String| {
            [NAMES, ENGLISH, JAPANESE, OTHER_LANGUAGES].iter().all(|words| !words.contains(&word.as_str()))
        };
        self.0.iter().filter(is_subject).map(String::as_str).collect()
    }
}

fn split_ending(word: String) -> Vec<String> {
    let stem_before = |ending: &'static str| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() > 1)?;
        let is_known = NUMBERED_REGIONS.contains(&stem) || PEOPLE.contains(&stem) || NAMES.contains(&stem);
        (is_known || ["name", "eng"].contains(&ending) && word != "surname").then(|| vec![stem.into(), ending.into()])
    };
    ["name", "eng", "number", "num", "no", "id", "nm", "en", "ja", "jp"]
        .into_iter()
        .find_map(stem_before)
        .unwrap_or(vec![word])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_persons_column_is_told_from_a_places() {
        let is_personal = |heading| Heading::new(heading).is_personal();
        assert!(["officer_name", "REPNAME", "councilMember", "PHONE_NO", "担当者名"].into_iter().all(is_personal));
        assert!(!["Governorate", "NAME_1", "Republic", "headland"].into_iter().any(is_personal));
    }

    #[test]
    fn a_number_is_told_from_a_count() {
        let kinds = ["WARD_NO", "wardno", "CouncilDistrict", "Ward2021", "AC_NO", "WARD_POP"]
            .map(|heading| Heading::new(heading).numbered_region());
        assert_eq!(kinds, [Some("ward"), Some("ward"), Some("district"), Some("ward"), None, None]);
        assert!(Heading::new("AC_NO").is_number() && !Heading::new("NO_OF_SEATS").is_number());
    }

    #[test]
    fn translations_have_one_subject() {
        for [one, other] in
            [["TOWNNAME", "TOWNENG"], ["SIG_KOR_NM", "SIG_ENG_NM"], ["name", "name:en"], ["NL_NAME_1", "NAME_1"]]
        {
            assert_eq!(Heading::new(one).subject(), Heading::new(other).subject());
            assert_ne!(Heading::new(one).language(), Heading::new(other).language());
        }
        assert_ne!(Heading::new("ADM1_EN").subject(), Heading::new("ADM2_EN").subject());
    }
}
