//! How a player's lines were cleared.

use crate::engine::{Lock, Spin};

/// How often each kind of clear came in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Clears {
    pub singles: u32,
    pub doubles: u32,
    pub triples: u32,
    pub quads: u32,
    /// Clears by a spin, of any number of rows. They count as nothing else.
    pub spins: u32,
    pub longest_combo: u32,
}

impl Clears {
    pub(super) fn of(locks: &[Lock]) -> Clears {
        let mut clears = Clears::default();
        for Lock { clear, .. } in locks {
            let count = match clear.lines {
                0 => continue,
                _ if clear.spin != Spin::None => &mut clears.spins,
                1 => &mut clears.singles,
                2 => &mut clears.doubles,
                3 => &mut clears.triples,
                _ => &mut clears.quads,
            };
            *count += 1;
            clears.longest_combo = clears.longest_combo.max(clear.combo.unwrap_or(0));
        }
        clears
    }
}
