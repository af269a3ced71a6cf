//! Calling into a system library that miniquad has loaded already.

use libloading::{Library, Symbol};
use std::sync::OnceLock;

pub struct LoadedLibrary {
    file: &'static str,
    library: OnceLock<Option<Library>>,
}

impl LoadedLibrary {
    pub const fn named(file: &'static str) -> LoadedLibrary {
        LoadedLibrary {
            file,
            library: OnceLock::new(),
        }
    }

    /// # Safety
    /// `T` must be the function's type in the library's header.
    pub unsafe fn function<T>(&self, name: &str) -> Option<Symbol<'_, T>> {
        // SAFETY: loading it a second time runs none of its code.
        let load = || unsafe { Library::new(self.file) }.ok();
        let library = self.library.get_or_init(load).as_ref()?;
        // SAFETY: the caller vouches for the type.
        unsafe { library.get(name) }.ok()
    }
}
