//! A list whose items change from turn to turn, kept as its changes.

use serde::Serialize;

#[derive(Serialize)]
#[serde(transparent)]
pub struct Changes<T> {
    /// In order, each with its turn and its place in the list.
    changes: Vec<(u32, usize, T)>,
    /// For each place, which change was its latest.
    #[serde(skip)]
    latest: Vec<Option<usize>>,
}

impl<T> Default for Changes<T> {
    fn default() -> Self {
        Self { changes: Vec::new(), latest: Vec::new() }
    }
}

impl<T: PartialEq> Changes<T> {
    /// Notes what a place holds after a turn, unless it did so already.
    pub fn set(&mut self, turn: u32, place: usize, value: T) {
        self.latest.resize(self.latest.len().max(place + 1), None);
        if self.latest[place].is_none_or(|latest| self.changes[latest].2 != value) {
            self.latest[place] = Some(self.changes.len());
            self.changes.push((turn, place, value));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_is_kept() {
        let mut changes = Changes::default();
        for (turn, place, value) in [(0, 2, 'a'), (0, 0, 'a'), (1, 2, 'a'), (2, 2, 'b'), (3, 2, 'a')] {
            changes.set(turn, place, value);
        }
        assert_eq!(serde_json::to_string(&changes).unwrap(), r#"[[0,2,"a"],[0,0,"a"],[2,2,"b"],[3,2,"a"]]"#);
    }
}
