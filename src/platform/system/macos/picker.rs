//! File dialogs, as sheets on the window.
//!
//! They must be on the main thread. rfd would run its own loop there under miniquad, and that loop
//! could start a frame in the middle of a frame.

use super::window::window;
use crate::app::Picked;
use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSModalResponse, NSModalResponseOK, NSOpenPanel, NSSavePanel};
use objc2_foundation::NSString;
use std::cell::Cell;
use std::rc::Rc;

pub struct Picker {
    answer: Rc<Cell<Option<Picked>>>,
}

impl Picker {
    pub fn to_open() -> Picker {
        Picker::show(NSOpenPanel::openPanel(main_thread()).into_super())
    }

    pub fn to_save(name: String) -> Picker {
        let panel = NSSavePanel::savePanel(main_thread());
        panel.setNameFieldStringValue(&NSString::from_str(&name));
        Picker::show(panel)
    }

    fn show(panel: Retained<NSSavePanel>) -> Picker {
        let answer = Rc::new(Cell::new(None));
        let on_close = RcBlock::new({
            let answer = Rc::clone(&answer);
            let panel = panel.clone();
            move |response| answer.set(Some(outcome(&panel, response)))
        });
        match window() {
            Some(window) => panel.beginSheetModalForWindow_completionHandler(&window, &on_close),
            None => answer.set(Some(Picked::NoDialog)),
        }
        Picker { answer }
    }

    pub fn poll(&mut self) -> Option<Picked> {
        self.answer.take()
    }
}

fn main_thread() -> MainThreadMarker {
    MainThreadMarker::new().expect("the main loop runs on the main thread")
}

fn outcome(panel: &NSSavePanel, response: NSModalResponse) -> Picked {
    match panel.URL().and_then(|url| url.to_file_path()) {
        Some(path) if response == NSModalResponseOK => Picked::File(path),
        _ => Picked::Cancelled,
    }
}
