//! The frame of a dialog, and the dialogs that more than one scene has.

mod destination;
mod export;
mod great_war;
mod help;
mod load;
mod modal;
mod save;
mod settings;
mod status;

pub use destination::Destination;
pub use export::ExportAs;
pub use great_war::GreatWar;
pub use help::help;
pub use load::SaveList;
pub use modal::{confirm, show};
pub use save::SaveAs;
pub use settings::settings;
pub use status::{above_all, loading};
