//! Which files of a folder or an archive may be maps, and what `--layer` calls them.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::files::{Files, stem};
use crate::language::plain;
use crate::map::Fault;
use crate::storage::extension;

/// The extensions that a map may have, with that of a scenario.
pub const EXTENSIONS: &[&str] = &[
    "zip",
    "shp",
    "geojson",
    "topojson",
    "json",
    "geojsonl",
    "geojsons",
    "geojsonseq",
    "ndjson",
    "jsonl",
    "js",
    "kml",
    "kmz",
    "gpkg",
    "fgb",
    "csv",
    "tsv",
    "svg",
    "svgz",
    "gz",
    "toml",
];

/// The order in which files are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Rank {
    Shapefile,
    Json,
    Zip,
    OtherMap,
    /// This and the rest are more often something else.
    Table,
    Picture,
    Unknown,
}

impl Rank {
    fn of(file: &str) -> Option<Self> {
        Some(match extension(file).as_str() {
            "shp" => Self::Shapefile,
            "geojson" | "topojson" | "json" => Self::Json,
            "zip" => Self::Zip,
            "csv" | "tsv" => Self::Table,
            "svg" | "svgz" => Self::Picture,
            "gz" => return Self::of(stem(file)).map(|inner| inner.max(Self::OtherMap)),
            "js" | "txt" | "xml" | "" => Self::Unknown,
            "toml" => return None,
            other => return EXTENSIONS.contains(&other).then_some(Self::OtherMap),
        })
    }

    /// Files of one class that have the same bare name are called by their paths. Shapefiles and JSON are one class.
    fn class(self) -> Self {
        self.max(Self::Json)
    }
}

pub struct Candidate<'a> {
    pub file: &'a str,
    /// Its bare name, unless another has the same.
    pub layer: String,
    rank: Rank,
}

impl Candidate<'_> {
    /// Whether it is worth offering beside the file that was read.
    pub fn is_peer_of(&self, chosen: &Self) -> bool {
        self.rank <= chosen.rank.max(Rank::OtherMap) && (self.rank < Rank::Table || self.rank == chosen.rank)
    }
}

/// A file's name without its folders and its extension.
fn bare(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    stem(name.strip_suffix(".gz").unwrap_or(name))
}

/// The files that may be maps, likeliest first: by format, and then large before small.
pub fn list(files: &Files) -> Vec<Candidate<'_>> {
    let mut ranked: Vec<(Rank, Reverse<u64>, &str)> = match files.chosen() {
        Some(file) => vec![(Rank::OtherMap, Reverse(0), file)],
        None => files.sizes().filter_map(|(file, size)| Some((Rank::of(file)?, Reverse(size), file))).collect(),
    };
    ranked.sort_unstable();
    // For each name, the likeliest class that has it and how many of that class do.
    let mut owners = HashMap::default();
    for (rank, _, file) in &ranked {
        let (class, count) = owners.entry(bare(file)).or_insert((rank.class(), 0));
        *count += usize::from(*class == rank.class());
    }
    let candidates = ranked.into_iter().map(|(rank, _, file)| {
        let name = if owners[bare(file)] == (rank.class(), 1) { bare(file) } else { file };
        Candidate { file, layer: plain(name).into_owned(), rank }
    });
    candidates.collect()
}

/// Why none of the files is a map.
pub fn what_is_missing(files: &Files) -> Fault {
    let lone_table = files.sizes().find(|(file, _)| extension(file) == "dbf" && files.beside(file, "shp").is_none());
    lone_table.map_or(Fault::NotAMap, |(file, _)| Fault::MissingPart(format!("{}.shp", stem(file))))
}
