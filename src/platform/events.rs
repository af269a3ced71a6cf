//! From the window's events to the app's inputs.
//!
//! Asking `is_key_pressed` for each key would lose the order of presses within a frame, and double
//! taps. So the events themselves are polled.

use super::system::{self, Keyboard, Stroke};
use super::typing;
use super::wheel::Wheel;
use crate::app::{Input, Target};
use crate::settings::Key;
use crate::view::Scene;
use macroquad::input::{clear_input_queue, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use std::time::{Duration, SystemTime};

/// A longer gap by the wall clock means the machine slept, which the game's clock may not count.
const SLEEP_GAP: Duration = Duration::from_secs(2);

pub struct Events {
    subscriber: usize,
    keyboard: Keyboard,
    wheel: Wheel,
    is_dragging: bool,
    has_focus: bool,
    last_poll: Option<SystemTime>,
}

impl Events {
    pub fn new() -> Events {
        Events {
            subscriber: utils::register_input_subscriber(),
            keyboard: Keyboard::new(),
            wheel: Wheel::default(),
            is_dragging: false,
            has_focus: true,
            last_poll: None,
        }
    }

    /// What the keyboard and the mouse did since the last frame, which showed `shown`.
    pub fn poll(&mut self, shown: Option<&Scene>) -> Vec<Input> {
        let mut inputs = Vec::new();
        if self.has_slept() {
            inputs.push(Input::FocusLost);
        }
        self.last_poll = Some(SystemTime::now());
        inputs.extend(self.keyboard.poll());
        self.has_focus |= inputs.iter().any(Input::is_a_press);

        let subscriber = self.subscriber;
        let mut reader = Reader {
            events: self,
            shown,
            inputs,
        };
        utils::repeat_all_miniquad_input(&mut reader, subscriber);
        // macroquad keeps every typed character until told otherwise.
        clear_input_queue();
        reader.inputs
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    fn has_slept(&self) -> bool {
        let gap = self.last_poll.and_then(|then| then.elapsed().ok());
        gap.is_some_and(|gap| gap > SLEEP_GAP)
    }
}

/// Takes one frame's events from miniquad, and lists them as inputs.
struct Reader<'a> {
    events: &'a mut Events,
    shown: Option<&'a Scene>,
    inputs: Vec<Input>,
}

impl Reader<'_> {
    fn key(&mut self, code: KeyCode, stroke: Stroke) {
        let Some(key) = self.events.keyboard.locate(key_named_as(code), stroke) else {
            return;
        };
        self.inputs.push(match stroke {
            Stroke::Press | Stroke::Repeat => Input::Press(key),
            Stroke::Release => Input::Release(key),
        });
    }

    fn point(&mut self, input: fn(Target) -> Input, x: f32, y: f32) {
        if let Some(scene) = self.shown {
            self.inputs.push(input(scene.target_at(x, y)));
        }
    }
}

impl EventHandler for Reader<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, is_repeat: bool) {
        self.events.has_focus = true;
        let stroke = if is_repeat {
            Stroke::Repeat
        } else {
            Stroke::Press
        };
        self.key(code, stroke);
    }

    /// macOS withholds this while Cmd is down, but miniquad takes it from the queue all the same.
    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.key(code, Stroke::Release);
    }

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _repeat: bool) {
        self.inputs.extend(typing::text(letter, modifiers));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        if self.events.is_dragging {
            self.point(Input::Drag, x, y);
        } else {
            self.point(Input::Hover, x, y);
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.has_focus = true;
        self.events.is_dragging = true;
        match button {
            MouseButton::Left => self.point(Input::Click, x, y),
            MouseButton::Right => self.point(Input::RightClick, x, y),
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.events.is_dragging = false;
        self.inputs.push(Input::Drop);
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        let scroll = self.events.wheel.turn(up, system::wheel_step());
        self.inputs.extend(scroll);
    }

    /// This is how losing the focus arrives. No "restored" need follow it, so a key or a click
    /// counts as one.
    fn window_minimized_event(&mut self) {
        self.events.has_focus = false;
        self.inputs.push(Input::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.events.has_focus = true;
    }
}

/// Keys are named as miniquad names them, but for the digits' prefix.
fn key_named_as(code: KeyCode) -> Option<Key> {
    Key::named(format!("{code:?}").trim_start_matches("Key"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn miniquads_codes_name_keys() {
        let codes = [KeyCode::Key7, KeyCode::KpEnter, KeyCode::World2];
        let names = codes.map(|code| key_named_as(code).unwrap().name());
        assert_eq!(names, ["7", "KpEnter", "Iso"]);
        assert_eq!(key_named_as(KeyCode::Unknown), None);
    }
}
