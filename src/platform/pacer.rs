//! Waiting between frames without making keys late.
//!
//! macroquad reads events, runs a frame and shows it, with no pause between showing and reading.
//! So the wait has to come just before a frame is shown. To keep that from costing anything, a
//! frame with news in it does not wait, and a wait ends as soon as the system has an event. What
//! ends it is called the doorbell, and not every system has one.

use super::preferences::Preferences;
use super::system::{Bell, Doorbell};
use crate::app::{App, Input};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

/// The time between frames while the picture stands still.
struct Rest {
    /// In a game with no key held, where only a tick can change the picture.
    in_play: Duration,
    on_a_menu: Duration,
}

const REST_WITH_A_DOORBELL: Rest = Rest {
    in_play: Duration::from_millis(20),
    on_a_menu: Duration::from_millis(80),
};

const REST_WITHOUT_ONE: Rest = Rest {
    in_play: Duration::ZERO,
    on_a_menu: Duration::from_millis(25),
};

pub struct Pacer {
    doorbell: Option<Doorbell>,
    /// What a pad rings, as its events do not come through the window.
    bell: Option<Arc<Bell>>,
    last_frame: Instant,
    /// Whether this frame answers anything more than a moving mouse.
    has_input: bool,
    /// Whether the last frame differed from the one before it.
    was_changing: bool,
    /// Whether the last wait was ended by an event.
    was_woken: bool,
}

impl Pacer {
    pub fn new(bell: Option<Arc<Bell>>) -> Pacer {
        Pacer {
            doorbell: Doorbell::find(),
            bell,
            last_frame: Instant::now(),
            has_input: false,
            was_changing: false,
            was_woken: false,
        }
    }

    /// Takes note of this frame's inputs.
    pub fn note(&mut self, inputs: &[Input]) {
        let is_motion = |input| matches!(input, &Input::Hover(_) | &Input::Drag(_));
        self.has_input = !inputs.iter().all(is_motion);
    }

    pub fn wait(&mut self, app: &App, has_changed: bool) {
        let has_news = self.has_input || (has_changed && !self.was_changing);
        self.was_changing = has_changed;
        if has_news {
            self.was_woken = false;
            return;
        }
        let time_left = self.period(app).saturating_sub(self.last_frame.elapsed());
        self.was_woken = match (&self.doorbell, &self.bell) {
            (Some(doorbell), Some(bell)) if !self.was_woken => doorbell.wait(time_left, bell),
            // A moving mouse rings all the time, so after a false alarm comes a plain sleep.
            _ => {
                thread::sleep(time_left);
                false
            }
        };
        self.last_frame = Instant::now();
    }

    /// The time from the last frame to the next.
    fn period(&self, app: &App) -> Duration {
        let shortest = Duration::from_secs(1) / Preferences::of(app).frame_cap;
        if self.was_changing || self.was_woken || app.is_any_key_held() || app.is_waiting() {
            return shortest;
        }
        let rest = match self.doorbell {
            Some(_) => REST_WITH_A_DOORBELL,
            None => REST_WITHOUT_ONE,
        };
        if app.is_in_motion() {
            shortest.max(rest.in_play)
        } else {
            shortest.max(rest.on_a_menu)
        }
    }
}
