//! Regions, their land borders and their sea links, and the way from a file to them.
//!
//! [`load()`] runs the stages in order: `read` turns a file into shapes and a table, `attributes`
//! finds which records make a region and what it is called, and `geometry` finds the borders,
//! projects the shapes and joins the islands.

mod adjacency;
mod attributes;
mod borders;
mod bounds;
mod bundled;
mod cells;
mod countries;
mod crop;
mod error;
mod filter;
mod geography;
mod geometry;
#[cfg(test)]
pub(crate) mod handmade;
mod inset;
mod limits;
mod load;
mod lookup;
mod model;
mod options;
mod parts;
mod progress;
mod read;
mod realms;
mod region;
mod report;
mod soundness;
mod table;
mod table_error;
mod units;

pub(crate) use attributes::Notation;
pub use borders::{BorderArc, Ring, SeaLink};
pub use bounds::Bounds;
pub use bundled::Bundled;
#[cfg(feature = "window")]
pub use bundled::Category;
pub(crate) use cells::{as_written, bare, best_matches, code_key, is_placeholder, looks_like_words, unqualified};
pub use error::{Fault, MapError};
pub use filter::Filter;
pub use geography::Location;
pub use limits::{MAX_BYTES, MAX_POPULATION, MAX_RECORDS};
pub use load::load;
pub use model::Map;
pub use options::MapOptions;
pub(crate) use parts::MapParts;
pub use progress::{Progress, Stage};
#[cfg(feature = "window")]
pub(crate) use read::{EXTENSIONS, mentions_polygon};
pub(crate) use read::{Sheet, delimited, sheets};
pub use realms::MapRealm;
pub use region::{Grouping, Region, RegionId};
pub use report::{FileNote, Note, PopulationNote, PopulationSource, Report};
pub(crate) use table::{Column, Table};
pub use table_error::TableFault;
