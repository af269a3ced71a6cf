//! A game as a fumen, with a page for each piece.

use super::timeline::Timeline;
use crate::engine::Seat;
use crate::fumen::{self, MAX_PAGES, Page, WriteError};

/// The first `locks` pieces of a seat's game. Before any lock, it is one page with the start.
pub fn game_to_fumen(timeline: &Timeline, seat: Seat, locks: usize) -> Result<String, WriteError> {
    let locks = locks.min(timeline.locks(seat).len());
    if locks > MAX_PAGES {
        return Err(WriteError::TooLong);
    }
    let board_at = |index| {
        let arena = timeline.at_mark(timeline.start_of_turn(seat, index));
        arena.game(seat).board().clone()
    };
    let mut pages = Vec::new();
    for (index, lock) in timeline.locks(seat)[..locks].iter().enumerate() {
        pages.push(Page::new(board_at(index), Some(lock.piece)));
    }
    if pages.is_empty() {
        pages.push(Page::new(board_at(0), None));
    }
    fumen::write(&pages)
}
