//! What can be on the window.

use super::game::Play;
use super::menu::Menu;
use super::records::Records;
use super::settings::{Editing, SettingsScreen};
use super::train::{Train, Workout};
use super::viewer::Viewer;

/// What is on the window.
#[allow(missing_docs)]
pub enum Screen {
    Menu(Menu),
    Play(Box<Play>),
    Viewer(Box<Viewer>),
    Train(Box<Train>),
    Workout(Box<Workout>),
    Records(Box<Records>),
    Settings(Box<SettingsScreen>),
}

impl Screen {
    /// Whether its picture changes by itself.
    pub(super) fn is_in_motion(&self) -> bool {
        match self {
            Screen::Play(play) => play.dialog.is_none(),
            Screen::Viewer(viewer) => viewer.playhead.playing || viewer.retry.is_some(),
            Screen::Settings(screen) => screen.editing == Some(Editing::Trying),
            Screen::Workout(workout) => workout.attempt().is_some(),
            Screen::Menu(_) | Screen::Train(_) | Screen::Records(_) => false,
        }
    }

    /// Whether it waits for a short job, whose result should show as soon as it is there.
    pub(super) fn is_waiting(&self) -> bool {
        match self {
            Screen::Play(play) => play.is_waiting(),
            Screen::Viewer(viewer) => viewer.is_waiting(),
            Screen::Train(train) => train.is_waiting(),
            Screen::Workout(workout) => workout.is_waiting(),
            Screen::Records(records) => records.is_waiting(),
            Screen::Menu(_) | Screen::Settings(_) => false,
        }
    }

    /// Whether it wants every key for itself, even those that work everywhere.
    pub(super) fn is_typing(&self) -> bool {
        match self {
            Screen::Play(play) => play.tools.typing.is_some(),
            Screen::Records(records) => records.prompt.is_some(),
            Screen::Settings(screen) => {
                matches!(screen.editing, Some(Editing::Binding | Editing::Typing(_)))
            }
            Screen::Menu(_) | Screen::Viewer(_) | Screen::Train(_) | Screen::Workout(_) => false,
        }
    }

    /// Whether Ctrl with a letter is a shortcut on it.
    pub(super) fn takes_shortcuts(&self) -> bool {
        match self {
            Screen::Play(play) => play.takes_shortcuts(),
            Screen::Train(_) | Screen::Records(_) => true,
            Screen::Settings(screen) => matches!(screen.editing, Some(Editing::Typing(_))),
            Screen::Menu(_) | Screen::Viewer(_) | Screen::Workout(_) => false,
        }
    }
}
