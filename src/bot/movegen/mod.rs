//! Every placement that a piece can reach, found for all positions at once.
//!
//! A set of pivot positions is a bit plane, packed like the stack in [`Rows`]. Shifting a plane
//! moves every piece in it, and masking it with the free positions drops those that hit. The four
//! facings are the four lanes of a vector, so one pass moves or turns them all.

mod flood;
mod lanes;
mod planes;
mod rows;

pub(super) use lanes::{Job, Lanes, run};
pub use rows::Rows;

use super::Placement;
use crate::engine::{Board, Kind, Piece};
use flood::Flood;

/// Calls a method of the smallest [`Flood`] that covers the stack.
macro_rules! with_flood {
    ($rows:expr, $start:expr, $spare_rows:expr, $method:ident($($argument:expr),*)) => {
        match flood::words_needed($rows, $start, $spare_rows) {
            1 => Flood::<L, 1>::new($rows, $start).$method($($argument),*),
            2 => Flood::<L, 2>::new($rows, $start).$method($($argument),*),
            3 => Flood::<L, 3>::new($rows, $start).$method($($argument),*),
            4 => Flood::<L, 4>::new($rows, $start).$method($($argument),*),
            _ => Flood::<L, { rows::WORDS }>::new($rows, $start).$method($($argument),*),
        }
    };
}

/// Adds every placement that shifts, drops and quarter turns reach from `start`: each set of
/// cells once, with the best spin that gets there.
pub fn placements(rows: &Rows, start: Piece, found: &mut Vec<Placement>) {
    run(List { rows, start, found });
}

struct List<'a> {
    rows: &'a Rows,
    start: Piece,
    found: &'a mut Vec<Placement>,
}

impl Job for List<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        // Telling spins apart takes one more row, for the corners above a T.
        with_flood!(self.rows, self.start, 1, list(self.found));
    }
}

/// Counts the sequences of placements for a queue, with the modern spawn and no hold.
pub fn perft(board: &Board, queue: &[Kind]) -> u64 {
    count(&Rows::of(board), queue, &mut vec![Vec::new(); queue.len()])
}

fn count(rows: &Rows, queue: &[Kind], lists: &mut [Vec<Placement>]) -> u64 {
    let ([kind, later @ ..], [list, deeper @ ..]) = (queue, lists) else {
        return 1;
    };
    let Some(start) = rows.spawn(*kind) else {
        return 0;
    };
    list.clear();
    placements(rows, start, list);
    match later {
        &[last] => run(CountLast { rows, list, last }),
        _ => list
            .iter()
            .map(|placed| count(&rows.with(placed.piece), later, deeper))
            .sum(),
    }
}

/// The last ply is counted in bulk, without listing it.
struct CountLast<'a> {
    rows: &'a Rows,
    list: &'a [Placement],
    last: Kind,
}

impl Job for CountLast<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let mut total = 0;
        for placed in self.list {
            let rows = self.rows.with(placed.piece);
            if let Some(start) = rows.spawn(self.last) {
                total += with_flood!(&rows, start, 0, count());
            }
        }
        total
    }
}

#[cfg(test)]
mod tests;
