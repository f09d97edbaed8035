//! What a painter is given.

use super::land::Land;
use super::shape::Shape;

/// Everything that is seen at one instant, from the bottom up, measured in points. Under it all is the open sea.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    /// The map, if one is shown.
    pub land: Option<Land>,
    /// What lies over it.
    pub shapes: Vec<Shape>,
    /// In a show that is playing, so many of the first shapes are moving. They are placed between pixels, where
    /// the others snap to them.
    pub gliding: Option<usize>,
}
