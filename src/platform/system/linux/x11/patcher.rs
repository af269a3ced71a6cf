//! Showing one part of the picture, where the processor draws it.
//!
//! A graphics card shows a whole frame for next to nothing, and in step with the display. Without
//! one, as in a virtual machine or on a remote desktop, every pixel has its price.

use super::connection::{Connection, GLX};
use macroquad::miniquad::gl::glGetString;
use std::ffi::{CStr, c_char, c_int, c_ulong};
use std::rc::Rc;
use x11_dl::xlib::Display;

const GL_RENDERER: u32 = 0x1f01;

/// Mesa's driver for drawing without a graphics card.
const SOFTWARE_RENDERER: &str = "llvmpipe";
const EXTENSION: &str = "GLX_MESA_copy_sub_buffer";

type Drawable = c_ulong;
type GetDrawable = unsafe extern "C" fn() -> Drawable;
type GetExtensions = unsafe extern "C" fn(*mut Display, c_int) -> *const c_char;
type CopyPart = unsafe extern "C" fn(*mut Display, Drawable, c_int, c_int, c_int, c_int);
type FindCopyPart = unsafe extern "C" fn(*const c_char) -> Option<CopyPart>;

pub struct Patcher {
    connection: Rc<Connection>,
    window: Drawable,
    copy_part: CopyPart,
}

impl Patcher {
    pub fn find() -> Option<Patcher> {
        let connection = Connection::current()?;
        let Connection { xlib, display } = &*connection;
        // SAFETY: the window's context is current, its display is open, and the types are GLX's.
        unsafe {
            let get_extensions = GLX.function::<GetExtensions>("glXQueryExtensionsString")?;
            let extensions = get_extensions(*display, (xlib.XDefaultScreen)(*display));
            let renderer = glGetString(GL_RENDERER).cast();
            if !mentions(renderer, SOFTWARE_RENDERER) || !mentions(extensions, EXTENSION) {
                return None;
            }
            let find = GLX.function::<FindCopyPart>("glXGetProcAddress")?;
            Some(Patcher {
                copy_part: find(c"glXCopySubBufferMESA".as_ptr())?,
                window: GLX.function::<GetDrawable>("glXGetCurrentDrawable")?(),
                connection,
            })
        }
    }

    /// Puts an area of what has been painted on the screen, and keeps the painting.
    /// As ever in OpenGL, `y` counts from the bottom.
    pub fn show(&self, x: i32, y: i32, width: i32, height: i32) {
        // SAFETY: the display is open, and the window is the current context's.
        unsafe { (self.copy_part)(self.connection.display, self.window, x, y, width, height) }
    }
}

/// # Safety
/// The text must be null, or end in a zero.
unsafe fn mentions(text: *const c_char, word: &str) -> bool {
    if text.is_null() {
        return false;
    }
    // SAFETY: the caller vouches for the zero.
    let text = unsafe { CStr::from_ptr(text) };
    text.to_string_lossy().contains(word)
}
