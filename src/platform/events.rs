//! From the window's events to the app's inputs.
//!
//! Asking `is_key_pressed` for each key would lose the order of presses within a frame, and double
//! taps. So the events themselves are polled.

use crate::app::{Input, Target};
use crate::store::Key;
use crate::view::Scene;
use macroquad::input::{clear_input_queue, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use macroquad::window::{screen_height, screen_width};
use std::time::{Duration, SystemTime};

/// A longer gap by the wall clock means the machine slept, which the game's clock may not count.
const SLEEP_GAP: Duration = Duration::from_secs(2);

pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    is_dragging: bool,
    size: (i64, i64),
    last_poll: Option<SystemTime>,
}

impl Events {
    pub fn new() -> Events {
        let subscriber = utils::register_input_subscriber();
        Events {
            subscriber,
            inputs: Vec::new(),
            is_dragging: false,
            size: window_size(),
            last_poll: None,
        }
    }

    /// Adds an input to the next frame's.
    pub fn push(&mut self, input: Input) {
        self.inputs.push(input);
    }

    /// All that has happened since the last frame. The mouse points at what that frame showed.
    pub fn poll(&mut self, shown: Option<&Scene>) -> Vec<Input> {
        let subscriber = self.subscriber;
        utils::repeat_all_miniquad_input(
            &mut Reader {
                events: self,
                shown,
            },
            subscriber,
        );
        // macroquad keeps every typed character until told otherwise.
        clear_input_queue();
        if std::mem::replace(&mut self.size, window_size()) != self.size {
            self.push(Input::Resized(self.size.0, self.size.1));
        }
        let last_poll = self.last_poll.replace(SystemTime::now());
        if last_poll
            .and_then(|then| then.elapsed().ok())
            .is_some_and(|gap| gap > SLEEP_GAP)
        {
            self.inputs.insert(0, Input::FocusLost);
        }
        std::mem::take(&mut self.inputs)
    }
}

fn window_size() -> (i64, i64) {
    (
        screen_width().round() as i64,
        screen_height().round() as i64,
    )
}

/// Keys are named as miniquad names them, but for the digits' prefix.
fn key(code: KeyCode) -> Option<Key> {
    Key::named(format!("{code:?}").trim_start_matches("Key"))
}

struct Reader<'a> {
    events: &'a mut Events,
    shown: Option<&'a Scene>,
}

impl Reader<'_> {
    fn point(&mut self, input: fn(Target) -> Input, x: f32, y: f32) {
        self.events
            .inputs
            .extend(self.shown.map(|scene| input(scene.target_at(x, y))));
    }
}

impl EventHandler for Reader<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _repeat: bool) {
        self.events.inputs.extend(key(code).map(Input::Press));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.events.inputs.extend(key(code).map(Input::Release));
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _repeat: bool) {
        // macOS reports arrows and function keys as characters of a private range.
        if !('\u{e000}'..='\u{f8ff}').contains(&letter) {
            self.events.push(Input::Text(letter));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(
            if self.events.is_dragging {
                Input::Drag
            } else {
                Input::Hover
            },
            x,
            y,
        );
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.is_dragging = true;
        match button {
            MouseButton::Left => self.point(Input::Click, x, y),
            MouseButton::Right => self.point(Input::RightClick, x, y),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.events.is_dragging = false;
        self.events.push(Input::Drop);
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        if up != 0.0 {
            self.events.push(Input::Scroll(-up.signum() as i64));
        }
    }

    /// This is how losing the focus arrives. No "restored" need follow it.
    fn window_minimized_event(&mut self) {
        self.events.push(Input::FocusLost);
    }
}
