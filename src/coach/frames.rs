//! A line of play as a series of pictures.

use super::course::Course;
use super::trace::{Area, Trace};
use crate::bot::Situation;
use crate::engine::{Board, Clear, Piece, Placement};

/// One placement of a line, about to lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The stack that the earlier placements left.
    pub board: Board,
    /// The piece, in its place.
    pub piece: Piece,
    /// What it achieves.
    pub clear: Clear,
    /// The cells of the rows that it clears.
    pub rows: Area,
}

/// A frame for each placement of a line that starts in a situation.
pub fn frames(situation: &Situation, line: &[Placement]) -> Vec<Frame> {
    let mut board = situation.board.clone();
    let mut frames = Vec::new();
    for step in Course::of(situation, line).steps {
        let piece = step.placement.piece;
        frames.push(Frame {
            rows: Trace::of(&board).play(piece),
            board: std::mem::replace(&mut board, step.trace.board),
            piece,
            clear: step.clear,
        });
    }
    frames
}
