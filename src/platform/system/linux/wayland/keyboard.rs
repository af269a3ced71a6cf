//! Matching each key that miniquad reports with the place that the relay saw.

use super::notes;
use crate::app::Input;
use crate::platform::system::linux::xkbcommon::CompiledKeymap;
use crate::platform::system::linux::{keysyms, layout};
use crate::platform::system::stroke::Stroke;
use crate::settings::Key;
use std::collections::HashMap;

#[derive(Default)]
pub struct Keyboard {
    keymap: Option<CompiledKeymap>,
    /// The layout of the keymap that the app was last told of.
    told_group: Option<u32>,
    /// The place of the last press that miniquad reported by each name. It makes up the repeats
    /// itself, so the relay sees none.
    last_presses: HashMap<Option<Key>, u32>,
}

impl Keyboard {
    pub fn locate(&mut self, reported: Option<Key>, stroke: Stroke) -> Option<Key> {
        let seen = match stroke {
            Stroke::Press | Stroke::Release => notes::lock().keys.pop_front(),
            Stroke::Repeat => self.last_presses.get(&reported).copied(),
        };
        // The relay sees nothing if it could not start.
        let Some(code) = seen else {
            return reported;
        };
        if stroke == Stroke::Press {
            self.last_presses.insert(reported, code);
        }
        keysyms::by_position(code, reported)
    }

    pub fn poll(&mut self) -> Vec<Input> {
        let new_keymap = notes::lock().new_keymap.take();
        if let Some(text) = new_keymap {
            self.keymap = CompiledKeymap::from_text(&text);
            self.told_group = None;
        }
        let group = notes::lock().group;
        match &self.keymap {
            Some(keymap) if self.told_group != Some(group) => {
                self.told_group = Some(group);
                vec![Input::Layout(layout::read(keymap, group))]
            }
            _ => Vec::new(),
        }
    }
}
