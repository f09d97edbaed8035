//! A board as a text file: the SLGBase format, with teams, relations and objectives added. `docs/tactics.md` lists
//! the keys.

mod comment;
mod forgotten_teams;
mod line;
mod read;
mod write;
