//! Which characters are typed text.

use crate::app::Input;
use macroquad::miniquad::KeyMods;
use std::ops::RangeInclusive;

/// macOS reports arrows and function keys as characters of this range.
const PRIVATE_USE: RangeInclusive<char> = '\u{e000}'..='\u{f8ff}';

/// A character as text, unless it is part of a shortcut such as Ctrl+V.
pub fn text(letter: char, modifiers: KeyMods) -> Option<Input> {
    // Windows reports AltGr, which does type, as Ctrl with Alt.
    let is_shortcut = modifiers.logo || (modifiers.ctrl && !modifiers.alt);
    let is_text = !is_shortcut && !PRIVATE_USE.contains(&letter);
    is_text.then_some(Input::Text(letter))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_types_nothing_but_altgr_does() {
        let none = KeyMods::default();
        let control = KeyMods { ctrl: true, ..none };
        let command = KeyMods { logo: true, ..none };
        let altgr = KeyMods {
            alt: true,
            ..control
        };
        assert!(text('v', none).is_some());
        assert!(text('\\', altgr).is_some());
        assert!(text('v', control).is_none());
        assert!(text('v', command).is_none());
    }
}
