//! The stack packed for the move generator: six rows of ten bits to a word.

use crate::bot::columns::Columns;
use crate::engine::{Board, Facing, Kind, Piece, ROWS, Spawn};

pub const ROWS_PER_WORD: usize = 6;
pub const WORDS: usize = ROWS.div_ceil(ROWS_PER_WORD);
/// The bits of a word that are in use.
pub const BITS: u64 = 60;
/// Every cell of a word.
pub const ALL: u64 = (1 << BITS) - 1;
/// The lowest row of a word.
pub const ROW: u64 = 0x3ff;
/// The leftmost column of a word.
pub const COLUMN: u64 = ALL / ROW;

/// Which cells are filled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    /// One spare word on top, so that putting a piece needs no test.
    pub(super) words: [u64; WORDS + 1],
    pub(super) height: i32,
}

/// A piece's cells as bits, and where they start relative to its pivot.
#[derive(Clone, Copy)]
struct Stamp {
    bits: u64,
    first_bit: i32,
    top: i32,
}

const STAMPS: [[Stamp; 4]; 7] = {
    let mut stamps = [[Stamp {
        bits: 0,
        first_bit: 0,
        top: 0,
    }; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (kind, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        let (x, y) = Kind::ALL[kind].cells(Facing::ALL[facing])[cell];
        let stamp = &mut stamps[kind][facing];
        stamp.bits |= 1 << (20 + 10 * y + x);
        stamp.top = if y > stamp.top { y } else { stamp.top };
        if cell == 3 {
            stamp.first_bit = stamp.bits.trailing_zeros() as i32 - 20;
            stamp.bits >>= stamp.bits.trailing_zeros();
        }
        index += 1;
    }
    stamps
};

/// Six bits of a column, spread one to a row.
const SPREAD: [u64; 64] = {
    let mut table = [0; 64];
    let mut bits = 1;
    while bits < 64 {
        table[bits] = table[bits >> 1] << 10 | (bits as u64 & 1);
        bits += 1;
    }
    table
};

impl Rows {
    /// Packs a board.
    pub fn of(board: &Board) -> Rows {
        let mut rows = Rows {
            words: [0; WORDS + 1],
            height: board.stack().len() as i32,
        };
        for (x, y, _) in board.blocks() {
            let bit = (10 * y + x) as u64;
            rows.words[(bit / BITS) as usize] |= 1 << (bit % BITS);
        }
        rows
    }

    pub(in crate::bot) fn from_columns(columns: &Columns) -> Rows {
        let mut rows = Rows {
            words: [0; WORDS + 1],
            height: columns.height(),
        };
        for word in 0..(rows.height as usize).div_ceil(ROWS_PER_WORD) {
            for (x, column) in columns.0.iter().enumerate() {
                rows.words[word] |= SPREAD[(column >> (word * ROWS_PER_WORD) & 63) as usize] << x;
            }
        }
        rows
    }

    /// The stack after putting the piece and clearing lines.
    #[inline(always)]
    pub(super) fn with(mut self, piece: Piece) -> Rows {
        let (word, low, high) = Rows::bits_of(piece);
        // No indexing: a word written alone would stall the vector load that follows.
        for (index, bits) in self.words.iter_mut().enumerate() {
            *bits |= (low * u64::from(index == word)) | (high * u64::from(index == word + 1));
        }
        self.height = self.height.max(piece.y + Rows::stamp(piece).top + 1);
        // Adding one to a row's first nine bits carries into the tenth only if all are set.
        let last_column = COLUMN << 9;
        let carried = |word: u64| ((word & !last_column) + COLUMN) & word;
        let full = self.words.iter().fold(0, |any, &word| any | carried(word));
        if full & last_column == 0 {
            self
        } else {
            self.cleared()
        }
    }

    /// Where a piece appears under the modern rules, unless the stack is in its way.
    #[inline(always)]
    pub(super) fn spawn(&self, kind: Kind) -> Option<Piece> {
        let hit = |piece: Piece| piece.y < self.height && self.hit(piece);
        Some(Spawn::Above.place_by(hit, kind, None)).filter(|&start| !hit(start))
    }

    fn hit(&self, piece: Piece) -> bool {
        let (word, low, high) = Rows::bits_of(piece);
        (self.words[word] & low) | (self.words[word + 1] & high) != 0
    }

    #[inline(always)]
    fn stamp(piece: Piece) -> Stamp {
        STAMPS[piece.kind as usize][piece.facing as usize]
    }

    /// The word that a piece starts in, and its bits in that word and the next.
    #[inline(always)]
    fn bits_of(piece: Piece) -> (usize, u64, u64) {
        let stamp = Rows::stamp(piece);
        let first = (10 * piece.y + piece.x + stamp.first_bit) as u64;
        let (word, bit) = (first / BITS, first % BITS);
        (
            word as usize,
            stamp.bits << bit & ALL,
            stamp.bits >> (BITS - bit),
        )
    }

    #[cold]
    fn cleared(self) -> Rows {
        let place = |y: usize| (y / ROWS_PER_WORD, y % ROWS_PER_WORD * 10);
        let all = (0..self.height as usize)
            .map(place)
            .map(|(w, bit)| self.words[w] >> bit & ROW);
        let mut rows = Rows {
            words: [0; WORDS + 1],
            height: 0,
        };
        for row in all.filter(|&row| row != ROW) {
            let (word, bit) = place(rows.height as usize);
            rows.words[word] |= row << bit;
            rows.height += 1;
        }
        rows
    }
}
