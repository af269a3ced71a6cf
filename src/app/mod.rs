//! The screens: input and time in, state and effects out. Nothing here draws or names a window.

mod context;
mod dialog;
mod feedback;
mod history;
mod input;
mod menu;
mod play;
mod practice;
mod retry;
mod session;
mod settings;
mod task;
mod viewer;

pub use context::Context;
pub use dialog::{Choice, Dialog, Results};
pub use feedback::Feedback;
pub use history::History;
pub use input::{Effect, Input, Picked, Sound, Target};
pub use menu::{Item, Menu};
pub use play::{Play, Start, rival};
pub use practice::{Advice, Tools};
pub use retry::Retry;
pub use session::Session;
pub use settings::{Editing, PRESETS, Row, SettingsScreen, TABS};
pub use viewer::Viewer;

use crate::engine::Ms;
use crate::replay::Timeline;
use crate::store::{Action, Home, Key, Scope, Setting};

/// A frame this late means that the program was stalled. The game pauses instead of catching up.
const STALL_MS: Ms = 500;

/// What is on the window.
#[allow(missing_docs)]
pub enum Screen {
    Menu(Menu),
    Play(Box<Play>),
    Viewer(Box<Viewer>),
    History(History),
    Settings(Box<SettingsScreen>),
}

/// Where a screen sends the player.
enum Go {
    /// To a screen from which Back returns.
    Open(Screen),
    /// Into a game, which ends every screen but the menu.
    Play(Box<Play>),
    Back,
}

impl Go {
    fn play(play: Play) -> Go {
        Go::Play(Box::new(play))
    }
}

/// The whole program but its window.
pub struct App {
    /// The menu, then the screens opened from it. Dropped first, so that a game is saved in time.
    screens: Vec<Screen>,
    context: Context,
}

impl App {
    /// Opens on the menu.
    pub fn new(home: Home) -> App {
        let context = Context::new(home);
        App {
            screens: vec![Screen::Menu(Menu::new(&context))],
            context,
        }
    }

    /// Goes straight into a game.
    pub fn playing(mut self, start: Start) -> App {
        let play = Play::start(start, &mut self.context);
        self.go(Go::play(play));
        self
    }

    /// Goes straight into the viewer.
    pub fn watching(mut self, timeline: Timeline) -> App {
        self.go(Viewer::watch(timeline));
        self
    }

    /// The screen on show.
    pub fn screen(&self) -> &Screen {
        self.screens.last().expect("the menu is never closed")
    }

    /// What all screens share.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// One frame: time moves on to `now`, counted from 0, and then each input acts, in order.
    pub fn update(&mut self, now: Ms, inputs: impl IntoIterator<Item = Input>) -> Vec<Effect> {
        let elapsed = now - self.context.now;
        self.context.advance(now);
        let interrupted = elapsed > STALL_MS && self.is_in_motion();
        if interrupted {
            self.input(Input::FocusLost);
        }
        self.advance(if interrupted { 0 } else { elapsed });
        for input in inputs {
            // Keys pressed at a frozen game were not meant for the pause menu.
            if !(interrupted && matches!(input, Input::Press(_))) {
                self.input(input);
            }
        }
        self.context.take_effects()
    }

    /// Whether the picture changes by itself, and so needs every frame.
    pub fn is_in_motion(&self) -> bool {
        match self.screen() {
            Screen::Play(play) => play.dialog.is_none(),
            Screen::Viewer(viewer) => viewer.playing || viewer.retry.is_some(),
            Screen::Settings(screen) => matches!(screen.editing, Some(Editing::Trying)),
            Screen::Menu(_) | Screen::History(_) => false,
        }
    }

    fn advance(&mut self, elapsed: Ms) {
        let context = &mut self.context;
        match self.screens.last_mut() {
            Some(Screen::Play(play)) => play.advance(elapsed, context),
            Some(Screen::Viewer(viewer)) => viewer.advance(elapsed, context),
            Some(Screen::Settings(screen)) => screen.advance(elapsed, context),
            _ => {}
        }
    }

    fn input(&mut self, input: Input) {
        if let Input::Click(Target::Key(key)) = input {
            self.input(Input::Press(key));
            return self.input(Input::Release(key));
        }
        let input = self.context.track(input);
        if self.global_key(&input) {
            return;
        }
        let context = &mut self.context;
        let go = match self.screens.last_mut().expect("the menu is never closed") {
            Screen::Menu(menu) => menu.input(&input, context),
            Screen::Play(play) => play.input(&input, context),
            Screen::Viewer(viewer) => viewer.input(&input, context),
            Screen::History(history) => history.input(&input, context),
            Screen::Settings(screen) => screen.input(&input, context),
        };
        go.into_iter().for_each(|go| self.go(go));
    }

    fn global_key(&mut self, input: &Input) -> bool {
        let is_typing = match self.screen() {
            Screen::Play(play) => play.tools.typing.is_some(),
            Screen::Settings(screen) => !matches!(screen.editing, None | Some(Editing::Trying)),
            _ => false,
        };
        let is_for_menu =
            !self.is_in_motion() && input.repeating_key().is_some_and(Key::works_menus);
        let context = &mut self.context;
        match context
            .action(Scope::Global, input)
            .filter(|_| !is_typing && !is_for_menu)
        {
            Some(Action::Mute) => {
                context.adjust(Setting::Muted, 1);
                let muted = context.settings.is_on(Setting::Muted);
                context.tell(if muted { "Sound off" } else { "Sound on" });
            }
            Some(Action::Fullscreen) => context.adjust(Setting::Fullscreen, 1),
            _ => return false,
        }
        true
    }

    fn go(&mut self, go: Go) {
        self.context.stop_telling();
        match go {
            Go::Open(screen) => self.screens.push(screen),
            Go::Play(play) => {
                self.close_down_to(1);
                self.screens.push(Screen::Play(play));
            }
            Go::Back => {
                self.close_down_to((self.screens.len() - 1).max(1));
                if let [Screen::Menu(menu)] = &mut self.screens[..] {
                    self.context.look_for_unfinished();
                    menu.refresh(&self.context);
                }
            }
        }
    }

    fn close_down_to(&mut self, count: usize) {
        for screen in self.screens.drain(count..) {
            if let Screen::Play(play) = screen {
                play.session.close(&mut self.context);
            }
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.close_down_to(0);
        self.context.save_settings();
    }
}
