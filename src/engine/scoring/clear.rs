//! What goes into scoring a lock, and what comes out.

use crate::engine::spin::Spin;

/// The streaks that make the next clear worth more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chain {
    /// How many locks in a row have cleared something.
    pub clears: u32,
    /// How many clears in a row were quads or spins. Standard counts no further than 1.
    pub b2b: u32,
}

/// What a lock did to the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Landing {
    /// Rows cleared.
    pub lines: u32,
    /// How the piece got there.
    pub spin: Spin,
    /// Whether it emptied the board.
    pub perfect: bool,
    /// Whether any of the rows held garbage.
    pub cleared_garbage: bool,
}

impl Landing {
    /// Whether it is a quad or a spin, and so keeps back-to-back going.
    pub fn is_difficult(self) -> bool {
        self.lines >= 4 || self.spin != Spin::None
    }
}

/// The lines that a lock sends, before any cancelling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Attack {
    /// What a long back-to-back had stored, if this clear ended it.
    pub surge: u32,
    /// For the clear itself.
    pub main: u32,
    /// For a perfect clear, where that is an attack of its own.
    pub perfect: u32,
}

impl Attack {
    /// The separate attacks, in order. Each has its own hole. A surge goes in three.
    pub fn packets(self) -> impl Iterator<Item = u32> {
        let third = (self.surge + 1) / 3;
        let rest = self.surge - 2 * third;
        let packets = [third, third, rest, self.main, self.perfect];
        packets.into_iter().filter(|&lines| lines > 0)
    }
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
    /// Whether it got the back-to-back bonus.
    pub b2b: bool,
    /// Whether it emptied the board.
    pub perfect: bool,
    /// What it sends.
    pub sends: Attack,
    pub(super) points: u64,
}

impl Clear {
    /// Points at level 1.
    #[inline]
    pub fn points(&self) -> u64 {
        self.points
    }

    /// All the lines that it sends, before any cancelling.
    #[inline]
    pub fn attack(&self) -> u32 {
        self.sends.surge + self.sends.main + self.sends.perfect
    }
}

/// A table's entry for a number of rows. Past the table's end its last entry goes on, since a
/// typed board can clear more than four.
#[inline]
pub(super) fn pick<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}
