//! Seeing events on their way to miniquad.

use block2::RcBlock;
use objc2_app_kit::{NSEvent, NSEventMask};
use std::mem;
use std::ptr::NonNull;

/// Shows `watcher` every event of these kinds, for as long as the program runs.
pub fn watch(kinds: NSEventMask, watcher: fn(&NSEvent)) {
    let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit passes a live event.
        watcher(unsafe { event.as_ref() });
        event.as_ptr()
    });
    // SAFETY: the handler returns the event that it was given.
    let monitor = unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(kinds, &handler) };
    mem::forget(monitor);
}
