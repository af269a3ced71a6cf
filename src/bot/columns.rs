//! The stack as one bit set for each column, which makes heights and holes cheap to count.

use crate::engine::{Board, Facing, Kind, Piece, WIDTH};

/// Looking ahead leaves out what lies above this many rows, far over the top of the well.
pub const SEEN_ROWS: i32 = 31;

/// Bit `y` of column `x` is set where the cell is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Columns(pub [i32; WIDTH]);

/// The bits of the rows under `height`.
#[inline(always)]
pub fn below(height: i32) -> i32 {
    ((1_i64 << height) - 1) as i32
}

#[inline(always)]
fn bit(y: i32) -> i32 {
    (1_i64 << y) as i32 & below(SEEN_ROWS)
}

/// Each piece in each facing and column, with its pivot on row 2. Putting a whole stamp is faster
/// than setting four cells, because it is one vector operation.
static STAMPS: [[[[i32; WIDTH]; WIDTH]; 4]; 7] = {
    let mut stamps = [[[[0; WIDTH]; WIDTH]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * WIDTH * 4 {
        let (kind, facing, pivot) = (index / 160, index / 40 % 4, index / 4 % WIDTH);
        let (x, y) = Kind::ALL[kind].cells(Facing::ALL[facing])[index % 4];
        let column = pivot.wrapping_add_signed(x as isize);
        if column < WIDTH {
            stamps[kind][facing][pivot][column] |= 1 << (y + 2);
        }
        index += 1;
    }
    stamps
};

impl Columns {
    pub fn of(board: &Board) -> Columns {
        let mut columns = Columns::default();
        board
            .blocks()
            .for_each(|(x, y, _)| columns.0[x as usize] |= bit(y));
        columns
    }

    #[inline(always)]
    pub fn height(&self) -> i32 {
        32 - self
            .0
            .iter()
            .fold(0, |any, column| any | column)
            .leading_zeros() as i32
    }

    /// Whether a piece inside the well overlaps the stack.
    #[inline(always)]
    pub fn hit(&self, piece: Piece) -> bool {
        piece
            .cells()
            .iter()
            .any(|&(x, y)| self.0[x as usize] & bit(y) != 0)
    }

    /// Puts the piece and clears lines. Returns the rows that were full, as bits.
    #[inline(always)]
    pub fn place(&mut self, piece: Piece) -> i32 {
        let stamp = &STAMPS[piece.kind as usize][piece.facing as usize][piece.x as usize];
        let (up, down) = ((piece.y - 2).clamp(0, SEEN_ROWS), (2 - piece.y).max(0));
        for (column, cells) in self.0.iter_mut().zip(stamp) {
            *column |= cells << up >> down & below(SEEN_ROWS);
        }
        let full = self.0.iter().fold(!0, |all, column| all & column);
        let mut left = full;
        while left != 0 {
            let kept = below(left.ilog2() as i32);
            for column in &mut self.0 {
                *column = (*column & kept) | (*column >> 1 & !kept);
            }
            left &= kept;
        }
        full
    }
}
