//! What all screens share: settings, files, the keys that are down, and messages for the player.

use super::{Effect, Input, Sound};
use crate::engine::Ms;
use crate::store::{Action, Home, Key, Library, Scope, Setting, Settings, Store, Values};
use std::collections::VecDeque;

/// A new window size is saved once it has stayed for this long.
const SETTLE_MS: Ms = 400;
const NOTICES_AT_ONCE: usize = 3;

/// A message, and how much longer it stays.
struct Notice {
    text: String,
    left_ms: Ms,
    is_warning: bool,
}

/// The state outside any one screen.
pub struct Context {
    /// The settings in force.
    pub settings: Settings,
    /// The stored games.
    pub library: Library,
    /// The file of the game that Continue would open.
    pub unfinished: Option<String>,
    /// Milliseconds since the program started.
    pub now: Ms,
    pub(super) store: Store,
    /// In the order pressed.
    pub(super) held: Vec<Key>,
    settings_problems: Vec<String>,
    notices: VecDeque<Notice>,
    /// What has been said to be unsaveable: the settings, the games, or both.
    unsaveable: Vec<String>,
    save_at: Option<Ms>,
    effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(home: Home) -> Context {
        let mut library = Library::default();
        library.scan(&home);
        let (store, settings, settings_problems) = Store::open(home);
        let mut context = Context {
            settings,
            library,
            unfinished: store.unfinished(),
            now: 0,
            store,
            held: Vec::new(),
            settings_problems,
            notices: VecDeque::new(),
            unsaveable: Vec::new(),
            save_at: None,
            effects: Vec::new(),
        };
        context.warn_about_settings();
        context
    }

    /// The messages on show, each with whether it is a warning.
    pub fn notices(&self) -> impl Iterator<Item = (&str, bool)> {
        self.notices
            .iter()
            .take(NOTICES_AT_ONCE)
            .map(|notice| (&*notice.text, notice.is_warning))
    }

    /// Whether a key is down, and so may repeat at any millisecond.
    pub fn is_any_key_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// Waits until everything so far is on disk.
    pub fn flush(&self) {
        self.store.flush();
    }

    pub(super) fn advance(&mut self, now: Ms) {
        // A stall must not use up the time for reading a message.
        let elapsed = (now - std::mem::replace(&mut self.now, now)).min(200);
        self.notices
            .iter_mut()
            .take(NOTICES_AT_ONCE)
            .for_each(|notice| notice.left_ms -= elapsed);
        self.notices.retain(|notice| notice.left_ms > 0);
        self.library.poll();
        if self.save_at.take_if(|&mut due| now >= due).is_some() {
            self.save_settings();
        }
        while let Some(failure) = self.store.take_failure() {
            if !self.unsaveable.contains(&failure.to_string()) {
                self.unsaveable.push(failure.to_string());
                self.warn(format!("{failure:#}"));
            }
        }
    }

    /// Keeps the set of held keys, and tells a repeat from a press by it. The system's own repeat
    /// flag is wrong for a key that was released while the window had no focus.
    pub(super) fn track(&mut self, input: Input) -> Input {
        match input {
            Input::Press(key) if self.held.contains(&key) => return Input::Repeat(key),
            Input::Press(key) => self.held.push(key),
            Input::Release(key) => self.held.retain(|&held| held != key),
            // Waiting for the clipboard can swallow releases.
            Input::FocusLost | Input::Paste(_) => self.held.clear(),
            Input::Resized(width, height) if !self.settings.is_on(Setting::Fullscreen) => {
                self.settings.set(Setting::Width, width);
                self.settings.set(Setting::Height, height);
                self.save_at = Some(self.now + SETTLE_MS);
            }
            _ => {}
        }
        input
    }

    /// The action that a fresh key press stands for.
    pub(super) fn action(&self, scope: Scope, input: &Input) -> Option<Action> {
        let &Input::Press(key) = input else {
            return None;
        };
        self.settings.bindings.action(scope, key)
    }

    /// The same, for actions that repeat while their key is held.
    pub(super) fn repeating_action(&self, scope: Scope, input: &Input) -> Option<Action> {
        self.settings.bindings.action(scope, input.repeating_key()?)
    }

    /// Changes a setting and saves it.
    pub(super) fn set(&mut self, setting: Setting, value: i64) {
        let before = self.settings.get(setting);
        self.settings.set(setting, value);
        match setting {
            _ if self.settings.get(setting) == before => return,
            Setting::Fullscreen => self.emit(Effect::Fullscreen(value != 0)),
            Setting::Volume => self.sound(Sound::Rotate),
            _ => {}
        }
        self.save_settings();
    }

    /// Moves a setting one step up or down. Switches and choices go round.
    pub(super) fn adjust(&mut self, setting: Setting, direction: i64) {
        let value = self.settings.get(setting);
        let step = match setting {
            Setting::Volume | Setting::BotPace => 5,
            Setting::FrameCap => 10,
            _ => 1,
        };
        match setting.values() {
            Values::Number(..) => self.set(setting, value + direction * step),
            values => self.set(
                setting,
                (value + direction).rem_euclid(values.range().1 + 1),
            ),
        }
    }

    /// Offers the next unfinished game, if the last one has come to an end.
    pub(super) fn look_for_unfinished(&mut self) {
        self.unfinished = self.unfinished.take().or_else(|| self.store.unfinished());
    }

    pub(super) fn save_settings(&self) {
        self.store.save_settings(&self.settings);
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        let volume = self.settings.get(Setting::Volume);
        if volume > 0 && !self.settings.is_on(Setting::Muted) {
            self.emit(Effect::Sound(sound, volume));
        }
    }

    /// An instant slide is many moves, but one click.
    pub(super) fn emit(&mut self, effect: Effect) {
        if !matches!(effect, Effect::Sound(..)) || !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Answers something that the player just did, in place of the last answer.
    pub(super) fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.stop_telling();
        self.notices.push_front(Notice {
            left_ms: 1200 + 60 * text.len() as Ms,
            text,
            is_warning: false,
        });
    }

    pub(super) fn stop_telling(&mut self) {
        self.notices.retain(|notice| notice.is_warning);
    }

    /// Shows what went wrong, for long enough to read it.
    pub(super) fn warn(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.notices.retain(|notice| notice.text != text);
        self.notices.push_back(Notice {
            text,
            left_ms: 8000,
            is_warning: true,
        });
    }

    pub(super) fn warn_about_settings(&mut self) {
        self.settings_problems
            .clone()
            .into_iter()
            .for_each(|problem| self.warn(problem));
    }
}
