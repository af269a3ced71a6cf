//! The window's connection to the X server. miniquad keeps it private, but the GL context knows it.

use crate::platform::system::linux::library::LoadedLibrary;
use crate::platform::system::wayland::is_wayland;
use std::rc::Rc;
use x11_dl::xlib::{Display, Xlib};

/// GLX joins OpenGL to an X11 window.
pub static GLX: LoadedLibrary = LoadedLibrary::named("libGL.so.1");

/// The display stays open for as long as the main loop runs.
pub struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
}

thread_local! {
    static CURRENT: Option<Rc<Connection>> = Connection::find().map(Rc::new);
}

impl Connection {
    /// There is none on Wayland.
    pub fn current() -> Option<Rc<Connection>> {
        CURRENT.with(Clone::clone)
    }

    fn find() -> Option<Connection> {
        if is_wayland() {
            return None;
        }
        type GetDisplay = unsafe extern "C" fn() -> *mut Display;
        // SAFETY: it takes no arguments.
        let display = unsafe { GLX.function::<GetDisplay>("glXGetCurrentDisplay")?() };
        if display.is_null() {
            return None;
        }
        let xlib = Xlib::open().ok()?;
        Some(Connection { xlib, display })
    }
}
