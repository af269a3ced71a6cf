//! A line of play, drawn all at once on the board that it starts from.

use crate::engine::{Block, Board, Cells, Kind, Placement, ROWS};

/// Where a series of placements lies on today's board, with the rows it clears left in.
pub fn overlay(board: &Board, line: &[Placement]) -> Vec<(Kind, Cells)> {
    let mut board = board.clone();
    // For each row of `board`, the row of today's board that it is shown on.
    let mut shown_on: Vec<i32> = (0..2 * ROWS as i32).collect();
    let mut overlay = Vec::new();
    for Placement { piece, .. } in line {
        let cells = piece.cells();
        overlay.push((piece.kind, cells.map(|(x, y)| (x, shown_on[y as usize]))));
        for (x, y) in cells {
            board.set(x, y, Some(Block::Garbage));
        }
        for y in board.clear_lines().into_iter().rev() {
            shown_on.remove(y);
        }
    }
    overlay
}
