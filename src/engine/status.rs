//! How a game stands: whether it goes on, and its totals.

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It does.
    Playing,
    /// The goal was reached.
    Finished,
    /// It was lost.
    Lost(Loss),
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A new piece overlapped the stack.
    Blocked,
    /// Garbage pushed the stack past the hidden rows.
    Buried,
    /// The seat gave up.
    Forfeit,
}

/// Running totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Dig's garbage rows among them.
    pub dug: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Lines of attack, before cancelling.
    pub attack: u32,
    /// Those of them that cancelled nothing, and so went to the opponent.
    pub sent: u32,
    /// Presses of any button.
    pub keys: u32,
    /// Finesse faults.
    pub faults: u32,
}
