//! Keys by name, the actions that they can be bound to, and the bindings.

use crate::engine::Button;

/// A key on the keyboard, known by the name that it has in the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(&'static str);

const KEY_NAMES: &str = "Left Right Up Down Space Enter Escape Tab Backspace Delete Insert Home \
    End PageUp PageDown LeftShift RightShift LeftControl RightControl LeftAlt RightAlt LeftSuper \
    RightSuper CapsLock Menu Pause A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 \
    5 6 7 8 9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Apostrophe Comma Minus Period Slash \
    Semicolon Equal LeftBracket RightBracket Backslash GraveAccent World1 World2 Kp0 Kp1 Kp2 Kp3 \
    Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter";

/// What a key cap says, where that is not the key's name. Files may use these too.
const CAPS: [(&str, &str); 24] = [
    ("Escape", "Esc"),
    ("Backspace", "Bksp"),
    ("Delete", "Del"),
    ("Insert", "Ins"),
    ("PageUp", "PgUp"),
    ("PageDown", "PgDn"),
    ("LeftShift", "Shift"),
    ("RightShift", "RShift"),
    ("LeftControl", "Ctrl"),
    ("RightControl", "RCtrl"),
    ("LeftAlt", "Alt"),
    ("RightAlt", "RAlt"),
    ("CapsLock", "Caps"),
    ("Apostrophe", "'"),
    ("Comma", ","),
    ("Minus", "-"),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("Equal", "="),
    ("LeftBracket", "["),
    ("RightBracket", "]"),
    ("Backslash", "\\"),
    ("GraveAccent", "`"),
];

/// The keys that work the menus. They cannot be rebound, so no file can lock a player out.
#[allow(missing_docs)]
impl Key {
    pub const LEFT: Key = Key("Left");
    pub const RIGHT: Key = Key("Right");
    pub const UP: Key = Key("Up");
    pub const DOWN: Key = Key("Down");
    pub const ENTER: Key = Key("Enter");
    pub const ESCAPE: Key = Key("Escape");
    pub const TAB: Key = Key("Tab");
    pub const BACKSPACE: Key = Key("Backspace");
    pub const DELETE: Key = Key("Delete");
    pub const HOME: Key = Key("Home");
    pub const END: Key = Key("End");
    pub const PAGE_UP: Key = Key("PageUp");
    pub const PAGE_DOWN: Key = Key("PageDown");
}

impl Key {
    /// Whether the menus need this key.
    pub fn works_menus(self) -> bool {
        [
            Key::LEFT,
            Key::RIGHT,
            Key::UP,
            Key::DOWN,
            Key::ENTER,
            Key::ESCAPE,
            Key::TAB,
            Key::BACKSPACE,
        ]
        .contains(&self)
    }

    /// Every key.
    pub fn all() -> impl Iterator<Item = Key> {
        KEY_NAMES.split(' ').map(Key)
    }

    /// The key with this name or cap. Letter case, spaces and underscores do not matter.
    pub fn named(name: &str) -> Option<Key> {
        let name = name.replace([' ', '_'], "").to_lowercase();
        let long = name
            .replace("ctrl", "control")
            .replace("return", "enter")
            .replace("arrow", "");
        Key::all()
            .find(|key| key.0.eq_ignore_ascii_case(&long) || key.cap().eq_ignore_ascii_case(&name))
    }

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        self.0
    }

    /// Its short name on screen.
    pub fn cap(self) -> &'static str {
        CAPS.iter()
            .find(|cap| cap.0 == self.0)
            .map_or(self.0, |cap| cap.1)
    }
}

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
        Bindings(
            Action::ALL.map(|action| action.default_keys().iter().map(|name| Key(name)).collect()),
        )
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

    #[test]
    fn keys_are_found_as_people_name_them() {
        let found = ["left ctrl", "ESC", "ArrowUp", "return", "/", "page_down"].map(Key::named);
        let names = found.map(|key| key.unwrap().name());
        assert_eq!(
            names,
            ["LeftControl", "Escape", "Up", "Enter", "Slash", "PageDown"]
        );
    }
}
