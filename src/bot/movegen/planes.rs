//! Sets of positions for all four facings, and how to move every position in them at once.

use super::lanes::Lanes;
use super::rows::{ALL, BITS, COLUMN, ROW};
use std::ops::{BitAnd, BitOr};

/// A movement that may differ for each facing, worked out as bit shifts.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Shift {
    left: [u64; 4],
    right: [u64; 4],
    /// How far the neighbouring words shift to supply the rows that cross over.
    from_below: [u64; 4],
    from_above: [u64; 4],
    /// The columns that did not wrap round a wall.
    kept: [u64; 4],
}

impl Shift {
    /// Moves each facing's positions by its own `(dx, dy)`.
    pub fn new(offsets: [(i32, i32); 4]) -> Shift {
        // Shifting by 63 leaves none of a word's 60 bits in range.
        let crossing = |bits: i32| if bits > 0 { BITS - bits as u64 } else { 63 };
        let bits = offsets.map(|(dx, dy)| 10 * dy + dx);
        Shift {
            left: bits.map(|bits| bits.max(0) as u64),
            right: bits.map(|bits| (-bits).max(0) as u64),
            from_below: bits.map(crossing),
            from_above: bits.map(|bits| crossing(-bits)),
            kept: offsets.map(|(dx, _)| COLUMN * ((ROW << dx.max(0) & ROW) >> (-dx).max(0))),
        }
    }
}

/// For each facing, a set of pivot positions in the lowest `6 × N` rows.
#[derive(Clone, Copy)]
pub struct Planes<L, const N: usize>(pub [L; N]);

/// Builds planes from an expression for each word. A closure might not be inlined.
macro_rules! each_word {
    ($word:ident => $value:expr) => {{
        let mut words = [L::load([0; 4]); N];
        let mut $word = 0;
        while $word < N {
            words[$word] = $value;
            $word += 1;
        }
        Planes(words)
    }};
}
pub(super) use each_word;

impl<L: Lanes, const N: usize> Planes<L, N> {
    #[inline(always)]
    pub fn empty() -> Self {
        Planes([L::load([0; 4]); N])
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for word in self.0 {
            any = any | word;
        }
        any.is_empty()
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        each_word!(i => self.0[i].without(other.0[i]))
    }

    /// The same positions, each in the next facing clockwise or counter-clockwise.
    #[inline(always)]
    pub fn turned(self, clockwise: bool) -> Self {
        each_word!(i => if clockwise { self.0[i].cw() } else { self.0[i].ccw() })
    }

    #[inline(always)]
    pub fn moved(self, shift: &Shift) -> Self {
        each_word!(i => {
            let mut word = self.0[i].shift_left(shift.left).shift_right(shift.right);
            if i > 0 {
                word = word | self.0[i - 1].shift_right(shift.from_below);
            }
            if i + 1 < N {
                word = word | self.0[i + 1].shift_left(shift.from_above);
            }
            word & L::load(shift.kept)
        })
    }

    /// Every position one row up. Stray bits above the rows are left for the caller's mask.
    #[inline(always)]
    pub fn up(self) -> Self {
        each_word!(i => match i {
            0 => self.0[i].shift_left([10; 4]),
            _ => self.0[i].shift_left([10; 4]) | self.0[i - 1].shift_right([BITS - 10; 4]),
        })
    }

    /// The positions one step left, right or down, with stray bits as in `up`.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        each_word!(i => {
            let left = self.0[i].without(L::load([COLUMN; 4])).shift_right([1; 4]);
            let right = self.0[i].without(L::load([COLUMN << 9; 4])).shift_left([1; 4]);
            let near = left | right | self.0[i].shift_right([10; 4]);
            if i + 1 < N { near | self.0[i + 1].shift_left([BITS - 10; 4]) } else { near }
        })
    }

    /// The positions that have nothing but positions of this set above them.
    #[inline(always)]
    pub fn under_open_sky(self) -> Self {
        let (mut open, mut shade_above) = (self, L::load([0; 4]));
        for word in open.0.iter_mut().rev() {
            let mut shade = L::load([ALL; 4]).without(*word) | shade_above;
            for rows in [1, 2, 4] {
                shade = shade | shade.shift_right([10 * rows; 4]);
            }
            *word = word.without(shade);
            shade_above = (shade & L::load([ROW; 4])).shift_left([BITS - 10; 4]);
        }
        open
    }
}

impl<L: Lanes, const N: usize> BitAnd for Planes<L, N> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each_word!(i => self.0[i] & other.0[i])
    }
}

impl<L: Lanes, const N: usize> BitOr for Planes<L, N> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each_word!(i => self.0[i] | other.0[i])
    }
}
