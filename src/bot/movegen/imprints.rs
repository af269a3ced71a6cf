//! Counting on many stacks that differ from one another by a piece.
//!
//! A position is free on a stack with one more piece if it is free on the stack, and free in a well
//! with that piece alone. The same goes for the open sky. So both are worked out once, and joined.

use super::flood::{Flood, Room, words_needed};
use super::geometry::Geometry;
use super::lanes::{Lanes, Plain};
use super::rows::{ROWS_PER_WORD, Rows, has_full_row};
use crate::engine::{Board, Facing, Kind, Piece, WIDTH};
use std::array;

/// Nearly all the stacks of a count fit in this many words. The others take the long way.
const LOW_WORDS: usize = 2;
const LOW_ROWS: usize = LOW_WORDS * ROWS_PER_WORD;

/// A low stack, and the room that it leaves for the next piece.
pub struct Imprint {
    room: Room<LOW_WORDS>,
    words: [u64; LOW_WORDS],
}

impl Imprint {
    /// There is none for a stack that is not low.
    #[inline(always)]
    pub fn of<L: Lanes>(rows: &Rows, geometry: &Geometry, start: Piece) -> Option<Imprint> {
        if words_needed(rows, start, 0) > LOW_WORDS {
            return None;
        }
        Some(Imprint {
            room: Flood::<L, LOW_WORDS>::new(geometry, rows, start).room(),
            words: array::from_fn(|word| rows.words[word]),
        })
    }

    /// How many placements there are on both together, unless they would clear a row.
    #[inline(always)]
    pub fn count_with<L: Lanes>(&self, other: &Imprint, geometry: &Geometry) -> Option<u64> {
        let words: [u64; LOW_WORDS] = array::from_fn(|word| self.words[word] | other.words[word]);
        if has_full_row(&words) {
            return None;
        }
        Some(Flood::<L, LOW_WORDS>::within(geometry, &self.room, &other.room).count())
    }
}

/// The imprint of one kind of piece in each low place, alone in the well.
pub struct Imprints {
    by_row: Vec<[[Option<Imprint>; 4]; WIDTH]>,
}

impl Imprints {
    /// `geometry` and `start` are those of the piece that follows.
    pub fn new(kind: Kind, geometry: &Geometry, start: Piece) -> Imprints {
        let empty = Board::default();
        let imprint = |x: usize, y: usize, facing| {
            let (x, y) = (x as i32, y as i32);
            let piece = Piece { kind, facing, x, y };
            if empty.hit(piece) {
                return None;
            }
            Imprint::of::<Plain>(&Rows::default().with(piece), geometry, start)
        };
        let row = |y| array::from_fn(|x| Facing::ALL.map(|facing| imprint(x, y, facing)));
        Imprints {
            by_row: (0..LOW_ROWS).map(row).collect(),
        }
    }

    #[inline(always)]
    pub fn of(&self, piece: Piece) -> Option<&Imprint> {
        self.by_row.get(piece.y as usize)?[piece.x as usize][piece.facing as usize].as_ref()
    }
}
