//! The stack as one bit set for each column, which makes heights and holes cheap to count.

use crate::engine::{Board, Piece, WIDTH};

/// Bit `y` of column `x` is set where the cell is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Columns(pub [u64; WIDTH]);

/// The bits of the rows under `height`.
#[inline(always)]
pub fn below(height: i32) -> u64 {
    (1 << height) - 1
}

/// One more than the row of the highest bit.
#[inline(always)]
pub fn top_of(bits: u64) -> i32 {
    64 - bits.leading_zeros() as i32
}

impl Columns {
    pub fn of(board: &Board) -> Columns {
        let mut columns = Columns::default();
        board.blocks().for_each(|(x, y, _)| columns.0[x as usize] |= 1 << y);
        columns
    }

    #[inline(always)]
    pub fn heights(&self) -> [i32; WIDTH] {
        let mut heights = [0; WIDTH];
        for (height, column) in heights.iter_mut().zip(&self.0) {
            *height = top_of(*column);
        }
        heights
    }

    #[inline(always)]
    pub fn height(&self) -> i32 {
        top_of(self.0.iter().fold(0, |any, column| any | column))
    }

    /// Whether a piece inside the well overlaps the stack.
    #[inline(always)]
    pub fn hit(&self, piece: Piece) -> bool {
        piece.cells().iter().any(|&(x, y)| self.0[x as usize] >> y & 1 == 1)
    }

    /// Puts the piece and clears lines. Returns the rows that were full, as bits.
    #[inline(always)]
    pub fn place(&mut self, piece: Piece) -> u64 {
        for (x, y) in piece.kind.cells(piece.facing) {
            self.0[(piece.x + x) as usize] |= 1 << (piece.y + y);
        }
        let full = self.0.iter().fold(!0, |all, column| all & column);
        let mut left = full;
        while left != 0 {
            let kept = below(top_of(left) - 1);
            for column in &mut self.0 {
                *column = (*column & kept) | (*column >> 1 & !kept);
            }
            left &= kept;
        }
        full
    }
}
