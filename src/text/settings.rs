//! The words of the settings screen.

use super::english::capitalised;
use super::language::Say;
use super::play::Player;
use crate::app::Row;
use crate::settings::{Action, Setting, Values};

/// Timings are also shown in frames, at 60 a second.
const FRAMES_A_MS: f64 = 60.0 / 1000.0;

/// The title, and the notes on a row.
#[derive(Clone, Debug)]
pub enum SettingsText {
    Title,
    Trying,
    OwnTimings,
    PressAKey,
    NoKey,
    Conflict,
    AlsoBound { key: String, other: Action },
    NoProgram,
    NameAProgram,
}

impl Say for SettingsText {
    fn english(&self) -> String {
        match self {
            SettingsText::Title => "Settings".into(),
            SettingsText::Trying => "Playing in the small well".into(),
            SettingsText::OwnTimings => "Your own".into(),
            SettingsText::PressAKey => "Press a key…".into(),
            SettingsText::NoKey => "no key".into(),
            SettingsText::Conflict => "conflict".into(),
            SettingsText::AlsoBound { key, other } => {
                format!("{key} is also bound to “{}”.", other.english())
            }
            SettingsText::NoProgram => "none".into(),
            SettingsText::NameAProgram => "name one first".into(),
        }
    }
}

impl Say for Row {
    fn english(&self) -> String {
        match self {
            Row::Setting(setting) => setting.english(),
            Row::Keys(action) => action.english(),
            Row::Preset => "Preset".into(),
            Row::Try => "Try these in the small well".into(),
            Row::ResetKeys => "Reset every key to its default".into(),
            Row::Command => "TBP program".into(),
        }
    }
}

impl Say for Setting {
    fn english(&self) -> String {
        match self {
            Setting::Das => "Delay (DAS)",
            Setting::Arr => "Repeat (ARR)",
            Setting::SoftDrop => "Soft drop",
            Setting::DasCut => "DAS cut",
            Setting::DropGuard => "Drop guard",
            Setting::LastMode => "Mode",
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
            Row::Setting(setting) if is_timing(setting) => {
                let help = help_in_english(setting);
                format!("{help} Type milliseconds, or frames at 60 a second as in 7.5f.")
            }
            Row::Setting(setting) => help_in_english(setting).into(),
            Row::Preset => "Timings to start from, from gentle to instant.".into(),
            Row::Try => "Your keys move the piece in the small well, with these timings.".into(),
            Row::Keys(_) => {
                "An action can have up to four keys. The screens show the first.".into()
            }
            Row::ResetKeys => "Puts back the keys that the game came with.".into(),
            Row::Command => "The path of a bot that speaks TBP, and any arguments. \
                Put quotes round a path with spaces."
                .into(),
        }
    }
}

fn help_in_english(setting: Setting) -> &'static str {
    match setting {
        Setting::Das => "How long a held key waits before it repeats.",
        Setting::Arr => "The time between sideways steps. 0 goes straight to the wall.",
        Setting::SoftDrop => "The time between rows of soft drop. 0 goes straight to the stack.",
        Setting::DasCut => "How long sideways repeat waits after a new piece or a turn.",
        Setting::DropGuard => "How long a hard drop is ignored after a piece locks by itself.",
        Setting::LastMode => "The mode that the menu opens on.",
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
pub struct SettingValue {
    pub setting: Setting,
    pub value: i64,
}

impl Say for SettingValue {
    fn english(&self) -> String {
        let &SettingValue { setting, value } = self;
        match (setting, setting.values()) {
            (_, Values::Switch) if value == 0 => "Off".into(),
            (_, Values::Switch) => "On".into(),
            (_, Values::Choice(names)) => capitalised(names[value as usize]),
            (Setting::Volume, _) => format!("{value}%"),
            (Setting::FrameCap, _) => format!("{value} a second"),
            (Setting::BotLevel, _) => Player::of_level(value as u8).english(),
            (Setting::BotPace, _) if value == 0 => "The level's own".into(),
            (Setting::BotPace, _) => format!("{value} a minute"),
            _ if is_timing(setting) => format!("{value} ms · {:.1} f", value as f64 * FRAMES_A_MS),
            _ => value.to_string(),
        }
    }
}

fn is_timing(setting: Setting) -> bool {
    let (table, _) = setting.place();
    table == "handling"
}
