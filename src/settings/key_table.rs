//! The sets of bindings that a player can change, and what each is at first.

use super::action::{Action, Scope};
use super::bindings::Bindings;
use super::key::Key;
use crate::engine::Seat;

/// One set of bindings. Each is a table of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyTable {
    /// The whole keyboard, for one person.
    Solo,
    /// A seat's half of the keyboard, in a match between two people.
    Half(Seat),
    /// A seat's gamepad. One person alone uses the first seat's.
    Pad(Seat),
}

/// Each action, with its key on the left half and on the right.
const HALVES: [(Action, [&str; 2]); 10] = [
    (Action::Left, ["A", "Left"]),
    (Action::Right, ["D", "Right"]),
    (Action::Down, ["X", "RightControl"]),
    (Action::Soft, ["S", "Down"]),
    (Action::Hard, ["W", "Up"]),
    (Action::Cw, ["G", "Period"]),
    (Action::Ccw, ["F", "Comma"]),
    (Action::Flip, ["T", "L"]),
    (Action::Hold, ["Q", "Slash"]),
    (Action::Pause, ["Escape", "P"]),
];

const PAD: [(Action, Key); 13] = [
    (Action::Left, Key::PAD_LEFT),
    (Action::Right, Key::PAD_RIGHT),
    (Action::Down, Key::PAD_X),
    (Action::Soft, Key::PAD_DOWN),
    (Action::Hard, Key::PAD_UP),
    (Action::Cw, Key::PAD_B),
    (Action::Ccw, Key::PAD_A),
    (Action::Flip, Key::PAD_Y),
    (Action::Hold, Key::PAD_LB),
    (Action::Hold, Key::PAD_RB),
    (Action::Pause, Key::PAD_START),
    (Action::Undo, Key::PAD_LT),
    (Action::Redo, Key::PAD_RT),
];

impl KeyTable {
    /// Every table.
    pub const ALL: [KeyTable; 5] = [
        KeyTable::Solo,
        KeyTable::Half(Seat::First),
        KeyTable::Half(Seat::Second),
        KeyTable::Pad(Seat::First),
        KeyTable::Pad(Seat::Second),
    ];

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        match self {
            KeyTable::Solo => "keys",
            KeyTable::Half(Seat::First) => "first_keys",
            KeyTable::Half(Seat::Second) => "second_keys",
            KeyTable::Pad(Seat::First) => "pad",
            KeyTable::Pad(Seat::Second) => "second_pad",
        }
    }

    /// Whether it holds a pad's buttons, and not keys.
    pub fn is_for_a_pad(self) -> bool {
        matches!(self, KeyTable::Pad(_))
    }

    /// The actions that it has keys for.
    pub fn actions(self) -> impl Iterator<Item = Action> {
        Action::ALL.into_iter().filter(move |action| match self {
            KeyTable::Solo => true,
            KeyTable::Pad(Seat::First) => action.scope() == Scope::Play,
            _ => action.button().is_some() || *action == Action::Pause,
        })
    }

    /// Whether a key can be bound in it. Select is kept for picking hints.
    pub fn takes(self, key: Key) -> bool {
        key.is_on_a_pad() == self.is_for_a_pad() && key != Key::PAD_SELECT
    }

    /// The key or button that the file means by a name.
    pub fn key_named(self, name: &str) -> Option<Key> {
        if self.is_for_a_pad() {
            Key::pad_button_named(name).filter(|&button| self.takes(button))
        } else {
            Key::named(name)
        }
    }

    /// What it holds for a new player.
    pub fn defaults(self) -> Bindings {
        let mut bindings = Bindings::none();
        match self {
            KeyTable::Solo => return Bindings::default(),
            KeyTable::Half(seat) => {
                for (action, names) in HALVES {
                    let key = Key::named(names[seat as usize]);
                    bindings.bind(action, key.expect("the defaults are names of keys"));
                }
            }
            KeyTable::Pad(_) => {
                for (action, button) in PAD {
                    if self.actions().any(|listed| listed == action) {
                        bindings.bind(action, button);
                    }
                }
            }
        }
        bindings
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn no_default_is_wanted_twice_in_a_table_or_by_both_halves() {
        let settings = Settings::default();
        for table in KeyTable::ALL {
            for action in table.actions() {
                for &key in settings.table(table).keys(action) {
                    assert_eq!(settings.conflict(table, action, key), None, "{key:?}");
                }
            }
        }
    }

    #[test]
    fn a_key_on_both_halves_is_a_conflict() {
        let [left, right] = Seat::BOTH.map(KeyTable::Half);
        let mut settings = Settings::default();
        settings.table_mut(left).bind(Action::Hold, Key::UP);
        assert_eq!(
            settings.conflict(right, Action::Hard, Key::UP),
            Some((left, Action::Hold))
        );
    }
}
