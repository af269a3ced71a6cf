//! Reading the keyboard's layout from the X server.
//!
//! X calls what a key means a keysym, and each of the layouts that a player switches among a group.

use super::connection::Connection;
use super::wire::{self, CORE_KEYBOARD};
use crate::platform::system::places::{self, Place};
use crate::settings::{Key, Layout};
use libloading::Library;
use std::collections::HashMap;
use std::ffi::c_int;
use std::{mem, ptr};
use x11_dl::keysym;
use x11_dl::xlib::{XEvent, XkbStateRec};

/// X numbers keys as the kernel does, but from here.
pub const FIRST_KEYCODE: u16 = 8;

const FIRST_GROUP: c_int = 0;
const UNSHIFTED: c_int = 0;
const NO_KEYSYM: u32 = 0;

/// The layout as it is after these events.
pub fn read(connection: &Connection, events: Vec<XEvent>) -> Layout {
    for mut event in events.into_iter().filter(wire::is_new_keymap) {
        // SAFETY: it takes either of the events that tell of a new keymap.
        unsafe { (connection.xlib.XkbRefreshKeyboardMapping)(ptr::from_mut(&mut event).cast()) };
    }
    let mut layout = Layout {
        version_1_places: version_1_places(|place| keysym_at(connection, place, FIRST_GROUP)),
        ..Layout::default()
    };
    let group = active_group(connection);
    for place in places::all() {
        if let Some(letter) = letter_of(keysym_at(connection, place, group)) {
            layout.print(place.key, letter);
        }
    }
    layout
}

fn active_group(Connection { xlib, display }: &Connection) -> c_int {
    // SAFETY: the display is open, and the state is plain numbers.
    unsafe {
        let mut state: XkbStateRec = mem::zeroed();
        (xlib.XkbGetState)(*display, CORE_KEYBOARD, &mut state);
        state.group.into()
    }
}

fn keysym_at(connection: &Connection, place: Place, group: c_int) -> u32 {
    let Connection { xlib, display } = connection;
    let keycode = (place.code + FIRST_KEYCODE) as u8;
    // SAFETY: the display is open.
    let keysym = unsafe { (xlib.XkbKeycodeToKeysym)(*display, keycode, group, UNSHIFTED) } as u32;
    // A key that is the same in every group is listed only in the first.
    if keysym == NO_KEYSYM && group != FIRST_GROUP {
        return keysym_at(connection, place, FIRST_GROUP);
    }
    keysym
}

/// What a keysym types. For a dead key, that is its accent.
fn letter_of(keysym: u32) -> Option<char> {
    if let Some(accent) = accent_of(keysym) {
        return Some(accent);
    }
    type ToUnicode = unsafe extern "C" fn(u32) -> u32;
    // SAFETY: miniquad has loaded the library already, and the type is that of xkbcommon.h.
    let code_point = unsafe {
        let xkbcommon = Library::new("libxkbcommon.so.0").ok()?;
        let to_unicode = xkbcommon.get::<ToUnicode>("xkb_keysym_to_utf32").ok()?;
        to_unicode(keysym)
    };
    char::from_u32(code_point)
}

fn accent_of(dead_key: u32) -> Option<char> {
    Some(match dead_key {
        keysym::XK_dead_grave => '`',
        keysym::XK_dead_acute => '´',
        keysym::XK_dead_circumflex => '^',
        keysym::XK_dead_tilde => '~',
        keysym::XK_dead_macron => '¯',
        keysym::XK_dead_breve => '˘',
        keysym::XK_dead_abovedot => '˙',
        keysym::XK_dead_diaeresis => '¨',
        keysym::XK_dead_abovering => '˚',
        keysym::XK_dead_doubleacute => '˝',
        keysym::XK_dead_caron => 'ˇ',
        keysym::XK_dead_cedilla => '¸',
        keysym::XK_dead_ogonek => '˛',
        _ => return None,
    })
}

/// Where each name of version 1 was, for those that were not where a US keyboard has them.
fn version_1_places(first_keysym_at: impl Fn(Place) -> u32) -> HashMap<Key, Key> {
    let mut found = HashMap::new();
    for place in places::all() {
        let Some(name) = version_1_name(first_keysym_at(place)) else {
            continue;
        };
        // Where two keys type the same, the one in the usual place wins.
        if name == place.key || !found.contains_key(&name) {
            found.insert(name, place.key);
        }
    }
    found.retain(|name, place| name != place);
    found
}

/// Version 1 knew a key that types only if it typed what a US key does, or `<`.
fn version_1_name(keysym: u32) -> Option<Key> {
    // Keysyms agree with ASCII.
    match char::from_u32(keysym)? {
        '<' => Some(Key::ISO),
        'A'..='Z' => None,
        letter if letter.is_ascii_graphic() => Key::named(&letter.to_string()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The names that moved on a keyboard that is the US one but for these keys.
    fn moved(changes: &[(&str, char)]) -> Vec<String> {
        let keysym_at = |place: Place| {
            let change = changes.iter().find(|(name, _)| *name == place.key.name());
            let usual = place.key.cap().to_lowercase().parse().unwrap_or('\0');
            u32::from(change.map_or(usual, |&(_, letter)| letter))
        };
        let mut moved: Vec<String> = version_1_places(keysym_at)
            .iter()
            .map(|(name, place)| format!("{} at {}", name.name(), place.name()))
            .collect();
        moved.sort();
        moved
    }

    #[test]
    fn old_names_are_found_where_the_layout_has_their_letters() {
        let german = [
            ("Z", 'y'),
            ("Y", 'z'),
            ("Slash", '-'),
            ("Minus", 'ß'),
            ("Iso", '<'),
        ];
        assert_eq!(moved(&german), ["Minus at Slash", "Y at Z", "Z at Y"]);
    }

    #[test]
    fn a_name_that_meant_no_key_or_its_own_stays_put() {
        assert!(moved(&[("Z", 'я'), ("Iso", '\\'), ("Q", '/')]).is_empty());
    }

    #[test]
    fn a_dead_key_shows_its_accent() {
        assert_eq!(letter_of(keysym::XK_dead_circumflex), Some('^'));
    }
}
