//! A perfect clear with the pieces in sight.

use super::solver::Solver;
use crate::bot::columns::Columns;
use crate::bot::situation::Situation;
use crate::engine::{Board, Placement};
use crate::job::Cancel;

/// The most rows that a perfect clear may use, besides those that are full already.
pub const MAX_ROWS: u32 = 4;

/// The placements of the shortest perfect clear within four rows, if there is one.
///
/// A board that was typed or painted can hold full rows. As in the game, they are in the first
/// piece's way, and go when it locks.
pub fn find(situation: &Situation, cancel: &Cancel) -> Option<Vec<Placement>> {
    find_within(situation, usual_rows(&situation.board), cancel)
}

/// The same within any number of rows, full ones included, for a clear of up to fifteen pieces.
pub fn find_within(situation: &Situation, rows: u32, cancel: &Cancel) -> Option<Vec<Placement>> {
    let queue = situation.queue();
    Solver::new(situation, rows, queue.len(), cancel).solve(&queue)
}

/// [`MAX_ROWS`], and the board's full rows.
pub(super) fn usual_rows(board: &Board) -> u32 {
    MAX_ROWS + Columns::of(board).full_rows().count_ones()
}
