//! What a check finds.

use crate::coach::Verdict;
use crate::engine::Placement;

/// How a try stands after a placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It goes on, and these placements would finish it. There are none if no way is known.
    Going(Vec<Placement>),
    /// The goal is reached.
    Solved,
    /// The last placement was wrong. It is taken back, and the try goes on.
    TakenBack(Miss),
    /// The goal can no longer be reached.
    Missed(Miss),
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The piece is not on its outline.
    OffOutline,
    /// It took this many presses more than it needs.
    Faults(u32),
    /// It covers an empty cell.
    Hole,
    /// The stack is higher than it may be.
    TooHigh,
    /// A piece of a combo cleared nothing.
    ComboEnded,
    /// Garbage entered.
    GarbageEntered,
    /// The pieces are used up.
    OutOfPieces,
    /// The next piece has no room.
    ToppedOut,
    /// The piece is no part of the opener.
    OffCourse,
    /// It is, but the pieces to come cannot finish from there.
    Stuck,
    /// No perfect clear is left.
    ClearGone,
    /// The coach grades it worse than good.
    Graded(Box<Verdict>),
}
