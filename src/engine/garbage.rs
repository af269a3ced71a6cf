//! Rows that rise from below: an opponent's attacks, and the supply in Dig.

use super::{Board, Ms, Random, WIDTH};
use std::collections::VecDeque;

/// How long an attack takes to become ready.
const TRAVEL_MS: Ms = 500;
/// The most rows that enter after one lock.
pub const MAX_RISE: u32 = 8;

/// An attack on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Incoming {
    /// Rows not yet cancelled or entered.
    pub lines: u32,
    /// When they may enter.
    pub ready_ms: Ms,
    hole: usize,
}

/// A seat's own garbage stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Garbage {
    /// Oldest first.
    pub incoming: VecDeque<Incoming>,
    /// How many rows at the bottom of the board are Dig's.
    pub dig_rows: u32,
    last_hole: usize,
    random: Random,
}

impl Garbage {
    pub fn new(seed: u64) -> Garbage {
        // A stream apart from the pieces', so that garbage never changes the bags.
        let mut random = Random(Random(!seed).bits());
        Garbage {
            incoming: VecDeque::new(),
            dig_rows: 0,
            last_hole: random.below(WIDTH),
            random,
        }
    }

    pub fn receive(&mut self, lines: u32, now: Ms) {
        let hole = self.random.below(WIDTH);
        self.incoming.push_back(Incoming {
            lines,
            ready_ms: now + TRAVEL_MS,
            hole,
        });
    }

    /// Spends an attack on incoming lines, oldest first, and returns what is left of it.
    pub fn cancel(&mut self, mut attack: u32) -> u32 {
        while attack > 0 && self.take_row(Ms::MAX).is_some() {
            attack -= 1;
        }
        attack
    }

    /// Lets the ready rows in. Returns how many, or `None` if the stack left the top.
    pub fn rise(&mut self, board: &mut Board, now: Ms) -> Option<u32> {
        let mut holes = std::iter::from_fn(|| self.take_row(now)).take(MAX_RISE as usize);
        holes.try_fold(0, |rows, hole| board.raise(hole).then_some(rows + 1))
    }

    /// Tops Dig's rows up to `wanted`. Returns how many rose, or `None` if the stack left the top.
    pub fn refill(&mut self, board: &mut Board, wanted: u32) -> Option<u32> {
        (self.dig_rows..wanted).try_fold(0, |rows, _| {
            self.last_hole = (self.last_hole + 1 + self.random.below(WIDTH - 1)) % WIDTH;
            self.dig_rows += 1;
            board.raise(self.last_hole).then_some(rows + 1)
        })
    }

    /// Notes which rows cleared, and returns how many of them were Dig's.
    pub fn dig(&mut self, cleared: &[usize]) -> u32 {
        let dug = cleared
            .iter()
            .filter(|&&y| y < self.dig_rows as usize)
            .count() as u32;
        self.dig_rows -= dug;
        dug
    }

    fn take_row(&mut self, ready_by: Ms) -> Option<usize> {
        let oldest = self
            .incoming
            .front_mut()
            .filter(|attack| attack.ready_ms <= ready_by)?;
        let hole = oldest.hole;
        oldest.lines -= 1;
        if oldest.lines == 0 {
            self.incoming.pop_front();
        }
        Some(hole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_attack_is_cancelled_first() {
        let mut garbage = Garbage::new(1);
        garbage.receive(2, 0);
        garbage.receive(4, 100);
        assert_eq!(garbage.cancel(3), 0);
        assert_eq!(
            (garbage.incoming[0].lines, garbage.incoming[0].ready_ms),
            (3, 600)
        );
        assert_eq!(garbage.cancel(5), 2);
    }

    #[test]
    fn an_attack_enters_when_ready_eight_rows_at_a_time_with_one_hole() {
        let (mut garbage, mut board) = (Garbage::new(1), Board::default());
        garbage.receive(10, 0);
        let rows = [499, 500, 501].map(|now| garbage.rise(&mut board, now));
        assert_eq!(rows, [Some(0), Some(8), Some(2)]);
        assert!(board.stack().iter().all(|row| row == &board.stack()[0]));
    }

    #[test]
    fn no_dig_hole_is_above_the_last() {
        let mut board = Board::default();
        assert_eq!(Garbage::new(1).refill(&mut board, 40), Some(40));
        assert!(board.stack().windows(2).all(|rows| rows[0] != rows[1]));
    }
}
