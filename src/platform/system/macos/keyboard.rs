//! miniquad knows keys by position here. This adds the ISO and Japanese ones, which it drops.

use super::layout::InputSource;
use super::monitor;
use crate::app::Input;
use crate::platform::system::places;
use crate::platform::system::stroke::Stroke;
use crate::settings::Key;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType};
use std::cell::RefCell;

const DROPPED_BY_MINIQUAD: [&str; 5] = ["Iso", "Yen", "Ro", "Eisu", "Kana"];

thread_local! {
    static RESCUED: RefCell<Vec<Input>> = RefCell::default();
}

pub struct Keyboard {
    /// The layout that the app was last told of.
    source: Option<InputSource>,
}

impl Keyboard {
    pub fn new() -> Keyboard {
        // A monitor also sees the releases that a window is not sent while Cmd is down.
        monitor::watch(NSEventMask::KeyDown | NSEventMask::KeyUp, rescue);
        Keyboard { source: None }
    }

    /// The key of the press or release that miniquad is reporting as `reported`.
    pub fn locate(&mut self, reported: Option<Key>, _: Stroke) -> Option<Key> {
        reported
    }

    /// The layout, at first and whenever it has changed, and the keys that miniquad dropped.
    pub fn poll(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        let active = InputSource::active();
        if self.source.as_ref() != Some(&active) {
            inputs.push(Input::Layout(active.layout()));
            self.source = Some(active);
        }
        inputs.extend(RESCUED.take());
        inputs
    }
}

fn rescue(event: &NSEvent) {
    let Some(key) = places::key_at(event.keyCode().into()) else {
        return;
    };
    if !DROPPED_BY_MINIQUAD.contains(&key.name()) {
        return;
    }
    let input = if event.r#type() == NSEventType::KeyDown {
        Input::Press(key)
    } else {
        Input::Release(key)
    };
    RESCUED.with_borrow_mut(|inputs| inputs.push(input));
}
