//! What can be wrong with a placement.

use crate::engine::Clear;

/// The fault that a placement has and the best one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The place was fine, but it took this many more key presses than it needs.
    ExtraPresses(u32),
    /// No way to go on from it survives.
    TopsOut,
    /// This piece could have emptied the board.
    MissesPerfectClear,
    /// This piece could have made this quad or spin.
    MissesClear(Clear),
    /// A plain clear ends the running back-to-back.
    BreaksB2b,
    /// It roofs the column that waits for an I.
    CoversWell,
    /// It closes in an empty cell.
    LeavesHole,
    /// It covers an empty cell that stays open to one side.
    LeavesOverhang,
    /// A slot for a spin was ready, and is no more.
    BlocksSpinSlot,
    /// The pieces in sight could have emptied the board.
    GivesUpPerfectClear,
    /// One of Dig's rows could have been cleared.
    MissesGarbageRow,
    /// A covered cell could have been opened or filled.
    MissesRepair,
    /// It piles on the hole that has to be dug first.
    BuriesHole,
    /// Garbage enters that a clear would have held back.
    LetsGarbageIn,
    /// It clears rows that were worth more kept.
    PlainClear,
    /// It goes into the well and clears nothing.
    FillsWell,
    /// The T sends nothing, and could have been saved.
    WastesT,
    /// It leaves a second deep gap, one cell wide.
    LeavesPit,
    /// It raises a stack that is high already.
    StacksTooHigh,
    /// A slot for a spin could have been made.
    MissesSpinSetup,
    /// The I sends nothing, and could have been saved.
    WastesI,
    /// It leaves more steps in the surface.
    RoughSurface,
    /// Nothing shows at once: the loss comes with the pieces that follow.
    FitsBadly,
}
