//! The whole program but its window: a stack of screens, and what they share.

mod routing;
mod stack;

use super::date;
use super::game::Play;
use super::go::Go;
use super::input::{Input, Target};
use super::keyboard::Keyboard;
use super::menu::Menu;
use super::music::Music;
use super::notice::Notice;
use super::opening::{Arrival, Opening};
use super::output::{Effect, Output};
use super::pad::{PadMap, Pads};
use super::preferences::Preferences;
use super::screen::Screen;
use super::viewer::Viewer;
use crate::engine::{BySeat, Ms, Seat};
use crate::play::Start;
use crate::settings::{Language, Layout, Settings};
use crate::store::{Home, Library, Showing, Store, Trouble};
use crate::training::{Learned, Seconds};
use std::mem::{Discriminant, discriminant};

/// A frame this late means that the program was stalled. The game pauses instead of catching up.
const STALL_MS: Ms = 500;

/// The whole program but its window.
pub struct App {
    /// The menu, then the screens opened from it.
    screens: Vec<Screen>,
    /// A file on its way to becoming a screen.
    opening: Option<Opening>,
    preferences: Preferences,
    system_language: Language,
    keyboard: Keyboard,
    pads: Pads,
    out: Output,
    store: Store,
    /// Whether the window is no wider than it is tall.
    is_upright: bool,
    /// A disk that is full stays full, so each kind of trouble is told once.
    troubles_told: Vec<Discriminant<Trouble>>,
    now: Ms,
}

impl App {
    /// Opens on the menu.
    pub fn new(home: Home) -> App {
        let (store, loaded) = Store::open(home);
        let preferences = Preferences::new(loaded);
        let mut out = Output::default();
        preferences.tell_problems(&mut out);
        let menu = Menu::new(&preferences.settings, store.library().catalogue());
        App {
            screens: vec![Screen::Menu(menu)],
            opening: None,
            preferences,
            system_language: Language::default(),
            keyboard: Keyboard::default(),
            pads: Pads::default(),
            out,
            store,
            is_upright: false,
            troubles_told: Vec::new(),
            now: 0,
        }
    }

    /// Tells it the system's language, which it speaks unless a setting says otherwise.
    pub fn on_system_in(mut self, language: Language) -> App {
        self.system_language = language;
        self
    }

    /// Goes straight into a game.
    pub fn playing(mut self, start: Start) -> App {
        self.go(Go::Play(start.into()));
        self
    }

    /// Goes straight into the viewer.
    pub fn watching(mut self, showing: Showing) -> App {
        self.push(Screen::Viewer(Viewer::showing(showing).into()));
        self
    }

    /// The screen on show.
    pub fn screen(&self) -> &Screen {
        self.screens.last().expect("the menu is never closed")
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.preferences.settings
    }

    /// The language that the window speaks.
    pub fn language(&self) -> Language {
        self.settings().look.language.on(self.system_language)
    }

    /// The stored games.
    pub fn library(&self) -> &Library {
        self.store.library()
    }

    /// What has been learned in Train.
    pub fn learned(&self) -> &Learned {
        self.store.notebook().learned()
    }

    /// The date by which cards are due.
    pub fn date(&self) -> Seconds {
        date::now()
    }

    /// What is printed on the keys.
    pub fn layout(&self) -> &Layout {
        &self.keyboard.layout
    }

    /// What a pad's buttons do now, if a pad is what the player last used.
    pub fn pad(&self) -> Option<PadMap<'_>> {
        self.pads.is_in_use.then(|| PadMap {
            focus: self.screen().wanted(self.settings()).focus,
            bindings: &self.settings().pads[Seat::default()],
        })
    }

    /// The seats of a match that wait for their pads.
    pub fn vacant_seats(&self) -> BySeat<bool> {
        self.pads.vacant(self.screen().pad_seats(self.settings()))
    }

    /// What a pad points at.
    pub fn pointed_at(&self) -> Option<Target> {
        self.pads.pointed_at()
    }

    /// The messages on show.
    pub fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.out.notices.shown()
    }

    /// The music that should be playing.
    pub fn music(&self) -> Option<Music> {
        Music::wanted(&self.screens, self.settings())
    }

    /// Milliseconds since the program started.
    pub fn now(&self) -> Ms {
        self.now
    }

    /// Whether a file is taking long enough to open that the player should be told.
    pub fn is_slow_to_open(&self) -> bool {
        self.opening.as_ref().is_some_and(Opening::is_slow)
    }

    /// Whether the picture changes by itself, and so needs every frame.
    pub fn is_in_motion(&self) -> bool {
        self.screen().is_in_motion()
    }

    /// Whether a key is down, and so may repeat at any millisecond.
    pub fn is_any_key_held(&self) -> bool {
        !self.keyboard.held.is_empty() || self.pads.is_any_held()
    }

    /// Whether a short job is running, whose result should show as soon as it is there.
    pub fn is_waiting(&self) -> bool {
        self.opening.is_some() || self.store.notebook().is_reading() || self.screen().is_waiting()
    }

    /// Waits until everything so far is on disk.
    pub fn flush(&self) {
        self.store.flush();
    }

    /// One frame: time moves on to `now`, counted from 0, and then each input acts, in order.
    pub fn update(&mut self, now: Ms, inputs: impl IntoIterator<Item = Input>) -> Vec<Effect> {
        let elapsed = now - self.now;
        self.now = now;
        self.out.notices.advance(elapsed);
        self.follow_files(elapsed);

        let is_interrupted = elapsed > STALL_MS && self.is_in_motion();
        if is_interrupted {
            self.take(Input::FocusLost);
        }
        self.advance(if is_interrupted { 0 } else { elapsed });
        let focus = self.screen().wanted(self.settings()).focus;
        if let Some(key) = self.pads.repeat(elapsed, focus) {
            self.input(Input::Repeat(key));
        }
        for input in inputs {
            // Keys pressed at a frozen game were not meant for the pause menu.
            if !(is_interrupted && input.is_a_press()) {
                self.take(input);
            }
        }
        self.preferences
            .follow_changes(elapsed, &self.store, &mut self.out);
        self.out.take_effects(&self.preferences.settings.sound)
    }

    fn advance(&mut self, elapsed: Ms) {
        let out = &mut self.out;
        match self.screens.last_mut().expect("the menu is never closed") {
            Screen::Menu(menu) => menu.follow(self.store.library().catalogue()),
            Screen::Lobby(_) => {}
            Screen::Play(play) => {
                play.advance(elapsed, &self.preferences.settings, &mut self.store, out)
            }
            Screen::Viewer(viewer) => {
                viewer.advance(elapsed, self.store.notebook_mut(), out);
                if let Some(reviewed) = viewer.take_reviewed() {
                    self.store.keep(reviewed);
                }
            }
            Screen::Train(train) => train.advance(self.store.notebook_mut(), out),
            Screen::Workout(workout) => {
                let settings = &self.preferences.settings;
                workout.advance(elapsed, settings, self.store.notebook_mut(), out);
            }
            Screen::Records(records) => {
                records.fit(self.is_upright);
                records.advance(&mut self.store, out);
            }
            Screen::Folders(folders) => folders.advance(),
            Screen::Settings(screen) => screen.advance(elapsed, &self.preferences.settings, out),
        }
    }

    /// Takes in what the jobs on files have come to.
    fn follow_files(&mut self, elapsed: Ms) {
        self.store.poll();
        while let Some(trouble) = self.store.take_trouble() {
            if !self.troubles_told.contains(&discriminant(&trouble)) {
                self.troubles_told.push(discriminant(&trouble));
                self.out.tell(Notice::Trouble(trouble));
            }
        }
        let Some(opening) = &mut self.opening else {
            return;
        };
        let Some(arrival) = opening.poll(elapsed, &mut self.out) else {
            return;
        };
        self.opening = None;
        match arrival {
            Arrival::Game(resumed) => {
                self.pads.leave_the_seats();
                self.enter_game(Play::resume(*resumed, self.settings()));
            }
            Arrival::OwnReplay(showing) => self.push(Screen::Viewer(
                Viewer::showing(*showing).with_own_side().into(),
            )),
            Arrival::Replay(showing) => self.push(Screen::Viewer(Viewer::showing(*showing).into())),
            Arrival::Nothing => self.store.rescan(),
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close_down_to(0);
        self.store.save_settings(&self.preferences.settings);
    }
}
