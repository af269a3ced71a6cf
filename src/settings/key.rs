//! The keys of a keyboard, by position.

/// A place on the keyboard, named for what a US keyboard has there. `Key::Z` is beside the left
/// Shift, whatever the player's layout types with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    name: &'static str,
}

/// The names that the settings file uses. `Iso` is the key between the left Shift and Z on
/// European keyboards, and those after it are on Japanese ones.
const NAMES: &str = "\
    Left Right Up Down Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown \
    LeftShift RightShift LeftControl RightControl LeftAlt RightAlt LeftSuper RightSuper \
    CapsLock Menu Pause \
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 \
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 \
    Apostrophe Comma Minus Period Slash Semicolon Equal LeftBracket RightBracket Backslash \
    GraveAccent \
    Kp0 Kp1 Kp2 Kp3 Kp4 Kp5 Kp6 Kp7 Kp8 Kp9 KpDecimal KpDivide KpMultiply KpSubtract KpAdd KpEnter \
    Iso Muhenkan Henkan Kana Eisu Yen Ro";

/// Version 1 of the settings had one name for the ISO key on Linux, and another on Windows.
const OLD_ISO_NAMES: [&str; 2] = ["world1", "world2"];

/// Constants for the keys that the program itself refers to.
macro_rules! constants {
    ($($constant:ident = $name:literal,)*) => {
        impl Key {
            $(
                #[doc = concat!("The key named `", $name, "`.")]
                pub const $constant: Key = Key { name: $name };
            )*
        }
    };
}

constants! {
    LEFT = "Left",
    RIGHT = "Right",
    UP = "Up",
    DOWN = "Down",
    ENTER = "Enter",
    KP_ENTER = "KpEnter",
    ESCAPE = "Escape",
    TAB = "Tab",
    BACKSPACE = "Backspace",
    DELETE = "Delete",
    HOME = "Home",
    END = "End",
    PAGE_UP = "PageUp",
    PAGE_DOWN = "PageDown",
    LEFT_CONTROL = "LeftControl",
    RIGHT_CONTROL = "RightControl",
    LEFT_SUPER = "LeftSuper",
    RIGHT_SUPER = "RightSuper",
    Z = "Z",
    Y = "Y",
    ISO = "Iso",
}

impl Key {
    /// Every key.
    pub fn all() -> impl Iterator<Item = Key> {
        NAMES.split(' ').map(|name| Key { name })
    }

    /// The key with this name or cap. Letter case, spaces and underscores do not matter.
    pub fn named(name: &str) -> Option<Key> {
        let written = name.replace([' ', '_'], "").to_lowercase();
        if OLD_ISO_NAMES.contains(&written.as_str()) {
            return Some(Key::ISO);
        }
        let in_full = written
            .replace("ctrl", "control")
            .replace("return", "enter")
            .replace("arrow", "");
        Key::all().find(|key| {
            key.name.eq_ignore_ascii_case(&in_full) || key.cap().eq_ignore_ascii_case(&written)
        })
    }

    /// Its name in the settings file.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// What its cap says on a US keyboard. Files may use this too.
    pub fn cap(self) -> &'static str {
        match self.name {
            "Escape" => "Esc",
            "Backspace" => "Bksp",
            "Delete" => "Del",
            "Insert" => "Ins",
            "PageUp" => "PgUp",
            "PageDown" => "PgDn",
            "LeftShift" => "Shift",
            "RightShift" => "RShift",
            "LeftControl" => "Ctrl",
            "RightControl" => "RCtrl",
            "LeftAlt" => "Alt",
            "RightAlt" => "RAlt",
            "CapsLock" => "Caps",
            "Apostrophe" => "'",
            "Comma" => ",",
            "Minus" => "-",
            "Period" => ".",
            "Slash" => "/",
            "Semicolon" => ";",
            "Equal" => "=",
            "LeftBracket" => "[",
            "RightBracket" => "]",
            "Backslash" => "\\",
            "GraveAccent" => "`",
            name => name,
        }
    }

    /// Whether it types a letter, digit or sign, and so means what the layout says.
    pub fn types(self) -> bool {
        self.cap().len() == 1 || matches!(self.name, "Iso" | "Yen" | "Ro")
    }

    /// Whether the menus need this key. It always works there, so no file can lock a player out.
    pub fn works_menus(self) -> bool {
        matches!(
            self,
            Key::LEFT
                | Key::RIGHT
                | Key::UP
                | Key::DOWN
                | Key::ENTER
                | Key::KP_ENTER
                | Key::ESCAPE
                | Key::TAB
                | Key::BACKSPACE
        )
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

    #[test]
    fn every_key_is_found_by_its_name_and_by_its_cap() {
        for key in Key::all() {
            assert_eq!(Key::named(key.name()), Some(key));
            assert_eq!(Key::named(key.cap()), Some(key));
        }
    }

    #[test]
    fn the_iso_key_keeps_its_old_names() {
        assert_eq!(Key::named("World1"), Some(Key::ISO));
        assert_eq!(Key::named("World2"), Some(Key::ISO));
    }
}
