//! Time passing: key repeat every millisecond, and the fall counter every tick.

use super::Game;
use crate::engine::{Goal, Gravity, LONGEST_GAME_MS, Locking, Ms, Status, TICK_MS, movement};

impl Game {
    /// Runs the clock up to `ms`. The result is the same however the time is sliced into calls.
    pub fn advance_to(&mut self, ms: Ms) {
        while self.is_playing() && self.now < ms {
            self.now = self.next_stop().min(ms);
            if self.now >= 0 {
                self.repeat_keys();
            }
            if self.now > 0 && self.now % TICK_MS == 0 {
                self.tick();
                self.push_held_keys();
            }
            if self.now >= self.time_limit() {
                self.end(Status::Finished);
            }
        }
    }

    /// One tick of the fall counter. In the core game it comes due every 40 ticks
    /// ([`FALL_TICKS`](crate::engine::FALL_TICKS)): the piece falls a row, or locks if it hits.
    fn tick(&mut self) {
        if self.rules.locking != Locking::OnContact && self.is_resting() {
            return self.rest();
        }
        let Some(row_time) = self.rules.gravity.row_time(self.level()) else {
            return;
        };
        self.falling.fall_counter += Gravity::PARTS_PER_TICK;
        while self.falling.fall_counter >= row_time {
            self.falling.fall_counter -= row_time;
            if !self.fall() && self.rules.locking == Locking::OnContact {
                return self.lock_by_itself();
            }
        }
    }

    /// One tick of lock delay.
    fn rest(&mut self) {
        let Locking::Delay { ticks, resets } = self.rules.locking else {
            return;
        };
        self.falling.rest_ticks += 1;
        if self.falling.rest_ticks >= ticks || self.falling.resets >= Some(resets) {
            self.lock_by_itself();
        }
    }

    fn lock_by_itself(&mut self) {
        self.buttons.guard(self.now);
        self.lock(0);
    }

    fn repeat_keys(&mut self) {
        let now = self.now;
        for _ in 0..self
            .buttons
            .downward()
            .filter(|repeat| repeat.steps_at(now))
            .count()
        {
            self.soft_drop();
        }
        self.push_held_keys();
        if let Some((dx, _)) = self
            .buttons
            .sideways()
            .filter(|(_, repeat)| repeat.steps_at(now))
        {
            self.shift(dx);
            self.push_held_keys();
        }
    }

    /// Applies the keys whose repeat time is 0. Down comes first, so a slide falls into gaps.
    pub(super) fn push_held_keys(&mut self) {
        let now = self.now;
        let down = self.buttons.downward().any(|repeat| repeat.pushes_at(now));
        let side = self
            .buttons
            .sideways()
            .filter(|(_, repeat)| repeat.pushes_at(now));
        while self.is_playing()
            && ((down && self.soft_drop()) || side.is_some_and(|(dx, _)| self.shift(dx)))
        {}
    }

    /// The next millisecond at which anything can happen, so that idle time costs nothing.
    fn next_stop(&self) -> Ms {
        if self.now < 0 {
            return 0;
        }
        let free = |dx, dy| movement::shift(&self.board, self.falling.piece, dx, dy).is_some();
        let side = self
            .buttons
            .sideways()
            .filter(|&(dx, _)| free(dx, 0))
            .map(|(_, repeat)| repeat);
        let repeats = self.buttons.downward().filter(|_| free(0, -1)).chain(side);
        let waits = matches!(self.rules.locking, Locking::Delay { .. });
        let falls = self.rules.gravity != Gravity::None
            && (self.rules.locking != Locking::HardDrop || free(0, -1));
        let tick = (falls || (waits && !free(0, -1))).then(|| (self.now / TICK_MS + 1) * TICK_MS);
        let stops = repeats
            .map(|repeat| repeat.next_after(self.now))
            .chain(tick);
        stops.fold(self.time_limit().max(self.now + 1), Ms::min)
    }

    fn time_limit(&self) -> Ms {
        match self.rules.goal {
            Goal::Time(ms) => ms.clamp(0, LONGEST_GAME_MS),
            _ => LONGEST_GAME_MS,
        }
    }
}
