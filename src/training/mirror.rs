//! A position as it looks in a mirror.

use crate::engine::{Block, Board, Kind, WIDTH};

/// The shape that this one is in a mirror.
pub fn kind(kind: Kind) -> Kind {
    match kind {
        Kind::S => Kind::Z,
        Kind::Z => Kind::S,
        Kind::J => Kind::L,
        Kind::L => Kind::J,
        Kind::I | Kind::O | Kind::T => kind,
    }
}

/// The board with left and right swapped.
pub fn board(board: &Board) -> Board {
    let mut mirrored = Board::default();
    for (x, y, block) in board.blocks() {
        let block = match block {
            Block::Piece(shape) => Block::Piece(kind(shape)),
            Block::Garbage => Block::Garbage,
        };
        mirrored.set(WIDTH as i32 - 1 - x, y, Some(block));
    }
    mirrored
}
