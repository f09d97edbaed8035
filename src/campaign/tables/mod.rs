//! Tables of contestants and of results, as people publish and save them.
//!
//! A [`TableSource`] gives sheets of cells, `headed` finds the header and which column has which [`Role`], and
//! `contestants` and `results` read the rows.

mod contestant_columns;
mod contestants;
mod dates;
mod degrees;
mod headed;
#[cfg(feature = "window")]
mod kind;
mod note;
mod places;
mod results;
mod role;
mod scores;
mod source;
mod strengths;
#[cfg(test)]
mod tests;
mod weeks;

pub use contestants::{Contestant, ContestantTable};
pub use dates::parse as parse_date;
#[cfg(feature = "window")]
pub use kind::TableKind;
pub use note::TableNote;
pub use results::ResultTable;
pub use role::{ChosenColumns, Role};
pub use source::TableSource;
