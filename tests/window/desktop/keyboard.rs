//! Fake keys through XTEST. Starting `xdotool` for each would take longer than the game does.

use std::ffi::CString;
use x11_dl::xlib::{self, Display, Xlib};
use x11_dl::xtest::Xf86vmode as XTest;

pub struct Keyboard {
    xlib: Xlib,
    xtest: XTest,
    display: *mut Display,
}

impl Keyboard {
    pub fn on(display_name: &str) -> Keyboard {
        let xlib = Xlib::open().unwrap();
        let xtest = XTest::open().unwrap();
        let display_name = CString::new(display_name).unwrap();
        // SAFETY: the name ends in a zero.
        let display = unsafe { (xlib.XOpenDisplay)(display_name.as_ptr()) };
        assert!(!display.is_null());
        Keyboard {
            xlib,
            xtest,
            display,
        }
    }

    pub fn tap(&self, name: &str) {
        let Keyboard {
            xlib,
            xtest,
            display,
        } = self;
        let name = CString::new(name).unwrap();
        // SAFETY: the display is open, and the name ends in a zero.
        unsafe {
            let keysym = (xlib.XStringToKeysym)(name.as_ptr());
            let keycode = (xlib.XKeysymToKeycode)(*display, keysym).into();
            for is_down in [xlib::True, xlib::False] {
                (xtest.XTestFakeKeyEvent)(*display, keycode, is_down, xlib::CurrentTime);
            }
            (xlib.XFlush)(*display);
        }
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
