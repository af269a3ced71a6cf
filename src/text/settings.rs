//! The words of the settings screen.

use super::language::Say;
use super::play::Player;
use crate::app::{Row, Tab};
use crate::engine::Seat;
use crate::settings::{Action, KeyTable, Preset, Setting, Settings, ThemeName, Value};

/// Timings are also shown in frames, at 60 a second.
const FRAMES_A_MS: f64 = 60.0 / 1000.0;

/// The title, and the notes on a row.
#[derive(Clone, Debug)]
pub enum SettingsText {
    Title,
    Trying,
    PressAKey,
    PressAButton,
    NoKey,
    Conflict,
    AlsoBound { key: String, other: Action },
    OnBothHalves { key: String, seat: Seat },
    NoProgram,
    NameAProgram,
}

impl Say for SettingsText {
    fn english(&self) -> String {
        match self {
            SettingsText::Title => "Settings".into(),
            SettingsText::Trying => "Playing in the small well".into(),
            SettingsText::PressAKey => "Press a key…".into(),
            SettingsText::PressAButton => "Press a button…".into(),
            SettingsText::NoKey => "no key".into(),
            SettingsText::Conflict => "conflict".into(),
            SettingsText::AlsoBound { key, other } => {
                format!("{key} is also bound to “{}”.", other.english())
            }
            SettingsText::OnBothHalves { key, seat } => {
                format!("{key} is also one of player {}'s keys.", seat.number())
            }
            SettingsText::NoProgram => "none".into(),
            SettingsText::NameAProgram => "name one first".into(),
        }
    }
}

impl Say for Tab {
    fn english(&self) -> String {
        match self {
            Tab::Handling => "Handling",
            Tab::Keys => "Keys",
            Tab::Game => "Game",
            Tab::Look => "Look",
            Tab::System => "System",
            Tab::Pad => "Pad",
            Tab::Player(seat) => return Player::Numbered(seat.number()).english(),
        }
        .into()
    }
}

impl Say for Preset {
    fn english(&self) -> String {
        match self {
            Preset::Standard => "Standard",
            Preset::Quick => "Quick",
            Preset::Instant => "Instant",
            Preset::Own => "Your own",
        }
        .into()
    }
}

impl Say for ThemeName {
    fn english(&self) -> String {
        match self {
            ThemeName::Ochimono => "Ochimono",
            ThemeName::Marks => "Marks",
            ThemeName::Tutorial => "Tutorial",
        }
        .into()
    }
}

impl Say for Row {
    fn english(&self) -> String {
        match self {
            Row::Setting(setting) => setting.english(),
            Row::Keys(KeyTable::Pad(Seat::Second), action) => {
                format!("Pad: {}", action.english().to_lowercase())
            }
            Row::Keys(_, action) => action.english(),
            Row::Preset => "Preset".into(),
            Row::Try => "Try these in the small well".into(),
            Row::ResetKeys(KeyTable::Pad(_)) => "Reset every button to its default".into(),
            Row::ResetKeys(_) => "Reset every key to its default".into(),
        }
    }
}

impl Say for Setting {
    fn english(&self) -> String {
        match self {
            Setting::Das | Setting::OwnDas | Setting::SecondDas => "Delay (DAS)",
            Setting::Arr | Setting::OwnArr | Setting::SecondArr => "Repeat (ARR)",
            Setting::SoftDrop | Setting::OwnSoftDrop | Setting::SecondSoftDrop => "Soft drop",
            Setting::DasCut | Setting::OwnDasCut | Setting::SecondDasCut => "DAS cut",
            Setting::DropGuard | Setting::OwnDropGuard | Setting::SecondDropGuard => "Drop guard",
            Setting::FirstGarbage | Setting::SecondGarbage => "Handicap",
            Setting::FirstOnAPad | Setting::SecondOnAPad => "Pad",
            Setting::LastMode => "Mode",
            Setting::RuleSet => "Rules",
            Setting::Command => "TBP program",
            Setting::Ghost => "Ghost",
            Setting::Previews => "Previews",
            Setting::StartLevel => "Marathon level",
            Setting::BotLevel => "Bot level",
            Setting::BotPace => "Bot speed",
            Setting::UseCommand => "Use that program",
            Setting::Theme => "Theme",
            Setting::PlainClassic => "Plain Classic",
            Setting::ReducedMotion => "Reduced motion",
            Setting::Volume => "Volume",
            Setting::Muted => "Mute",
            Setting::Fullscreen => "Fullscreen",
            Setting::Vsync => "Vsync",
            Setting::FrameCap => "Frame cap",
            Setting::Width => "Width",
            Setting::Height => "Height",
        }
        .into()
    }
}

/// What a row does.
pub struct Help(pub Row);

impl Say for Help {
    fn english(&self) -> String {
        let &Help(row) = self;
        match row {
            Row::Setting(setting) if setting.is_timing() => {
                let help = help_in_english(setting);
                format!("{help} Type milliseconds, or frames at 60 a second as in 7.5f.")
            }
            Row::Setting(setting) => help_in_english(setting).into(),
            Row::Preset => "Timings to start from, from gentle to instant.".into(),
            Row::Try => "Your keys move the piece in the small well, with these timings.".into(),
            Row::Keys(KeyTable::Pad(_), _) => {
                "Buttons are named as on an Xbox pad. Select picks any hint that has no button."
                    .into()
            }
            Row::Keys(KeyTable::Half(_), _) => {
                "This player's half of the keyboard, in a match between two people.".into()
            }
            Row::ResetKeys(KeyTable::Pad(_)) => {
                "Puts back the buttons that the game came with.".into()
            }
            Row::Keys(KeyTable::Solo, _) => {
                "An action can have up to four keys. The screens show the first.".into()
            }
            Row::ResetKeys(_) => "Puts back the keys that the game came with.".into(),
        }
    }
}

fn help_in_english(setting: Setting) -> &'static str {
    match setting {
        Setting::Das | Setting::OwnDas | Setting::SecondDas => {
            "How long a held key waits before it repeats."
        }
        Setting::Arr | Setting::OwnArr | Setting::SecondArr => {
            "The time between sideways steps. 0 goes straight to the wall."
        }
        Setting::SoftDrop | Setting::OwnSoftDrop | Setting::SecondSoftDrop => {
            "The time between rows of soft drop. 0 goes straight to the stack."
        }
        Setting::DasCut | Setting::OwnDasCut | Setting::SecondDasCut => {
            "How long sideways repeat waits after a new piece or a turn."
        }
        Setting::DropGuard | Setting::OwnDropGuard | Setting::SecondDropGuard => {
            "How long a hard drop is ignored after a piece locks by itself."
        }
        Setting::FirstGarbage | Setting::SecondGarbage => {
            "The share of garbage that this player takes."
        }
        Setting::FirstOnAPad | Setting::SecondOnAPad => "Whether this player joined on a pad.",
        Setting::LastMode => "The mode that the menu opens on.",
        Setting::RuleSet => {
            "For Versus and Practice. League has spins of every piece, multiplied combos and a back-to-back surge."
        }
        Setting::Command => {
            "The path of a bot that speaks TBP, and any arguments. Put quotes round a path with spaces."
        }
        Setting::Ghost => "Show where the piece would land, in the modes that have a ghost.",
        Setting::Previews => "The most pieces to show ahead.",
        Setting::StartLevel => {
            "The level that Marathon starts at. Only a start at 1 sets a record."
        }
        Setting::BotLevel => "How well the built-in bot plays.",
        Setting::BotPace => "How fast the opponent plays. At 0, each level has its own speed.",
        Setting::UseCommand => {
            "Play against the TBP program, if one is named, instead of the built-in bot."
        }
        Setting::Theme => {
            "Marks suits colour-blind players: each piece has a sign as well as a hue."
        }
        Setting::PlainClassic => "Keep Classic and Squares white on black, whatever the theme.",
        Setting::ReducedMotion => "No flashes, trails or pulsing.",
        Setting::Volume => "How loud the effects are.",
        Setting::Muted => "No sound at all.",
        Setting::Fullscreen => "Fill the screen.",
        Setting::Vsync => {
            "Wait for the display: no tearing, but later frames. Applies from the next start."
        }
        Setting::FrameCap => "The most frames a second. A key press is drawn at once regardless.",
        Setting::Width => "The window's width.",
        Setting::Height => "The window's height.",
    }
}

/// A setting's value, with its unit.
pub struct SettingValue<'a> {
    pub setting: Setting,
    pub settings: &'a Settings,
}

impl Say for SettingValue<'_> {
    fn english(&self) -> String {
        let &SettingValue { setting, settings } = self;
        match (setting, setting.get(settings)) {
            (Setting::Theme, _) => settings.look.theme.english(),
            (Setting::RuleSet, _) => settings.game.rules.english(),
            (Setting::BotLevel, _) => {
                let level = settings.versus.level;
                Player::Bot { level }.english()
            }
            (_, Value::Number(number)) => number_in_english(setting, number),
            (_, Value::Switch(true)) => "On".into(),
            (_, Value::Switch(false)) => "Off".into(),
            (_, Value::Choice(name)) => name.into(),
            (_, Value::Text(text)) => text,
        }
    }
}

fn number_in_english(setting: Setting, number: i64) -> String {
    match setting {
        Setting::Volume => format!("{number}%"),
        Setting::FrameCap => format!("{number} a second"),
        Setting::BotPace if number == 0 => "The level's own".into(),
        Setting::BotPace => format!("{number} a minute"),
        _ if setting.is_timing() => format!("{number} ms · {:.1} f", number as f64 * FRAMES_A_MS),
        _ => number.to_string(),
    }
}
