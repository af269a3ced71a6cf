//! Keys by position. miniquad names a key for what the first layout types with it.

use super::connection::Connection;
use super::layout::{self, FIRST_KEYCODE};
use super::wire;
use crate::app::Input;
use crate::platform::system::places;
use crate::settings::{Key, Layout};
use std::rc::Rc;

pub struct Keyboard {
    connection: Option<Rc<Connection>>,
    /// The layout that the app was last told of.
    layout: Option<Layout>,
}

impl Keyboard {
    pub fn new() -> Keyboard {
        let connection = Connection::current();
        if let Some(connection) = &connection {
            wire::listen(connection);
        }
        Keyboard {
            connection,
            layout: None,
        }
    }

    /// The key of the press or release that miniquad is reporting as `reported`.
    pub fn locate(&mut self, reported: Option<Key>) -> Option<Key> {
        match wire::take_keycode() {
            Some(keycode) => by_position(keycode, reported),
            None => reported,
        }
    }

    /// The layout, at first and whenever it has changed.
    pub fn news(&mut self) -> Vec<Input> {
        let events = wire::take_layout_events();
        if events.is_empty() && self.layout.is_some() {
            return Vec::new();
        }
        let layout = match &self.connection {
            Some(connection) => layout::read(connection, events),
            None => Layout::default(),
        };
        if self.layout.as_ref() == Some(&layout) {
            return Vec::new();
        }
        self.layout = Some(layout.clone());
        vec![Input::Layout(layout)]
    }
}

/// A key that types nothing keeps its meaning, so a Caps Lock that was made Escape stays Escape.
fn by_position(keycode: u8, reported: Option<Key>) -> Option<Key> {
    if reported.is_some_and(|key| !key.types()) {
        return reported;
    }
    let code = u16::from(keycode).checked_sub(FIRST_KEYCODE)?;
    places::key_at(code).or(reported)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BESIDE_LEFT_SHIFT: u8 = 52;
    const CAPS_LOCK: u8 = 66;

    #[test]
    fn a_key_that_types_is_known_by_its_place() {
        assert_eq!(by_position(BESIDE_LEFT_SHIFT, Some(Key::Y)), Some(Key::Z));
        assert_eq!(by_position(BESIDE_LEFT_SHIFT, None), Some(Key::Z));
    }

    #[test]
    fn a_key_that_the_player_made_escape_stays_escape() {
        assert_eq!(by_position(CAPS_LOCK, Some(Key::ESCAPE)), Some(Key::ESCAPE));
    }
}
