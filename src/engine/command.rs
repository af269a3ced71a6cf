//! Everything that can be done to a game. Keys, bots and files all come down to these.

use super::{Board, Kind};

/// One movement, with no repeat and no guard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// One row down, without locking.
    Down,
    /// Down to the stack, without locking.
    Sonic,
    /// Down to the stack, and lock.
    Hard,
    /// A quarter turn clockwise.
    Cw,
    /// A quarter turn counter-clockwise.
    Ccw,
    /// A half turn.
    Flip,
    /// Swap with the held piece.
    Hold,
}

/// What a player presses and releases. Each starts with the [`Move`] of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Button {
    Left,
    Right,
    /// Waits like a sideways key before it repeats, so a tap is exactly one row.
    Down,
    /// Repeats downward with no wait.
    Soft,
    Hard,
    Cw,
    Ccw,
    Flip,
    Hold,
}

impl Button {
    /// Every button.
    pub const ALL: [Button; 9] = {
        use Button::*;
        [Left, Right, Down, Soft, Hard, Cw, Ccw, Flip, Hold]
    };

    /// The move that a press makes at once.
    pub fn first_move(self) -> Move {
        match self {
            Button::Left => Move::Left,
            Button::Right => Move::Right,
            Button::Down | Button::Soft => Move::Down,
            Button::Hard => Move::Hard,
            Button::Cw => Move::Cw,
            Button::Ccw => Move::Ccw,
            Button::Flip => Move::Flip,
            Button::Hold => Move::Hold,
        }
    }
}

/// A change to the position, made with Practice's tools.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Replaces the stack.
    Board(Box<Board>),
    /// Replaces the piece in play and those after it. Fresh bags follow.
    Queue(Vec<Kind>),
    /// Turns gravity and lock delay on or off.
    Gravity(bool),
}

/// One thing done to a game at a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A button goes down.
    Press(Button),
    /// A button comes up.
    Release(Button),
    /// Every button comes up, as when the game pauses.
    ReleaseAll,
    /// One move. Bots play this way.
    Move(Move),
    /// Every button comes up and the piece goes back to its spawn, as after an undo.
    Respawn,
    /// The position changes.
    Edit(Edit),
    /// The seat gives up.
    Forfeit,
    /// The game finishes where it stands, because its file is full.
    Finish,
}
