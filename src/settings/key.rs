//! Keys by name, the actions that they can be bound to, and the bindings.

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

#[cfg(test)]
mod tests {
    use super::*;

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
