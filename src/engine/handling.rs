//! Held buttons, and the milliseconds at which they repeat.

use super::{Button, Ms};
use serde::{Deserialize, Serialize};

/// A player's timings, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    /// The delay before a held key repeats.
    pub das_ms: Ms,
    /// The time between sideways repeats. 0 keeps the piece against the obstacle.
    pub arr_ms: Ms,
    /// The time between rows of soft drop. 0 keeps the piece on the stack.
    pub soft_drop_ms: Ms,
    /// How long sideways repeat waits after a spawn or rotation.
    pub das_cut_ms: Ms,
    /// How long a hard drop is ignored after a piece locked by itself.
    pub drop_guard_ms: Ms,
}

impl Handling {
    /// The timings of a new player.
    pub const DEFAULT: Handling = Handling {
        das_ms: 167,
        arr_ms: 33,
        soft_drop_ms: 30,
        das_cut_ms: 0,
        drop_guard_ms: 100,
    };
    /// The longest `das_ms`.
    pub const MAX_DAS_MS: Ms = 1000;
    /// The longest of each other timing.
    pub const MAX_MS: Ms = 500;
}

impl Default for Handling {
    fn default() -> Handling {
        Handling::DEFAULT
    }
}

/// The beat of a held button: at `first`, then every `period`. A period of 0 means without pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    first: Ms,
    period: Ms,
}

impl Repeat {
    /// Whether it makes exactly one step at `now`.
    pub fn steps_at(self, now: Ms) -> bool {
        self.period > 0 && now >= self.first && (now - self.first) % self.period == 0
    }

    /// Whether it pushes the piece as far as it goes.
    pub fn pushes_at(self, now: Ms) -> bool {
        self.period == 0 && now >= self.first
    }

    /// The first millisecond after `now` at which it acts.
    pub fn next_after(self, now: Ms) -> Ms {
        let period = self.period.max(1);
        if now < self.first {
            self.first
        } else {
            now + period - (now - self.first) % period
        }
    }
}

/// Which buttons are down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buttons {
    handling: Handling,
    /// In the order pressed.
    held: Vec<(Button, Option<Repeat>)>,
    cut_until: Ms,
    guard_until: Ms,
}

impl Buttons {
    pub fn new(handling: Handling) -> Buttons {
        Buttons {
            handling,
            held: Vec::new(),
            cut_until: 0,
            guard_until: 0,
        }
    }

    pub fn is_held(&self, button: Button) -> bool {
        self.held.iter().any(|&(held, _)| held == button)
    }

    /// Notes a press. Returns whether it should move the piece.
    pub fn press(&mut self, button: Button, now: Ms) -> bool {
        if self.is_held(button) {
            return false;
        }
        let Handling {
            das_ms,
            arr_ms,
            soft_drop_ms,
            ..
        } = self.handling;
        let repeat = |delay: Ms, period: Ms, not_before: Ms| {
            // This millisecond's repeats are past, so the earliest single step is in the next.
            let first = now + delay.max(period.min(1));
            Some(Repeat {
                first: first.max(not_before),
                period,
            })
        };
        let repeat = match button {
            Button::Left | Button::Right => repeat(das_ms, arr_ms, self.cut_until),
            Button::Down => repeat(das_ms, soft_drop_ms, 0),
            Button::Soft => repeat(soft_drop_ms, soft_drop_ms, 0),
            _ => None,
        };
        self.held.push((button, repeat));
        now >= if button == Button::Hard {
            self.guard_until
        } else {
            0
        }
    }

    pub fn release(&mut self, button: Button) {
        self.held.retain(|&(held, _)| held != button);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    /// Holds sideways repeat back, after a spawn or a rotation.
    pub fn cut(&mut self, now: Ms) {
        if self.handling.das_cut_ms == 0 {
            return;
        }
        self.cut_until = now + self.handling.das_cut_ms;
        for (button, repeat) in &mut self.held {
            if let (Button::Left | Button::Right, Some(repeat)) = (button, repeat) {
                repeat.first = repeat.next_after(now).max(self.cut_until);
            }
        }
    }

    /// Ignores hard drops for a moment, after a piece locked by itself.
    pub fn guard(&mut self, now: Ms) {
        self.guard_until = now + self.handling.drop_guard_ms;
    }

    /// The direction in charge, -1 or 1: of two held, the later.
    pub fn sideways(&self) -> Option<(i32, Repeat)> {
        self.held.iter().rev().find_map(|&held| match held {
            (Button::Left, Some(repeat)) => Some((-1, repeat)),
            (Button::Right, Some(repeat)) => Some((1, repeat)),
            _ => None,
        })
    }

    /// The held buttons that move the piece down.
    pub fn downward(&self) -> impl Iterator<Item = Repeat> {
        let down = self
            .held
            .iter()
            .filter(|held| matches!(held.0, Button::Down | Button::Soft));
        down.filter_map(|&(_, repeat)| repeat)
    }
}
