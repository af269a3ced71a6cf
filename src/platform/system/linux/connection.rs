//! The window's connection to the X server. miniquad keeps it private, but the GL context knows it.

use crate::platform::system::wayland::is_wayland;
use libloading::Library;
use std::rc::Rc;
use x11_dl::xlib::{Display, Xlib};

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
        // SAFETY: miniquad has loaded the library already, and the type is that of GL/glx.h.
        let display = unsafe {
            let gl = Library::new("libGL.so.1").ok()?;
            let get_display = gl.get::<GetDisplay>("glXGetCurrentDisplay").ok()?;
            get_display()
        };
        if display.is_null() {
            return None;
        }
        let xlib = Xlib::open().ok()?;
        Some(Connection { xlib, display })
    }
}
