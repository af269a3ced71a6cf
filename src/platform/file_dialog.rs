//! The system's dialogs for opening and saving a replay. Frames go on while one is on show.

use super::system::Picker;
use crate::app::Input;

/// There is one dialog at a time. Asking again while it is on show does nothing.
#[derive(Default)]
pub struct FileDialog {
    on_show: Option<Picker>,
}

impl FileDialog {
    pub fn ask_what_to_open(&mut self) {
        if self.on_show.is_none() {
            self.on_show = Some(Picker::to_open());
        }
    }

    pub fn ask_where_to_save(&mut self, name: String) {
        if self.on_show.is_none() {
            self.on_show = Some(Picker::to_save(name));
        }
    }

    /// The player's answer, once there is one.
    pub fn poll(&mut self) -> Option<Input> {
        let picked = self.on_show.as_mut()?.poll()?;
        self.on_show = None;
        Some(Input::Picked(picked))
    }
}
