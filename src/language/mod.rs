//! Japanese and English. Every sentence that the game shows is in `resources/text`, as Fluent.

mod lists;
mod name;
mod numbers;
mod problem;
mod text;
mod translation;

pub use name::Name;
pub(crate) use numbers::{grouped, percent};
pub use problem::Problem;
pub(crate) use text::{closest, digit_runs, fold, index_of_typed, normalised, plain};
pub use translation::{Language, Phrase};
pub(crate) use translation::{error_from_phrase, say};
