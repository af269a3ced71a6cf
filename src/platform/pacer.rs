//! Waiting between frames without making keys late.
//!
//! macroquad reads events, runs a frame and shows it, with no pause between showing and reading.
//! So the wait has to come just before a frame is shown. To keep that from costing anything, a
//! frame with news in it does not wait, and a wait ends as soon as the system has an event. What
//! ends it is called the doorbell, and not every system has one.
//!
//! Painting and showing are nearly all that a frame costs. Where the doorbell rings for every
//! event, the game moves on within the same frame for as long as miniquad has nothing to hand over
//! and the picture is on the screen. Keys and pads are read there too, without that frame's delay.

use super::desktop::Desktop;
use super::paint::Painter;
use super::preferences::Preferences;
use super::system::{Bell, Doorbell, Wake};
use crate::app::{App, Input};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

/// A still picture is shown again this often, in case a call to do so went unheard.
const LONGEST_STAY: Duration = Duration::from_secs(2);

/// What follows a wait.
#[derive(PartialEq)]
pub enum Next {
    /// Show the frame, after which the window's events are read.
    Show,
    /// Advance the game again, as there is nothing to show or to read.
    Stay,
}

/// The time between updates while the picture stands still.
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
    last_update: Instant,
    last_shown: Instant,
    /// Whether this frame answers anything more than a moving mouse.
    has_input: bool,
    /// Whether the last frame differed from the one before it.
    was_changing: bool,
    /// What ended the last wait. A frame that did not wait counts as a timeout.
    last_wake: Wake,
    /// Whether a frame is due even if the picture is on the screen.
    owes_a_frame: bool,
}

impl Pacer {
    pub fn new(bell: Option<Arc<Bell>>) -> Pacer {
        Pacer {
            doorbell: Doorbell::find(),
            bell,
            last_update: Instant::now(),
            last_shown: Instant::now(),
            has_input: false,
            was_changing: false,
            last_wake: Wake::Timeout,
            owes_a_frame: false,
        }
    }

    /// Takes note of this frame's inputs.
    pub fn note(&mut self, inputs: &[Input]) {
        let is_motion = |input| matches!(input, &Input::Hover(_) | &Input::Drag(_));
        self.has_input = !inputs.iter().all(is_motion);
    }

    pub fn wait(&mut self, app: &App, painter: &Painter, desktop: &Desktop) -> Next {
        let has_news = self.has_input || (painter.has_changed() && !self.was_changing);
        self.was_changing = painter.has_changed();
        // The event that ended the last wait may have uncovered the window.
        self.owes_a_frame |= self.last_wake == Wake::Event || desktop.needs_a_frame();
        let must_show = self.owes_a_frame || !painter.is_on_screen() || !self.may_stay();
        if has_news && must_show {
            self.last_wake = Wake::Timeout;
            return self.show();
        }
        self.last_wake = self.rest(app);
        match self.last_wake {
            // A key or a pad will change the picture, so it is read before that is shown.
            Wake::Input if self.may_stay() => Next::Stay,
            Wake::Timeout if !must_show => Next::Stay,
            _ => self.show(),
        }
    }

    fn show(&mut self) -> Next {
        self.owes_a_frame = false;
        self.last_shown = Instant::now();
        Next::Show
    }

    /// Waits for the next update.
    fn rest(&mut self, app: &App) -> Wake {
        let time_left = self.period(app).saturating_sub(self.last_update.elapsed());
        let was_a_false_alarm = self.last_wake != Wake::Timeout && !self.has_input;
        let wake = match (&self.doorbell, &self.bell) {
            (Some(doorbell), Some(bell)) if !was_a_false_alarm => doorbell.wait(time_left, bell),
            // A moving mouse rings all the time, so after a false alarm comes a plain sleep.
            _ => {
                thread::sleep(time_left);
                Wake::Timeout
            }
        };
        self.last_update = Instant::now();
        wake
    }

    fn may_stay(&self) -> bool {
        let has_listened = self.doorbell.is_some() && self.bell.is_some();
        has_listened && Doorbell::RINGS_FOR_EVERY_EVENT && self.last_shown.elapsed() < LONGEST_STAY
    }

    /// The time from the last update to the next.
    fn period(&self, app: &App) -> Duration {
        let shortest = Duration::from_secs(1) / Preferences::of(app).frame_cap;
        let was_woken = self.last_wake != Wake::Timeout;
        if self.was_changing || was_woken || app.is_any_key_held() || app.is_waiting() {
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
