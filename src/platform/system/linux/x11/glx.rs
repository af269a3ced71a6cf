//! GLX, which joins OpenGL to an X11 window.

use libloading::{Library, Symbol};
use std::sync::LazyLock;

/// One of its functions, if the window was opened with GLX.
///
/// # Safety
/// `T` must be the function's type in GL/glx.h.
pub unsafe fn function<T>(name: &str) -> Option<Symbol<'static, T>> {
    // SAFETY: miniquad has loaded it already, so none of its code runs.
    static LIBRARY: LazyLock<Option<Library>> =
        LazyLock::new(|| unsafe { Library::new("libGL.so.1") }.ok());
    // SAFETY: the caller vouches for the type.
    unsafe { LIBRARY.as_ref()?.get(name) }.ok()
}
