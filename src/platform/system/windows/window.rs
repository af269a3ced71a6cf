//! The window's state, and what must be switched off for a game.

use macroquad::miniquad::window::set_ime_enabled;
use windows_sys::Win32::Foundation::{FALSE, HWND};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{IsIconic, WHEEL_DELTA};

/// miniquad keeps the window private, but the GL context knows it.
pub fn handle() -> HWND {
    // SAFETY: neither call takes a pointer.
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}

pub fn prepare_window() {
    leave_own_console();
    // Or the input method would take the letter keys.
    set_ime_enabled(false);
    // miniquad reads whatever is dropped on the window, and panics if that is a folder.
    // SAFETY: the window exists.
    unsafe { DragAcceptFiles(handle(), FALSE) };
}

pub fn counts_real_pixels() -> bool {
    true
}

pub fn wheel_step() -> f32 {
    WHEEL_DELTA as f32
}

/// Windows has no fullscreen but the game's own.
pub fn is_windowed() -> bool {
    // SAFETY: the window exists.
    unsafe { IsIconic(handle()) == FALSE }
}

/// The program is a console one, so that shells wait for its text commands. Started by a double
/// click it gets a console to itself, which it closes here.
fn leave_own_console() {
    let mut ids = [0; 2];
    // SAFETY: the list has room for the ids asked for, and neither call keeps a pointer.
    unsafe {
        let programs_using_it = GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32);
        if programs_using_it == 1 {
            FreeConsole();
        }
    }
}
