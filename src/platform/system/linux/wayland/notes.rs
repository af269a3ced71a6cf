//! What the compositor says and miniquad drops: where each key is, the layout, and fullscreen.

use super::message::{Message, text};
use super::socket::Batch;
use std::collections::{HashMap, VecDeque};
use std::ffi::{CStr, CString};
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// The one object that is there from the start.
const DISPLAY: u32 = 1;

// Opcodes and values, from wayland.xml and xdg-shell.xml.
const GET_REGISTRY: u16 = 1;
const BIND: u16 = 0;
const GET_KEYBOARD: u16 = 1;
const GET_XDG_SURFACE: u16 = 2;
const GET_TOPLEVEL: u16 = 1;
const DELETE_ID: u16 = 1;
const KEY: u16 = 3;
const MODIFIERS: u16 = 4;
const CONFIGURE: u16 = 0;
const FULLSCREEN: u32 = 2;

/// The kinds of object that lead to the keyboard and to the window.
#[derive(Clone, Copy)]
enum Kind {
    Display,
    Registry,
    Seat,
    Keyboard,
    WindowManager,
    Surface,
    Window,
}

pub struct Notes {
    objects: HashMap<u32, Kind>,
    /// The kernel's number for each press and release that miniquad has yet to report.
    pub keys: VecDeque<u32>,
    /// A keymap that has not been read yet.
    pub new_keymap: Option<CString>,
    /// Which of the keymap's layouts is active.
    pub group: u32,
    is_fullscreen: bool,
}

pub fn lock() -> MutexGuard<'static, Notes> {
    static NOTES: LazyLock<Mutex<Notes>> = LazyLock::new(|| Mutex::new(Notes::new()));
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_fullscreen() -> bool {
    lock().is_fullscreen
}

impl Notes {
    fn new() -> Notes {
        Notes {
            objects: HashMap::from([(DISPLAY, Kind::Display)]),
            keys: VecDeque::new(),
            new_keymap: None,
            group: 0,
            is_fullscreen: false,
        }
    }

    pub fn see_requests(&mut self, batch: &Batch) {
        for request in &batch.messages {
            if let Some((id, kind)) = self.object_made_by(request) {
                self.objects.insert(id, kind);
            }
        }
    }

    pub fn see_events(&mut self, batch: &Batch) {
        for event in &batch.messages {
            self.see_event(event);
        }
        if let Some(keymap) = batch.files.iter().rev().find_map(keymap_in) {
            self.new_keymap = Some(keymap);
        }
    }

    fn object_made_by(&self, request: &Message) -> Option<(u32, Kind)> {
        let maker = self.objects.get(&request.object)?;
        Some(match (maker, request.opcode, &request.arguments[..]) {
            (Kind::Display, GET_REGISTRY, &[id]) => (id, Kind::Registry),
            (Kind::Registry, BIND, [_number, name @ .., _version, id]) => (*id, kind_named(name)?),
            (Kind::Seat, GET_KEYBOARD, &[id]) => (id, Kind::Keyboard),
            (Kind::WindowManager, GET_XDG_SURFACE, &[id, _surface]) => (id, Kind::Surface),
            (Kind::Surface, GET_TOPLEVEL, &[id]) => (id, Kind::Window),
            _ => return None,
        })
    }

    fn see_event(&mut self, event: &Message) {
        let Some(sender) = self.objects.get(&event.object) else {
            return;
        };
        match (sender, event.opcode, &event.arguments[..]) {
            (Kind::Display, DELETE_ID, [id]) => _ = self.objects.remove(id),
            (Kind::Keyboard, KEY, &[_serial, _time, code, _is_down]) => self.keys.push_back(code),
            (Kind::Keyboard, MODIFIERS, &[.., group]) => self.group = group,
            (Kind::Window, CONFIGURE, [_width, _height, _length, states @ ..]) => {
                self.is_fullscreen = states.contains(&FULLSCREEN);
            }
            _ => {}
        }
    }
}

fn kind_named(name: &[u32]) -> Option<Kind> {
    if name == text("wl_seat") {
        Some(Kind::Seat)
    } else if name == text("xdg_wm_base") {
        Some(Kind::WindowManager)
    } else {
        None
    }
}

/// A keymap comes as a file, and is known by its first word.
fn keymap_in(file: &File) -> Option<CString> {
    let mut bytes = vec![0; file.metadata().ok()?.len() as usize];
    // The compositor shares the file, so its position must not move.
    file.read_exact_at(&mut bytes, 0).ok()?;
    let text = CStr::from_bytes_until_nul(&bytes).ok()?;
    bytes.starts_with(b"xkb_keymap").then(|| text.to_owned())
}
