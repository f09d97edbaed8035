//! Finding the name, id and population columns from what their cells and headers look like.

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::heading::Heading;
use super::population_column::is_about_people;
use crate::language::fold;
use crate::map::cells::{is_placeholder, looks_like_words, mentions};
use crate::map::table::Column;

const NAME_WORDS: &[&str] = &[
    "name",
    "nam",
    "nom",
    "nombre",
    "nome",
    "naam",
    "navn",
    "namn",
    "nazwa",
    "nm",
    "nama",
    "名",
    "이름",
    "명",
    "название",
];
const NOT_NAME_WORDS: &[&str] =
    &["type", "code", "abbr", "note", "desc", "source", "url", "alt", "comment", "kana", "id", "formal", "sort"];
const ID_WORDS: &[&str] =
    &["id", "code", "cod", "cd", "key", "fips", "geoid", "iso", "insee", "ags", "コード", "番号", "代码", "코드"];
/// Numbers that GIS programs give to rows. They say nothing about which region a row belongs to.
const ROW_NUMBERS: &[&str] = &[
    "fid",
    "objectid",
    "objectid1",
    "ogcfid",
    "gid",
    "oid",
    "cartodbid",
    "index",
    "rowid",
    "objid",
    "globalid",
    "uuid",
    "guid",
    "polygonid",
    "polyid",
    "partid",
    "partno",
    "featureid",
    "shapeid",
];
/// Words that come before a person's name.
const TITLES: &[&str] = &["mr", "mrs", "ms", "miss", "dr", "smt", "shri", "hon", "cllr", "councillor", "rep", "sen"];
const MEASURE_WORDS: &[&str] = &["area", "leng", "perim", "aland", "awater", "lat", "lon", "year", "date", "面積"];

/// How many different values some rows have, not counting placeholders.
pub fn distinct(column: &Column, rows: &[usize]) -> usize {
    rows.iter().map(|&row| column.cell(row)).filter(|cell| !is_placeholder(cell)).collect::<HashSet<_>>().len()
}

/// The best of some scored columns, and of equals the first.
fn best<'a>(scored: impl IntoIterator<Item = (&'a Column, f64)>) -> Option<&'a Column> {
    scored.into_iter().reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(column, _)| column)
}

pub fn is_headed_as_name(column: &Column) -> bool {
    mentions(&column.name, NAME_WORDS) && !mentions(&column.name, NOT_NAME_WORDS)
}

/// Whether a column is about people who serve the regions, and so neither names nor identifies them.
pub fn is_personal(column: &Column, rows: &[usize]) -> bool {
    let has_title = |cell: &str| cell.split_once([' ', '.']).is_some_and(|(word, _)| TITLES.contains(&&*fold(word)));
    Heading::new(&column.name).is_personal() || column.share(rows, has_title) > 0.5
}

/// The column of words that tells most rows apart. With an `id`, it must not vary within one.
pub fn name<'a>(columns: &'a [Column], rows: &[usize], id: Option<&Column>) -> Option<&'a Column> {
    let is_name = |cell: &str, is_headed| looks_like_words(cell) || is_headed && !is_placeholder(cell);
    let candidates: Vec<(&Column, f64, usize)> = columns
        .par_iter()
        .filter(|column| id.is_none_or(|id| clashing(id, column, rows).len() * 10 <= distinct(id, rows)))
        .map(|column| (column, is_headed_as_name(column)))
        .map(|(column, is_headed)| (column, column.share(rows, |cell| is_name(cell, is_headed))))
        .filter(|&(column, word_share)| word_share > 0.3 && !is_personal(column, rows) && !is_row_number(column))
        .map(|(column, word_share)| (column, word_share, distinct(column, rows)))
        .collect();
    let most = candidates.iter().map(|&(_, _, distinct)| distinct).max()?;
    best(candidates.into_iter().map(|(column, word_share, distinct)| {
        let header = match &column.name {
            name if NAME_WORDS.contains(&fold(name).as_str()) => 2.5,
            name if mentions(name, NOT_NAME_WORDS) => 0.4,
            _ if is_headed_as_name(column) => 2.0,
            _ => 1.0,
        };
        (column, header * word_share * distinct as f64 / most as f64)
    }))
}

/// The codes under which `other` has more than one value.
pub fn clashing<'a>(codes: &'a Column, other: &Column, rows: &[usize]) -> HashSet<&'a str> {
    let mut first = HashMap::with_capacity_and_hasher(rows.len(), Default::default());
    let pairs = rows.iter().map(|&row| (codes.cell(row), other.cell(row)));
    let pairs = pairs.filter(|(code, value)| !is_placeholder(code) && !value.is_empty());
    pairs.filter(|&(code, value)| *first.entry(code).or_insert(value) != value).map(|(code, _)| code).collect()
}

pub fn is_headed_as_id(column: &Column) -> bool {
    // A bare `gid` numbers rows, but `GID_2` is GADM's code for a region.
    mentions(&column.name, ID_WORDS) || mentions(&column.name, &["gid"]) && !is_row_number(column)
}

pub fn is_row_number(column: &Column) -> bool {
    ROW_NUMBERS.contains(&fold(&column.name).as_str())
}

/// Whether a column holds amounts, which differ between the records of one region.
pub fn is_amount(column: &Column, rows: &[usize]) -> bool {
    let has_fraction = |cell: &str| cell.contains('.') && cell.parse::<f64>().is_ok();
    let is_measure = mentions(&column.name, MEASURE_WORDS) && !is_headed_as_id(column);
    is_about_people(&column.name) || is_measure || column.share(rows, has_fraction) > 0.1
}

/// The columns of codes under which names do not vary, the best first. One that joins records is better.
pub fn ids<'a>(columns: &'a [Column], rows: &[usize], name: Option<&Column>) -> Vec<&'a Column> {
    let scored = columns.par_iter().filter_map(|column| {
        let heading = Heading::new(&column.name);
        // `NAME_ID` is a name in Indonesian.
        let is_headed = is_headed_as_id(column)
            && !(heading.subject().is_empty()
                && column.share(rows, looks_like_words) > 0.9
                && mentions(&column.name, NAME_WORDS));
        let is_numbered = heading.is_number();
        let is_name = name.is_some_and(|name| std::ptr::eq(name, column));
        let is_code = |cell: &str| {
            !is_placeholder(cell) && cell.is_ascii() && (is_headed || !looks_like_words(cell) && !cell.contains(' '))
        };
        let filled = column.share(rows, is_code);
        if is_name || filled < 0.4 || is_row_number(column) || is_amount(column, rows) || heading.is_personal() {
            return None;
        }
        let codes = distinct(column, rows);
        // One code with many names is a placeholder. Many such codes are no ids at all.
        let clashes = name.map(|name| clashing(column, name, rows)).unwrap_or_default();
        let unclashing = column.share(rows, |cell| is_code(cell) && !clashes.contains(cell));
        let tells_apart = name.is_some()
            || codes as f64 >= filled * rows.len() as f64 * if is_headed || is_numbered { 0.5 } else { 0.99 };
        let width = column.cell(rows[rows.len() / 2]).len();
        let is_one_width = column.share(rows, |cell| cell.len() == width) > 0.9 * filled;
        if clashes.len() > 1 + codes / 100
            || unclashing < 0.4
            || !tells_apart
            || !(is_headed || is_numbered || is_one_width)
        {
            return None;
        }
        let coded =
            rows.iter().filter(|&&row| !is_placeholder(column.cell(row)) && !clashes.contains(column.cell(row)));
        let joins_records = name.is_some() && codes - clashes.len() < coded.count();
        let bonus = |earned: bool, worth: f64| if earned { worth } else { 0.0 };
        Some((
            column,
            4.0 * unclashing
                + bonus(is_headed, 0.5)
                + bonus(is_one_width || is_headed, 0.2)
                + bonus(heading.numbered_region().is_some() && !is_headed, 0.3)
                + bonus(!column.is_numeric, 0.1)
                + bonus(joins_records, 0.7),
        ))
    });
    let mut scored: Vec<(&Column, f64)> = scored.collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored.into_iter().map(|(column, _)| column).collect()
}

/// Every column of codes that tells nearly all of these rows apart, such as a country's several ISO codes.
pub fn other_codes<'a>(columns: &'a [Column], rows: &[usize]) -> impl Iterator<Item = &'a Column> {
    let is_codes = |column: &&Column| {
        !is_row_number(column) && !is_amount(column, rows) && column.share(rows, looks_like_words) < 0.5
    };
    columns.iter().filter(is_codes).filter(|column| distinct(column, rows) * 10 >= rows.len() * 9)
}
