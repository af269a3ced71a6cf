//! miniquad knows keys by position here. This adds the Japanese ones, and the layout's letters.

use super::window;
use crate::app::Input;
use crate::platform::system::places::{self, Place};
use crate::platform::system::stroke::Stroke;
use crate::settings::{Key, Layout};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::mem;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, HKL, MAPVK_VSC_TO_VK, MapVirtualKeyExW, ToUnicodeEx,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallWindowProcW, GWLP_WNDPROC, SetWindowLongPtrW, WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN,
    WM_SYSKEYUP, WNDPROC,
};

/// The scan code and its "extended" bit, in the high word of a key message.
const SCAN_CODE_BITS: u16 = 0x1ff;
const THIS_THREAD: u32 = 0;
/// Tells `ToUnicodeEx` not to remember a dead key for the next one that is typed.
const LEAVE_STATE_ALONE: u32 = 1 << 2;
const NO_KEY_DOWN: [u8; 256] = [0; 256];

thread_local! {
    /// The key of each press and release that miniquad has yet to report, oldest first.
    static SCAN_CODES: RefCell<VecDeque<u16>> = RefCell::default();
    static MINIQUADS_PROCEDURE: Cell<WNDPROC> = Cell::default();
}

pub struct Keyboard {
    /// The layout that the app was last told of.
    layout: Option<HKL>,
}

impl Keyboard {
    pub fn new() -> Keyboard {
        let ours = note_scan_code as *const ();
        // SAFETY: the window exists, and this slot holds a window procedure before and after.
        let original = unsafe {
            let address = SetWindowLongPtrW(window::handle(), GWLP_WNDPROC, ours as _);
            mem::transmute::<*const (), WNDPROC>(address as _)
        };
        MINIQUADS_PROCEDURE.set(original);
        Keyboard { layout: None }
    }

    /// The key of the press or release that miniquad is reporting as `reported`.
    pub fn locate(&mut self, reported: Option<Key>, _: Stroke) -> Option<Key> {
        let scan_code = SCAN_CODES.with_borrow_mut(VecDeque::pop_front);
        reported.or_else(|| places::key_at(scan_code?.into()))
    }

    /// The layout, at first and whenever it has changed.
    pub fn poll(&mut self) -> Vec<Input> {
        // SAFETY: it takes no pointers.
        let active = unsafe { GetKeyboardLayout(THIS_THREAD) };
        if self.layout == Some(active) {
            return Vec::new();
        }
        self.layout = Some(active);
        let mut layout = Layout::default();
        for place in places::all() {
            if let Some(letter) = letter_at(place, active) {
                layout.print(place.key, letter);
            }
        }
        vec![Input::Layout(layout)]
    }
}

/// What a key types. For a dead key, that is its accent.
fn letter_at(place: Place, layout: HKL) -> Option<char> {
    let scan_code = place.code;
    let mut text = [0; 4];
    // SAFETY: the state has a byte for each key, and the text has the room that is stated.
    let length = unsafe {
        ToUnicodeEx(
            MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, layout),
            scan_code,
            NO_KEY_DOWN.as_ptr(),
            text.as_mut_ptr(),
            text.len() as i32,
            LEAVE_STATE_ALONE,
            layout,
        )
    };
    if length == 0 {
        return None;
    }
    char::from_u32(text[0].into())
}

/// Sees each of the window's messages on its way to miniquad.
unsafe extern "system" fn note_scan_code(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    if matches!(message, WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP) {
        let scan_code = (lparam >> u16::BITS) as u16 & SCAN_CODE_BITS;
        SCAN_CODES.with_borrow_mut(|codes| codes.push_back(scan_code));
    }
    // SAFETY: these are the arguments that Windows would have given it.
    unsafe { CallWindowProcW(MINIQUADS_PROCEDURE.get(), window, message, wparam, lparam) }
}
