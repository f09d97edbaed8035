//! Why a command ends with something other than success.

use std::io;

use crate::language::Phrase;

/// Why a command ends with something other than success.
pub enum Failure {
    /// Something that the user supplied is wrong.
    Input(Box<dyn Phrase>),
    /// The arguments contradict each other.
    Usage(String),
    /// Standard output could not be written.
    Output(io::Error),
    /// There was no turn left to play.
    WarIsOver,
    /// Ctrl-C.
    Interrupted,
}

impl<P: Phrase + 'static> From<P> for Failure {
    fn from(fault: P) -> Self {
        Self::Input(Box::new(fault))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
