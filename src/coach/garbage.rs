//! Following a player's locks on a stack that garbage has lifted meanwhile.

use crate::engine::{Board, Lock, Piece, movement};

/// The pieces, where they would lie on this board had no garbage risen under it. They end at the
/// first that digs into that garbage.
pub fn without_garbage<'a>(board: &Board, locks: impl IntoIterator<Item = &'a Lock>) -> Vec<Piece> {
    let mut board = board.clone();
    let mut risen = 0;
    let mut pieces = Vec::new();
    for lock in locks {
        let lowered = |rows: i32| lock.piece.moved(0, -rows);
        let explains = |&rows: &i32| locks_there(&board, lowered(rows), lock.rows.len());
        let Some(rows) = (risen..=lock.piece.bottom()).find(explains) else {
            break;
        };
        risen = rows;
        pieces.push(lowered(rows));
        board.put(lowered(rows));
        board.clear_lines();
    }
    pieces
}

/// Whether a piece can rest there, and would clear this many rows.
fn locks_there(board: &Board, piece: Piece, rows: usize) -> bool {
    if board.hit(piece) || movement::landing(board, piece) != piece {
        return false;
    }
    let mut after = board.clone();
    after.put(piece);
    after.clear_lines().len() == rows
}
