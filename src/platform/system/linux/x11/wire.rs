//! Listening in on the X server's events: the keys, a change of layout, and the window's id.
//!
//! Xlib decodes each event from the wire with a function that a program may replace. The one here
//! calls the original and takes a note. It keeps the keys, and lets all else go on to miniquad.
//! So within one frame, keys come before the mouse and the focus.

use super::connection::Connection;
use std::collections::HashMap;
use std::ffi::{c_char, c_int, c_uint};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{mem, ptr};
use x11_dl::xlib::{self, Display, XEvent, XKeyEvent, XkbAnyEvent, xEvent};

/// XKB's name for the keyboard that has the focus.
pub const CORE_KEYBOARD: c_uint = 0x100;

/// An event's first byte is its type, but for a top bit that says another program sent it.
const TYPE_BITS: u8 = 0x7f;

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

#[derive(Default)]
struct Notes {
    /// Presses and releases, oldest first.
    keys: Vec<XKeyEvent>,
    layout_events: Vec<XEvent>,
    window: Option<xlib::Window>,
    /// The type that this server gives to XKB's events.
    xkb_type: Option<c_int>,
    original_decoders: HashMap<c_int, Decoder>,
}

// SAFETY: the pointer in each event is to the display, and only the main thread follows it.
unsafe impl Send for Notes {}

/// Events are decoded by whichever thread reads them, and a graphics driver may have its own.
fn notes() -> MutexGuard<'static, Notes> {
    static NOTES: LazyLock<Mutex<Notes>> = LazyLock::new(Mutex::default);
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts taking notes. Call it once.
pub fn listen(connection: &Connection) {
    let Connection { xlib, display } = connection;
    let xkb_type = ask_for_layout_events(connection);
    notes().xkb_type = xkb_type;

    note_the_queue(connection);

    let mut event_types = vec![xlib::KeyPress, xlib::KeyRelease, xlib::ConfigureNotify];
    event_types.extend(xkb_type);
    for event_type in event_types {
        // SAFETY: the display is open, and `decode` is there for as long as the program runs.
        let original = unsafe { (xlib.XESetWireToEvent)(*display, event_type, Some(decode)) };
        if let Some(original) = original {
            notes().original_decoders.insert(event_type, original);
        }
    }
}

/// Decodes all that has come, and returns whether any of it is for miniquad.
pub fn receive(Connection { xlib, display }: &Connection) -> bool {
    // SAFETY: the display is open.
    unsafe { (xlib.XPending)(*display) > 0 }
}

pub fn has_keys() -> bool {
    !notes().keys.is_empty()
}

pub fn take_keys() -> Vec<XKeyEvent> {
    mem::take(&mut notes().keys)
}

/// The XKB events since the last call, each of which tells of another layout.
pub fn take_layout_events() -> Vec<XEvent> {
    mem::take(&mut notes().layout_events)
}

/// The window, which is known by the time that its size has changed.
pub fn window() -> Option<xlib::Window> {
    notes().window
}

/// Whether an XKB event tells of new keys, and not of a switch among the layouts already loaded.
pub fn is_new_keymap(event: &XEvent) -> bool {
    // SAFETY: `XEvent` is a union with room for every event, and XKB's all start alike.
    let event = unsafe { &*ptr::from_ref(event).cast::<XkbAnyEvent>() };
    event.xkb_type != xlib::XkbStateNotify
}

/// Returns the type that those events will have.
fn ask_for_layout_events(Connection { xlib, display }: &Connection) -> Option<c_int> {
    let keymaps = xlib::XkbNewKeyboardNotifyMask | xlib::XkbMapNotifyMask;
    let state = xlib::XkbStateNotify as c_uint;
    let group = xlib::XkbGroupStateMask;
    let mut event_type = 0;
    let unwanted = ptr::null_mut();
    // SAFETY: the display is open, and the query skips the answers whose pointers are null.
    unsafe {
        let query = xlib.XkbQueryExtension;
        if query(
            *display,
            unwanted,
            &mut event_type,
            unwanted,
            unwanted,
            unwanted,
        ) == xlib::False
        {
            return None;
        }
        (xlib.XkbSelectEvents)(*display, CORE_KEYBOARD, keymaps, keymaps);
        (xlib.XkbSelectEventDetails)(*display, CORE_KEYBOARD, state, group, group);
    }
    Some(event_type)
}

/// Goes through the events that were decoded before the listening began.
fn note_the_queue(Connection { xlib, display }: &Connection) {
    unsafe extern "C" fn note_queued(_: *mut Display, event: *mut XEvent, _: *mut c_char) -> c_int {
        // SAFETY: Xlib passes a whole event.
        let event = unsafe { &*event };
        note(event);
        is_a_key(event).into()
    }
    // SAFETY: the display is open, and an event is plain data, for which zeroes are valid.
    unsafe {
        let mut taken = mem::zeroed();
        // Each search stops at the first key, and takes it out of the queue.
        let mut found = xlib::True;
        while found != xlib::False {
            found = (xlib.XCheckIfEvent)(*display, &mut taken, Some(note_queued), ptr::null_mut());
        }
    }
}

unsafe extern "C" fn decode(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    // SAFETY: Xlib passes an event as it came over the wire.
    let event_type = c_int::from(unsafe { *wire.cast::<u8>() } & TYPE_BITS);
    let original = notes().original_decoders.get(&event_type).copied();
    let Some(original) = original else {
        return xlib::False;
    };
    // SAFETY: these are the arguments that Xlib would have given it.
    if unsafe { original(display, event, wire) } == xlib::False {
        return xlib::False;
    }
    // SAFETY: the original has filled the event in.
    let event = unsafe { &*event };
    note(event);
    let is_for_miniquad = !is_a_key(event);
    is_for_miniquad.into()
}

fn is_a_key(event: &XEvent) -> bool {
    matches!(event.get_type(), xlib::KeyPress | xlib::KeyRelease)
}

fn note(event: &XEvent) {
    let mut notes = notes();
    match event.get_type() {
        _ if is_a_key(event) => notes.keys.push(XKeyEvent::from(event)),
        xlib::ConfigureNotify => notes.window = Some(xlib::XConfigureEvent::from(event).window),
        other if Some(other) == notes.xkb_type => notes.layout_events.push(*event),
        _ => {}
    }
}
