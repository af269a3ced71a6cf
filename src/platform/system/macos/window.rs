//! The window's state, and the size of a scroll.

use super::monitor;
use macroquad::miniquad::window::apple_view;
use objc2::rc::Retained;
use objc2_app_kit::{NSEventMask, NSView, NSWindow, NSWindowStyleMask};
use std::cell::Cell;

/// About the height of a row, so that a list moves with the fingers.
const TRACKPAD_STEP: f32 = 30.0;
/// A wheel's notch comes as a distance that grows with its speed, so any distance is a row.
const NOTCH_STEP: f32 = f32::MIN_POSITIVE;

thread_local! {
    /// Whether the last scroll came from a trackpad or its like.
    static IS_TRACKPAD: Cell<bool> = Cell::default();
}

pub fn window() -> Option<Retained<NSWindow>> {
    // SAFETY: miniquad's view lives as long as the main loop, and this is the main thread.
    let view = unsafe { apple_view().cast::<NSView>().as_ref() }?;
    view.window()
}

pub fn prepare_window() {
    monitor::watch(NSEventMask::ScrollWheel, |event| {
        IS_TRACKPAD.set(event.hasPreciseScrollingDeltas());
    });
}

pub fn counts_real_pixels() -> bool {
    false
}

pub fn wheel_step() -> f32 {
    if IS_TRACKPAD.get() {
        TRACKPAD_STEP
    } else {
        NOTCH_STEP
    }
}

pub fn is_windowed() -> bool {
    let Some(window) = window() else {
        return false;
    };
    let is_fullscreen = window.styleMask().contains(NSWindowStyleMask::FullScreen);
    !is_fullscreen && !window.isMiniaturized()
}
