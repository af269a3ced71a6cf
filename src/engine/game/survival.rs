//! Garbage that rises by the clock. Like all garbage, it enters when a piece locks.

use super::Game;
use crate::engine::board::HEIGHT;
use crate::engine::rules::Goal;
use crate::engine::status::{Loss, Status};
use crate::engine::time::Ms;

const MINUTE: Ms = 60_000;
const ROWS_AT_THE_START: Ms = 4;
/// The pace starts at this many rows a minute, and each minute adds `GAIN` to it.
const FIRST_PACE: Ms = 12;
const GAIN: Ms = 10;
/// No one piece can bring a stack back into the well from higher than this.
const PAST_SAVING: usize = HEIGHT + 4;

impl Game {
    /// The rows that the clock has made due, and that enter with the next lock.
    pub fn rows_waiting(&self) -> u32 {
        if self.rules.goal != Goal::Survive {
            return 0;
        }
        let entered = self.stats.dug + self.garbage.dig_rows;
        rows_due(self.ms()).saturating_sub(entered)
    }

    /// Without this, holding the last piece in the air would add to the time survived.
    pub(super) fn bury_if_past_saving(&mut self) {
        let waiting = self.rows_waiting() as usize;
        // This runs on every tick of every mode, so the stack is measured only if need be.
        if waiting == 0 || !self.is_playing() {
            return;
        }
        if self.board.stack().len() + waiting > PAST_SAVING {
            self.let_garbage_in(false);
            self.end(Status::Lost(Loss::Buried));
        }
    }
}

/// How many rows have been due in all by this time.
fn rows_due(ms: Ms) -> u32 {
    let at_the_first_pace = FIRST_PACE * ms;
    let from_the_gain = GAIN * ms * ms / (2 * MINUTE);
    (ROWS_AT_THE_START + (at_the_first_pace + from_the_gain) / MINUTE) as u32
}
