//! What a lock is worth, in points and in lines sent.

use serde::{Deserialize, Serialize};

/// How a T was turned into its place.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Spin {
    /// It was not, or it is no T.
    #[default]
    None,
    /// Three corners are solid, but only one on the side it points to.
    Mini,
    /// Three corners are solid, both on the side it points to; or it took the fifth kick.
    Full,
}

/// The streaks that make the next clear worth more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chain {
    /// How many locks in a row have cleared something.
    pub clears: u32,
    /// Whether the last clear was a quad or a spin.
    pub b2b: bool,
}

/// What a lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    /// Rows cleared.
    pub lines: u32,
    /// How the piece got there.
    pub spin: Spin,
    /// 0 for the first clear in a row, 1 for the second; `None` if nothing cleared.
    pub combo: Option<u32>,
    /// Whether it is a quad or spin that follows another.
    pub b2b: bool,
    /// Whether it emptied the board.
    pub perfect: bool,
}

impl Chain {
    /// Counts a lock, and returns what it achieved.
    #[inline]
    pub fn lock(&mut self, lines: u32, spin: Spin, board_is_empty: bool) -> Clear {
        if lines == 0 {
            self.clears = 0;
            return Clear {
                spin,
                ..Clear::default()
            };
        }
        let difficult = lines >= 4 || spin != Spin::None;
        let (combo, b2b) = (Some(self.clears), difficult && self.b2b);
        *self = Chain {
            clears: self.clears.saturating_add(1),
            b2b: difficult,
        };
        Clear {
            lines,
            spin,
            combo,
            b2b,
            perfect: board_is_empty,
        }
    }
}

impl Clear {
    /// Points at level 1.
    #[inline]
    pub fn points(&self) -> u64 {
        let base = match self.spin {
            Spin::None => pick(&[0, 100, 300, 500, 800], self.lines),
            Spin::Mini => pick(&[100, 200, 400], self.lines),
            Spin::Full => pick(&[400, 800, 1200, 1600], self.lines),
        };
        let perfect = match self.perfect {
            true if self.b2b && self.lines >= 4 => 3200,
            true => pick(&[0, 800, 1200, 1800, 2000], self.lines),
            false => 0,
        };
        let base = if self.b2b { base * 3 / 2 } else { base };
        base + perfect + 50 * u64::from(self.combo.unwrap_or(0))
    }

    /// Lines sent, before any cancelling.
    #[inline]
    pub fn attack(&self) -> u32 {
        let Some(combo) = self.combo else { return 0 };
        if self.perfect {
            return 10;
        }
        let base = match self.spin {
            Spin::None => pick(&[0, 0, 1, 2, 4], self.lines),
            Spin::Mini => pick(&[0, 0, 1], self.lines),
            Spin::Full => pick(&[0, 2, 4, 6], self.lines),
        };
        base + u32::from(self.b2b) + pick(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], combo)
    }

    /// What players call it, such as "quad" or "spin double". Empty for a plain lock.
    pub fn name(&self) -> String {
        let spin = ["", "mini spin", "spin"][self.spin as usize];
        let rows = pick(&["", "single", "double", "triple", "quad"], self.lines);
        format!("{spin} {rows}").trim().to_owned()
    }
}

/// Past a table's end its last entry goes on. A typed board can clear more than four rows.
#[inline]
fn pick<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worth(locks: &[(u32, Spin)]) -> Vec<(u64, u32)> {
        let mut chain = Chain::default();
        let clears = locks
            .iter()
            .map(|&(lines, spin)| chain.lock(lines, spin, false));
        clears
            .map(|clear| (clear.points(), clear.attack()))
            .collect()
    }

    #[test]
    fn back_to_back_survives_a_lock_but_not_a_plain_clear() {
        let (quad, nothing, single) = ((4, Spin::None), (0, Spin::None), (1, Spin::None));
        assert_eq!(
            worth(&[
                quad,
                nothing,
                (2, Spin::Full),
                nothing,
                single,
                nothing,
                quad
            ]),
            [
                (800, 4),
                (0, 0),
                (1800, 5),
                (0, 0),
                (100, 0),
                (0, 0),
                (800, 4)
            ]
        );
    }

    #[test]
    fn combos_grow_and_level_off() {
        let sent: Vec<u32> = worth(&[(1, Spin::None); 14])
            .iter()
            .map(|worth| worth.1)
            .collect();
        assert_eq!(sent, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    }

    #[test]
    fn a_spin_without_rows_scores_but_sends_nothing() {
        assert_eq!(
            worth(&[(0, Spin::Full), (0, Spin::Mini)]),
            [(400, 0), (100, 0)]
        );
    }

    #[test]
    fn a_perfect_clear_sends_exactly_ten() {
        let clear = Chain {
            clears: 3,
            b2b: true,
        }
        .lock(4, Spin::None, true);
        assert_eq!((clear.points(), clear.attack()), (1200 + 150 + 3200, 10));
    }
}
