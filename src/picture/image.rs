//! Pixels that a painter copies or stretches.

use std::hash::{BuildHasher, Hash};

use glam::IVec2;

/// An image with straight alpha.
#[derive(Debug)]
pub struct Image {
    /// A number that only the same image has, so that a painter can keep its own copy.
    pub key: u64,
    /// Its width and height.
    pub size: IVec2,
    /// Its rows, from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// The key of an image that is made from these things alone.
pub fn key(ingredients: impl Hash) -> u64 {
    foldhash::quality::FixedState::default().hash_one(ingredients)
}
