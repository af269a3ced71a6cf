//! The keys that are down, and what is printed on them.

use super::input::{Input, Shortcut};
use crate::settings::{Key, Layout};

/// The keys that turn a letter into a shortcut.
#[cfg(not(target_os = "macos"))]
const MODIFIERS: [Key; 2] = [Key::LEFT_CONTROL, Key::RIGHT_CONTROL];
#[cfg(target_os = "macos")]
const MODIFIERS: [Key; 2] = [Key::LEFT_SUPER, Key::RIGHT_SUPER];

#[derive(Default)]
pub struct Keyboard {
    /// In the order pressed.
    pub held: Vec<Key>,
    pub layout: Layout,
}

impl Keyboard {
    /// Keeps the set of held keys, and tells a repeat from a press by it. The system's own repeat
    /// flag is wrong for a key that was released while the window had no focus.
    pub fn track(&mut self, input: Input) -> Input {
        match &input {
            &Input::Press(key) if self.held.contains(&key) => return Input::Repeat(key),
            &Input::Press(key) => self.held.push(key),
            &Input::Release(key) => self.held.retain(|&held| held != key),
            Input::FocusLost => self.held.clear(),
            Input::Layout(layout) => self.layout = layout.clone(),
            _ => {}
        }
        input
    }

    /// The Ctrl or Cmd key that is down.
    pub fn modifier(&self) -> Option<Key> {
        MODIFIERS.into_iter().find(|key| self.held.contains(key))
    }

    /// The shortcut that a key makes now. Undo and redo repeat.
    pub fn shortcut(&self, input: &Input) -> Option<Shortcut> {
        self.modifier()?;
        let is_fresh = input.pressed_key().is_some();
        match self.latin_letter(input.repeating_key()?)? {
            'Z' => Some(Shortcut::Undo),
            'Y' => Some(Shortcut::Redo),
            'C' if is_fresh => Some(Shortcut::Copy),
            'V' if is_fresh => Some(Shortcut::Paste),
            _ => None,
        }
    }

    /// Shortcuts go by the letter on the key, as in other programs. In another alphabet they go
    /// by the letter that a US keyboard has there.
    fn latin_letter(&self, key: Key) -> Option<char> {
        match self.layout.letters.get(&key) {
            Some(letter) if letter.is_ascii() => Some(*letter),
            _ => key.name().parse().ok(),
        }
    }
}
