//! The window's state, as the window manager has it.

use super::connection::Connection;
use super::wire;
use std::ffi::{CStr, c_long};
use std::{ptr, slice};
use x11_dl::xlib::{self, Atom};

/// More than a window can be in at once.
const MOST_STATES: c_long = 32;

pub fn is_windowed() -> bool {
    let (Some(connection), Some(window)) = (Connection::current(), wire::window()) else {
        return true;
    };
    let states = states_of(&connection, window);
    let has_state = |name| states.contains(&atom(&connection, name));
    !has_state(c"_NET_WM_STATE_FULLSCREEN") && !has_state(c"_NET_WM_STATE_HIDDEN")
}

/// The server's number for a name.
fn atom(Connection { xlib, display }: &Connection, name: &CStr) -> Atom {
    // SAFETY: the display is open, and the name ends in a zero.
    unsafe { (xlib.XInternAtom)(*display, name.as_ptr(), xlib::False) }
}

fn states_of(connection: &Connection, window: xlib::Window) -> Vec<Atom> {
    let Connection { xlib, display } = connection;
    let mut found_type = 0;
    let mut item_bits = 0;
    let mut count = 0;
    let mut bytes_left = 0;
    let mut items = ptr::null_mut();
    // SAFETY: the display is open. A list of atoms comes as `count` of them, for Xlib to free.
    unsafe {
        (xlib.XGetWindowProperty)(
            *display,
            window,
            atom(connection, c"_NET_WM_STATE"),
            0,
            MOST_STATES,
            xlib::False,
            xlib::XA_ATOM,
            &mut found_type,
            &mut item_bits,
            &mut count,
            &mut bytes_left,
            &mut items,
        );
        if items.is_null() {
            return Vec::new();
        }
        let mut states = Vec::new();
        if item_bits == 32 {
            states.extend(slice::from_raw_parts(items.cast::<Atom>(), count as usize));
        }
        (xlib.XFree)(items.cast());
        states
    }
}
