//! What can be on the window.

use super::folders::Folders;
use super::game::Play;
use super::lobby::Lobby;
use super::menu::Menu;
use super::pad::{Focus, Wanted};
use super::records::Records;
use super::settings::{Editing, SettingsScreen};
use super::train::{Train, Workout};
use super::viewer::{Retry, Viewer};
use crate::engine::BySeat;
use crate::settings::{Key, Settings};

/// What is on the window.
#[allow(missing_docs)]
pub enum Screen {
    Menu(Menu),
    Lobby(Lobby),
    Play(Box<Play>),
    Viewer(Box<Viewer>),
    Train(Box<Train>),
    Workout(Box<Workout>),
    Records(Box<Records>),
    Folders(Box<Folders>),
    Settings(Box<SettingsScreen>),
}

impl Screen {
    /// What it wants of the pads.
    pub(super) fn wanted(&self, settings: &Settings) -> Wanted {
        let open_seats = match self {
            Screen::Lobby(lobby) => Some(lobby.seats_open_to_pads(settings)),
            Screen::Play(play) if play.is_between_people() && play.takes_buttons() => {
                Some(settings.two_players.on_a_pad)
            }
            _ => None,
        };
        let focus = self.focus();
        Wanted {
            focus,
            open_seats,
            pad_seats: self.pad_seats(settings),
        }
    }

    /// The seats that are for pads, in a round between two people that is not over.
    pub(super) fn pad_seats(&self, settings: &Settings) -> BySeat<bool> {
        match self {
            Screen::Play(play)
                if play.is_between_people() && play.session().timeline.arena().is_playing() =>
            {
                settings.two_players.on_a_pad
            }
            _ => BySeat::both(false),
        }
    }

    fn focus(&self) -> Focus {
        let is_steered = |retry: &Retry| !retry.is_placed();
        match self {
            Screen::Play(play) if play.takes_buttons() => Focus::Game,
            Screen::Viewer(viewer) if viewer.retry.as_ref().is_some_and(is_steered) => Focus::Well,
            Screen::Settings(screen) if screen.editing == Some(Editing::Trying) => Focus::Well,
            Screen::Settings(screen) if screen.editing == Some(Editing::Binding) => Focus::Binding,
            Screen::Workout(workout) if workout.expects_buttons() => Focus::Well,
            _ => Focus::Screens,
        }
    }

    /// Whether a key belongs to one of two people here, and so does nothing else.
    pub(super) fn has_a_seat_for(&self, key: Key, settings: &Settings) -> bool {
        self.wanted(settings).open_seats.is_some() && settings.half_with(key).is_some()
    }

    /// Whether its picture changes by itself.
    pub(super) fn is_in_motion(&self) -> bool {
        match self {
            Screen::Play(play) => play.dialog.is_none(),
            Screen::Viewer(viewer) => viewer.playhead.playing || viewer.retry.is_some(),
            Screen::Settings(screen) => screen.editing == Some(Editing::Trying),
            Screen::Workout(workout) => workout.attempt().is_some(),
            Screen::Menu(_)
            | Screen::Lobby(_)
            | Screen::Train(_)
            | Screen::Records(_)
            | Screen::Folders(_) => false,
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
            Screen::Folders(folders) => folders.is_waiting(),
            Screen::Menu(_) | Screen::Lobby(_) | Screen::Settings(_) => false,
        }
    }

    /// Whether it wants every key for itself, even those that work everywhere.
    pub(super) fn is_typing(&self) -> bool {
        match self {
            Screen::Play(play) => play.tools.typing.is_some(),
            Screen::Records(records) => records.errands.prompt.is_some(),
            Screen::Folders(_) => true,
            Screen::Settings(screen) => {
                matches!(screen.editing, Some(Editing::Binding | Editing::Typing(_)))
            }
            Screen::Menu(_)
            | Screen::Lobby(_)
            | Screen::Viewer(_)
            | Screen::Train(_)
            | Screen::Workout(_) => false,
        }
    }

    /// Whether Ctrl with a letter is a shortcut on it.
    pub(super) fn takes_shortcuts(&self) -> bool {
        match self {
            Screen::Play(play) => play.takes_shortcuts(),
            Screen::Train(_) | Screen::Records(_) | Screen::Folders(_) => true,
            Screen::Settings(screen) => matches!(screen.editing, Some(Editing::Typing(_))),
            Screen::Menu(_) | Screen::Lobby(_) | Screen::Viewer(_) | Screen::Workout(_) => false,
        }
    }
}
