//! The whole program but its window: a stack of screens, and what they share.

use super::date;
use super::folders::{Folders, Sought};
use super::game::Play;
use super::go::Go;
use super::input::{Input, PadEvent, Picked, Target};
use super::keyboard::Keyboard;
use super::lobby::Lobby;
use super::menu::{Item, Menu};
use super::music::Music;
use super::notice::Notice;
use super::opening::{Arrival, Opening};
use super::output::{Effect, Output};
use super::pad::{PadMap, Pads};
use super::preferences::Preferences;
use super::records::Records;
use super::screen::Screen;
use super::settings::SettingsScreen;
use super::train::{Train, Workout};
use super::viewer::Viewer;
use crate::engine::{BySeat, Ms, Seat};
use crate::play::{Start, begin};
use crate::replay::Header;
use crate::settings::{Action, Key, Language, Layout, Scope, Settings};
use crate::store::{Home, Library, Showing, Store, Trouble};
use crate::training::{Course, Learned, Seconds};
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
                if let Some(reviewed) = viewer.reviewed() {
                    self.store.keep(reviewed);
                }
            }
            Screen::Train(train) => train.advance(self.store.notebook_mut(), out),
            Screen::Workout(workout) => {
                let settings = &self.preferences.settings;
                workout.advance(elapsed, settings, self.store.notebook_mut(), out);
            }
            Screen::Records(records) => records.advance(&mut self.store, out),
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

    /// Takes an input from outside. A pad's becomes what a keyboard or a mouse would give.
    fn take(&mut self, input: Input) {
        match input {
            Input::Spots(spots) => self.pads.see(spots),
            Input::Pad(pad, event) => {
                if event == PadEvent::Unplugged {
                    self.out.tell(Notice::PadUnplugged);
                }
                let settings = &self.preferences.settings;
                let wanted = self.screen().wanted(settings);
                for input in self.pads.translate(pad, event, wanted, settings) {
                    self.input(input);
                }
            }
            _ => {
                self.pads.note(&input);
                self.input(input);
            }
        }
    }

    fn input(&mut self, input: Input) {
        if let Input::Click(Target::Letter(letter)) = input {
            return self.input(Input::Text(letter));
        }
        if let Input::Click(Target::Key(key)) = input {
            self.input(Input::Press(key));
            return self.input(Input::Release(key));
        }
        let input = self.keyboard.track(input);
        self.preferences.take_in(&input);
        let shortcut = self
            .keyboard
            .shortcut(&input)
            .filter(|_| self.screen().takes_shortcuts());
        let input = shortcut.map_or(input, Input::Shortcut);

        match (&input, self.global_action(&input)) {
            (Input::Copied, _) => self.out.confirm_copy(),
            (Input::ClipboardFailed, _) => self.out.tell(Notice::ClipboardFailed),
            (_, Some(action)) => self.act_globally(action),
            // While a file opens, Escape gives up on it, and the screen behind hears nothing.
            _ if self.opening.is_some() => {
                if input.cancels() {
                    self.opening = None;
                }
            }
            _ => self.pass_to_screen(&input),
        }
    }

    fn pass_to_screen(&mut self, input: &Input) {
        let App {
            keyboard,
            store,
            out,
            ..
        } = self;
        let settings = &mut self.preferences.settings;
        let go = match self.screens.last_mut().expect("the menu is never closed") {
            Screen::Menu(menu) => menu.input(input, settings, store.library().catalogue(), out),
            Screen::Lobby(lobby) => lobby.input(input, settings, out),
            Screen::Play(play) => play.input(input, settings, keyboard, store, out),
            Screen::Viewer(viewer) => viewer.input(input, settings, keyboard, store, out),
            Screen::Train(train) => train.input(input, store.notebook_mut(), out),
            Screen::Workout(workout) => {
                workout.input(input, settings, keyboard, store.notebook_mut(), out)
            }
            Screen::Records(records) => records.input(input, settings.bindings(), store, out),
            Screen::Folders(folders) => folders.input(input, out),
            Screen::Settings(screen) => screen.input(input, settings, keyboard, out),
        };
        if let Some(go) = go {
            self.go(go);
        }
        if self.pads.is_in_use && self.out.withdraw_file_dialog() {
            self.pass_to_screen(&Input::Picked(Picked::NoDialog));
        }
    }

    fn global_action(&self, input: &Input) -> Option<Action> {
        let is_for_a_menu =
            !self.is_in_motion() && input.pressed_key().is_some_and(Key::works_menus);
        let is_for_a_seat = self
            .screen()
            .has_a_seat_for(input.pressed_key()?, self.settings());
        if is_for_a_menu || is_for_a_seat || self.screen().is_typing() {
            return None;
        }
        input.action(self.settings().bindings(), Scope::Global)
    }

    fn act_globally(&mut self, action: Action) {
        let Settings { sound, window, .. } = &mut self.preferences.settings;
        match action {
            Action::Mute => {
                sound.muted = !sound.muted;
                self.out.tell(if sound.muted {
                    Notice::SoundOff
                } else {
                    Notice::SoundOn
                });
            }
            Action::Fullscreen => window.fullscreen = !window.fullscreen,
            _ => {}
        }
    }

    fn go(&mut self, go: Go) {
        self.out.notices.drop_answers();
        match go {
            Go::Back => self.go_back(),
            Go::Answer(input) => {
                self.screens.pop();
                self.pass_to_screen(&input);
            }
            Go::FindReplay => self.show_folders(Sought::Replay),
            Go::FindFolder => self.show_folders(Sought::Folder),
            Go::Play(start) => {
                self.preferences.settings.game.mode = start.mode;
                self.start_game(start.header(self.settings()));
            }
            Go::Lobby => {
                self.pads.leave_the_seats();
                self.push(Screen::Lobby(Lobby::default()));
            }
            Go::TakeOver(header) => self.start_game(*header),
            Go::Continue(file) => self.opening = Some(Opening::to_continue(file, &self.store)),
            Go::Open(origin) => self.opening = Some(Opening::to_watch(origin, &self.store)),
            Go::Watch(timeline) => self.push(Screen::Viewer(Viewer::watching(*timeline).into())),
            Go::Review(timeline) => self.push(Screen::Viewer(Viewer::reviewing(*timeline).into())),
            Go::Train => {
                self.store.rescan();
                self.push(Screen::Train(Train::new(self.learned()).into()));
            }
            Go::Today => self.go(Go::Work(Course::today(self.learned(), self.date()))),
            Go::Work(course) => {
                self.push(Screen::Workout(Workout::new(course, self.learned()).into()))
            }
            Go::Records => {
                self.store.rescan();
                self.push(Screen::Records(Records::new(self.library()).into()));
            }
            Go::Settings => {
                self.preferences.tell_problems(&mut self.out);
                self.push(Screen::Settings(
                    SettingsScreen::new(self.settings()).into(),
                ));
            }
            Go::Quit => self.out.emit(Effect::Quit),
        }
    }

    fn go_back(&mut self) {
        self.close_down_to((self.screens.len() - 1).max(1));
        if matches!(self.screen(), Screen::Menu(_) | Screen::Records(_)) {
            self.store.rescan();
        }
        let catalogue = self.store.library().catalogue();
        if let [Screen::Menu(menu)] = &mut self.screens[..] {
            match menu.item() {
                Item::Continue | Item::Mode(_) => {
                    *menu = Menu::new(&self.preferences.settings, catalogue)
                }
                _ => menu.follow(catalogue),
            }
        }
    }

    fn show_folders(&mut self, sought: Sought) {
        let folders = Folders::new(sought, self.store.places());
        self.push(Screen::Folders(folders.into()));
    }

    fn start_game(&mut self, header: Header) {
        let timeline = begin(header, self.settings());
        self.enter_game(Play::start(timeline, self.settings(), &self.keyboard));
    }

    /// A game ends every screen but the menu.
    fn enter_game(&mut self, play: Play) {
        self.close_down_to(1);
        self.push(Screen::Play(play.into()));
        self.advance(0);
    }

    fn push(&mut self, screen: Screen) {
        if let Some(Screen::Records(records)) = self.screens.last_mut() {
            records.rest();
        }
        self.screens.push(screen);
    }

    fn close_down_to(&mut self, count: usize) {
        for screen in self.screens.drain(count..) {
            if let Screen::Play(mut play) = screen {
                play.close(&mut self.store);
            }
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close_down_to(0);
        self.store.save_settings(&self.preferences.settings);
    }
}
