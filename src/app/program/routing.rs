//! Who hears an input: the pads, the keys that work everywhere, or the screen on show.

use super::App;
use crate::app::input::{Input, PadEvent, Picked, Target};
use crate::app::notice::Notice;
use crate::app::screen::Screen;
use crate::settings::{Action, Key, Scope, Settings};

impl App {
    /// Takes an input from outside. A pad's becomes what a keyboard or a mouse would give.
    pub(super) fn take(&mut self, input: Input) {
        match input {
            Input::Upright(is_upright) => self.is_upright = is_upright,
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

    pub(super) fn input(&mut self, input: Input) {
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

    pub(super) fn pass_to_screen(&mut self, input: &Input) {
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
}
