//! The keys, straight from the X server. miniquad would drop their positions, and would hand them
//! over only after the next frame had been shown.

use super::connection::Connection;
use super::wire::{self, CORE_KEYBOARD};
use crate::app::Input;
use crate::platform::system::linux::layout::{self, FIRST_GROUP, FIRST_KEYCODE, Keymap};
use crate::platform::system::linux::{keysyms, xkbcommon};
use crate::platform::typing;
use crate::settings::{Key, Layout};
use macroquad::miniquad::KeyMods;
use std::ffi::c_int;
use std::rc::Rc;
use std::{mem, ptr};
use x11_dl::xlib::{self, XEvent, XKeyEvent, XkbStateRec};

const UNSHIFTED: c_int = 0;
const NO_KEYSYM: u32 = 0;

pub struct Keyboard {
    connection: Rc<Connection>,
    /// The layout that the app was last told of.
    layout: Option<Layout>,
}

impl Keyboard {
    pub fn find() -> Option<Keyboard> {
        let connection = Connection::current()?;
        wire::listen(&connection);
        Some(Keyboard {
            connection,
            layout: None,
        })
    }

    pub fn poll(&mut self) -> Vec<Input> {
        wire::receive(&self.connection);
        let mut inputs = Vec::from_iter(self.new_layout().map(Input::Layout));
        for event in wire::take_keys() {
            let key = self.key_of(event);
            if event.type_ == xlib::KeyPress {
                inputs.extend(self.text_of(event));
                inputs.extend(key.map(Input::Press));
            } else {
                inputs.extend(key.map(Input::Release));
            }
        }
        inputs
    }

    fn new_layout(&mut self) -> Option<Layout> {
        let events = wire::take_layout_events();
        if events.is_empty() && self.layout.is_some() {
            return None;
        }
        for event in events.into_iter().filter(wire::is_new_keymap) {
            self.refresh_keymap(event);
        }
        let layout = layout::read(&*self.connection, self.active_group());
        if self.layout.as_ref() == Some(&layout) {
            return None;
        }
        self.layout = Some(layout.clone());
        Some(layout)
    }

    fn refresh_keymap(&self, mut event: XEvent) {
        let xlib = &self.connection.xlib;
        // SAFETY: it takes either of the events that tell of a new keymap.
        unsafe { (xlib.XkbRefreshKeyboardMapping)(ptr::from_mut(&mut event).cast()) };
    }

    fn active_group(&self) -> u32 {
        let Connection { xlib, display } = &*self.connection;
        // SAFETY: the display is open, and the state is plain numbers.
        unsafe {
            let mut state: XkbStateRec = mem::zeroed();
            (xlib.XkbGetState)(*display, CORE_KEYBOARD, &mut state);
            state.group.into()
        }
    }

    fn key_of(&self, event: XKeyEvent) -> Option<Key> {
        let keysym = self.connection.keysym(event.keycode, FIRST_GROUP);
        let code = event.keycode.checked_sub(FIRST_KEYCODE)?;
        keysyms::by_position(code, keysym.and_then(keysyms::meaning_of))
    }

    /// What a press types, with Shift and the active layout.
    fn text_of(&self, mut event: XKeyEvent) -> Option<Input> {
        let look_up = self.connection.xlib.XLookupString;
        let mut keysym = 0;
        // SAFETY: the event came from the open display, and no text is asked for.
        unsafe { look_up(&mut event, ptr::null_mut(), 0, &mut keysym, ptr::null_mut()) };
        let is_held = |mask| event.state & mask != 0;
        let modifiers = KeyMods {
            shift: is_held(xlib::ShiftMask),
            ctrl: is_held(xlib::ControlMask),
            alt: is_held(xlib::Mod1Mask),
            logo: is_held(xlib::Mod4Mask),
        };
        typing::text(xkbcommon::typed_by(keysym as u32)?, modifiers)
    }
}

impl Keymap for Connection {
    fn keysym(&self, keycode: u32, group: u32) -> Option<u32> {
        let look_up = self.xlib.XkbKeycodeToKeysym;
        // SAFETY: the display is open.
        let keysym = unsafe { look_up(self.display, keycode as u8, group as c_int, UNSHIFTED) };
        Some(keysym as u32).filter(|&keysym| keysym != NO_KEYSYM)
    }
}
