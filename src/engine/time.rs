//! How the game counts time.

/// Game time in milliseconds. The first piece spawns at 0; the countdown is negative.
pub type Ms = i64;

/// The length of a tick. Gravity and locking count ticks.
pub const TICK_MS: Ms = 10;

/// A game that lasts 100 hours finishes there.
pub const LONGEST_GAME_MS: Ms = 100 * 60 * 60 * 1000;

/// The time of the first tick after `ms`.
pub fn next_tick(ms: Ms) -> Ms {
    (ms / TICK_MS + 1) * TICK_MS
}
