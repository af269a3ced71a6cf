//! Bindings.

use super::key::Key;
use crate::engine::Button;

/// Where an action works. Two actions conflict only if they share a key and a scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// In a game.
    Play,
    /// On the results screen and in the viewer.
    Replay,
    /// Everywhere.
    Global,
}

macro_rules! actions {
    ($($action:ident $scope:ident $name:literal $label:literal $keys:expr;)*) => {
        /// Something that keys can be bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $(#[doc = $label] $action,)*
        }

        impl Action {
            /// Every action, in the order of the settings screen.
            pub const ALL: [Action; [$($name),*].len()] = [$(Action::$action),*];

            /// Its key in the settings file.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// What the settings screen calls it.
            pub fn label(self) -> &'static str {
                [$($label),*][self as usize]
            }

            /// Where it works.
            pub fn scope(self) -> Scope {
                [$(Scope::$scope),*][self as usize]
            }

            fn default_keys(self) -> &'static [&'static str] {
                match self {
                    $(Action::$action => &$keys,)*
                }
            }
        }
    };
}

// The first nine are the engine's buttons, in the engine's order.
actions! {
    Left         Play   "left"             "Move left"              ["Left"];
    Right        Play   "right"            "Move right"             ["Right"];
    Down         Play   "down"             "Down one row"           ["D"];
    Soft         Play   "soft"             "Soft drop"              ["Down"];
    Hard         Play   "hard"             "Hard drop"              ["Space"];
    Cw           Play   "cw"               "Turn clockwise"         ["Up", "X"];
    Ccw          Play   "ccw"              "Turn counter-clockwise" ["Z", "LeftControl"];
    Flip         Play   "flip"             "Flip"                   ["A"];
    Hold         Play   "hold"             "Hold"                   ["C", "LeftShift"];
    Restart      Play   "restart"          "Restart"                ["R", "F4"];
    Pause        Play   "pause"            "Pause"                  ["Escape", "P"];
    Undo         Play   "undo"             "Practice: undo"         ["U", "Backspace"];
    Redo         Play   "redo"             "Practice: redo"         ["Y", "Insert"];
    Hint         Play   "hint"             "Practice: hint"         ["H", "F1"];
    PerfectClear Play   "perfect_clear"    "Practice: perfect clear" ["J", "F2"];
    Queue        Play   "queue"            "Practice: type a queue" ["Q", "F3"];
    Gravity      Play   "gravity"          "Practice: gravity"      ["G", "F5"];
    Drill        Play   "drill"            "Practice: finesse drill" ["F", "F6"];
    Copy         Play   "copy"             "Practice: copy fumen"   ["K", "F7"];
    Paste        Play   "paste"            "Practice: paste fumen"  ["V", "F8"];
    Watch        Replay "watch"            "Watch the replay"       ["W", "F2"];
    Review       Replay "review"           "Review with the coach"  ["V", "F1"];
    PlayPause    Replay "play_pause"       "Replay: play or pause"  ["Space"];
    Back         Replay "back"             "Replay: a piece back"   ["Left"];
    Forward      Replay "forward"          "Replay: a piece forward" ["Right"];
    Slower       Replay "slower"           "Replay: slower"         ["Down"];
    Faster       Replay "faster"           "Replay: faster"         ["Up"];
    TakeOver     Replay "take_over"        "Replay: take over"      ["T", "F3"];
    LastMistake  Replay "previous_mistake" "Coach: previous mistake" ["B", "PageUp"];
    NextMistake  Replay "next_mistake"     "Coach: next mistake"    ["N", "PageDown"];
    Retry        Replay "retry"            "Coach: try it again"    ["Enter"];
    Mute         Global "mute"             "Mute"                   ["M", "F9"];
    Fullscreen   Global "fullscreen"       "Fullscreen"             ["F11"];
}

impl Action {
    /// The engine's button, if it is one.
    pub fn button(self) -> Option<Button> {
        Button::ALL.get(self as usize).copied()
    }

    /// The action that presses a button.
    pub fn of(button: Button) -> Action {
        Action::ALL[button as usize]
    }
}

/// The keys for each action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Vec<Key>; Action::ALL.len()]);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings(Action::ALL.map(|action| {
            action
                .default_keys()
                .iter()
                .map(|name| Key::named(name).unwrap())
                .collect()
        }))
    }
}

impl Bindings {
    /// The most keys for one action.
    pub const MOST_KEYS: usize = 4;

    /// An action's keys. The first is the one that hints show.
    pub fn keys(&self, action: Action) -> &[Key] {
        &self.0[action as usize]
    }

    /// The same, to change them.
    pub fn keys_mut(&mut self, action: Action) -> &mut Vec<Key> {
        &mut self.0[action as usize]
    }

    /// What a key does in a scope. Of conflicting actions, the first in the list wins.
    pub fn action(&self, scope: Scope, key: Key) -> Option<Action> {
        self.users(key).find(|action| action.scope() == scope)
    }

    /// The button that a key presses in a game.
    pub fn button(&self, key: Key) -> Option<Button> {
        self.action(Scope::Play, key)?.button()
    }

    /// Another action that wants the same key in the same place.
    pub fn conflict(&self, action: Action, key: Key) -> Option<Action> {
        let overlap = |a: Scope, b: Scope| a == b || a == Scope::Global || b == Scope::Global;
        self.users(key)
            .find(|&other| other != action && overlap(other.scope(), action.scope()))
    }

    fn users(&self, key: Key) -> impl Iterator<Item = Action> {
        Action::ALL
            .into_iter()
            .filter(move |&action| self.keys(action).contains(&key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_defaults_are_real_keys_and_do_not_conflict() {
        let bindings = Bindings::default();
        for action in Action::ALL {
            for &key in bindings.keys(action) {
                assert_eq!(Key::named(key.name()), Some(key));
                assert_eq!(bindings.conflict(action, key), None);
            }
        }
    }

    #[test]
    fn actions_line_up_with_the_buttons() {
        for button in Button::ALL {
            assert_eq!(
                Action::of(button).name(),
                format!("{button:?}").to_lowercase()
            );
        }
    }
}
