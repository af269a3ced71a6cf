//! What the player's keyboard has printed on each key.

use super::key::Key;
use std::collections::HashMap;

/// A keyboard layout, as the system reports it. The default is the US one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    /// What each key types, in capitals, in the layout that is active.
    pub letters: HashMap<Key, char>,
    /// Version 1 of the settings named keys on Linux by the first layout, not by position.
    /// For each name that meant another place than it does now, this is that place.
    pub version_1_places: HashMap<Key, Key>,
}

impl Layout {
    /// What to print on a key's cap.
    pub fn label(&self, key: Key) -> String {
        match self.letters.get(&key) {
            Some(letter) => letter.to_string(),
            None => key.cap().to_owned(),
        }
    }
}
