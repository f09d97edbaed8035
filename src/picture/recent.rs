//! The last few results of a slow function, for the frames that ask for them again.

use std::sync::{Arc, Mutex, PoisonError};

/// Two keyframes are in use at a time, and the next is about to be.
const KEPT: usize = 3;

/// Results by a key that only the same ingredients give.
pub struct Recent<T>(Mutex<Vec<(u64, Arc<T>)>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Recent<T> {
    /// The result with a key. Other threads do not wait while it is being made.
    pub fn get(&self, key: u64, make: impl FnOnce() -> T) -> Arc<T> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().iter().find(|(own, _)| *own == key).map(|(_, result)| result.clone());
        known.unwrap_or_else(|| {
            let result = Arc::new(make());
            let mut kept = kept();
            kept.insert(0, (key, result.clone()));
            kept.truncate(KEPT);
            result
        })
    }
}
