//! What goes into the app, and what comes out besides the picture.

use crate::settings::{Key, Layout, Setting};
use std::path::PathBuf;

/// Something on screen that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Nothing in particular.
    Nothing,
    /// A key hint. Clicking it presses the key.
    Key(Key),
    /// A row of the screen's list.
    Row(usize),
    /// One of the screen's tabs.
    Tab(usize),
    /// An arrow beside a row of the settings, and its direction.
    Step(usize, i64),
    /// A setting's slider, and how far along it in thousandths.
    Slider(Setting, i64),
    /// The viewer's timeline, and how far along it in thousandths.
    Time(i64),
    /// A cell of the well.
    Cell(i32, i32),
}

/// Something that the player or the system did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key went down.
    Press(Key),
    /// The system pressed a key again that is still down. The app works this out for itself.
    Repeat(Key),
    /// A key came up.
    Release(Key),
    /// A character was typed.
    Text(char),
    /// The clipboard's text, after [`Effect::AskClipboard`].
    Paste(String),
    /// The clipboard could not be read or written, or did not answer in time.
    ClipboardFailed,
    /// The text of [`Effect::Copy`] is on the clipboard.
    Copied,
    /// The answer to [`Effect::AskFileToOpen`] or [`Effect::AskWhereToSave`].
    Picked(Picked),
    /// The keyboard's layout is known, or has changed.
    Layout(Layout),
    /// The mouse moved, with no button down.
    Hover(Target),
    /// The left button went down.
    Click(Target),
    /// The right button went down.
    RightClick(Target),
    /// The mouse moved with a button down.
    Drag(Target),
    /// The button came up.
    Drop,
    /// The wheel turned, 1 for down and -1 for up.
    Scroll(i64),
    /// The window lost the focus, and no key will be seen to come up.
    FocusLost,
    /// The window has a new size, in the system's logical pixels.
    Resized(i64, i64),
}

/// What came of the system's file dialog.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    /// The player chose this file.
    File(PathBuf),
    /// The player closed the dialog.
    Cancelled,
    /// This desktop has no file dialog.
    NoDialog,
}

impl Input {
    /// The key, for lists and sliders, where holding it should repeat.
    pub fn repeating_key(&self) -> Option<Key> {
        match *self {
            Input::Press(key) | Input::Repeat(key) => Some(key),
            _ => None,
        }
    }

    /// Moves the selection of a list by arrow keys, wheel or mouse. Returns whether a row was
    /// chosen, by Enter or a click.
    pub fn steer(&self, selected: &mut usize, rows: usize) -> bool {
        let last = rows.saturating_sub(1);
        *selected = match (self, self.repeating_key()) {
            (Input::Press(Key::UP), _) if *selected == 0 => last,
            (Input::Press(Key::DOWN), _) if *selected == last => 0,
            (_, Some(Key::UP)) | (Input::Scroll(-1), _) => selected.saturating_sub(1),
            (_, Some(Key::DOWN)) | (Input::Scroll(1), _) => *selected + 1,
            (_, Some(Key::HOME)) => 0,
            (_, Some(Key::END)) => last,
            (&Input::Hover(Target::Row(row)) | &Input::Click(Target::Row(row)), _) => row,
            _ => *selected,
        }
        .min(last);
        rows > 0
            && matches!(
                self,
                Input::Press(Key::ENTER) | Input::Click(Target::Row(_))
            )
    }

    /// -1 for Left and 1 for Right.
    pub fn sideways(&self) -> Option<i64> {
        match self.repeating_key()? {
            Key::LEFT => Some(-1),
            Key::RIGHT => Some(1),
            _ => None,
        }
    }
}

/// The first row to show of a list, scrolled from `first` just enough to show `selected`.
pub fn scrolled(first: usize, selected: usize, shown: usize) -> usize {
    first.clamp((selected + 1).saturating_sub(shown), selected)
}

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Sound {
    Move,
    Rotate,
    /// A turn into a spin.
    Spin,
    Hold,
    Lock,
    /// Its pitch rises with the combo.
    Clear {
        lines: u32,
        combo: u32,
    },
    Perfect,
    Garbage,
    Count,
    Go,
    Win,
    Lose,
}

/// Something that only the window can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Play a sound, at a volume from 1 to 100.
    Sound(Sound, i64),
    /// Put text on the clipboard.
    Copy(String),
    /// Answer with [`Input::Paste`].
    AskClipboard,
    /// Show the system's dialog for opening a replay, and answer with [`Input::Picked`].
    AskFileToOpen,
    /// The same for saving one, with this name suggested.
    AskWhereToSave(String),
    /// Enter or leave fullscreen.
    Fullscreen(bool),
    /// Close the window.
    Quit,
}
