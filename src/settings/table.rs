//! Every setting as one row of a table, which the file and the settings screen both follow.

use super::Bindings;
use crate::bot::LEVELS;
use crate::engine::{Handling, Mode, Rules};

/// What a setting can be. Whichever it is, its value is kept as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// A whole number from the first to the second.
    Number(i64, i64),
    /// Off or on.
    Switch,
    /// One of these names.
    Choice(&'static [&'static str]),
}

impl Values {
    /// The lowest and highest value.
    pub fn range(self) -> (i64, i64) {
        match self {
            Values::Number(low, high) => (low, high),
            Values::Switch => (0, 1),
            Values::Choice(names) => (0, names.len() as i64 - 1),
        }
    }
}

/// A set of colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThemeName {
    /// The game's own.
    Ochimono,
    /// Safe for colour-blind players: each piece has a mark as well as a hue.
    Marks,
    /// White on black.
    Tutorial,
}

macro_rules! settings {
    ($($setting:ident $table:literal $key:literal $values:expr, $default:expr, $label:literal $help:literal;)*) => {
        /// One setting.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $(#[doc = $help] $setting,)*
        }

        impl Setting {
            /// Every setting, in the order of the file.
            pub const ALL: [Setting; [$($key),*].len()] = [$(Setting::$setting),*];

            /// Its table and key in the file.
            pub fn place(self) -> (&'static str, &'static str) {
                [$(($table, $key)),*][self as usize]
            }

            /// What it can be.
            pub fn values(self) -> Values {
                use Values::*;
                [$($values),*][self as usize]
            }

            /// What it is for a new player.
            pub fn default_value(self) -> i64 {
                [$($default),*][self as usize]
            }

            /// What the settings screen calls it.
            pub fn label(self) -> &'static str {
                [$($label),*][self as usize]
            }

            /// What it does, in a sentence.
            pub fn help(self) -> &'static str {
                [$($help),*][self as usize]
            }
        }
    };
}

const TIMING: Values = Values::Number(0, Handling::MAX_MS);
const USUAL: Handling = Handling::DEFAULT;

settings! {
    Das "handling" "das_ms" Number(0, Handling::MAX_DAS_MS), USUAL.das_ms, "Delay (DAS)"
        "How long a held key waits before it repeats.";
    Arr "handling" "arr_ms" TIMING, USUAL.arr_ms, "Repeat (ARR)"
        "The time between sideways steps. 0 goes straight to the wall.";
    SoftDrop "handling" "soft_drop_ms" TIMING, USUAL.soft_drop_ms, "Soft drop"
        "The time between rows of soft drop. 0 goes straight to the stack.";
    DasCut "handling" "das_cut_ms" TIMING, USUAL.das_cut_ms, "DAS cut"
        "How long sideways repeat waits after a new piece or a turn.";
    DropGuard "handling" "drop_guard_ms" TIMING, USUAL.drop_guard_ms, "Drop guard"
        "How long a hard drop is ignored after a piece locks by itself.";

    LastMode "game" "mode" Choice(&["classic", "squares", "marathon", "sprint", "ultra", "dig", "versus", "practice"]), 0, "Mode"
        "The mode that the menu opens on.";
    Ghost "game" "ghost" Switch, 1, "Ghost"
        "Show where the piece would land, in the modes that have a ghost.";
    Previews "game" "previews" Number(0, Rules::MAX_PREVIEWS as i64), 5, "Previews"
        "The most pieces to show ahead.";
    StartLevel "game" "marathon_level" Number(1, Rules::MAX_START_LEVEL as i64), 1, "Marathon level"
        "The level that Marathon starts at. Only a start at 1 sets a record.";

    BotLevel "versus" "level" Number(1, LEVELS.len() as i64), 1, "Bot level"
        "How well the built-in bot plays.";
    BotPace "versus" "pieces_per_minute" Number(0, 600), 0, "Bot speed"
        "How fast the opponent plays. At 0, each level has its own speed.";
    UseCommand "versus" "use_command" Switch, 1, "Use that program"
        "Play against the TBP program, if one is named, instead of the built-in bot.";

    Theme "look" "theme" Choice(&["ochimono", "marks", "tutorial"]), 0, "Theme"
        "Marks suits colour-blind players: each piece has a sign as well as a hue.";
    PlainClassic "look" "plain_classic" Switch, 1, "Plain Classic"
        "Keep Classic and Squares white on black, whatever the theme.";
    ReducedMotion "look" "reduced_motion" Switch, 0, "Reduced motion"
        "No flashes, trails or pulsing.";

    Volume "sound" "volume" Number(0, 100), 60, "Volume"
        "How loud the effects are.";
    Muted "sound" "muted" Switch, 0, "Mute"
        "No sound at all.";

    Fullscreen "window" "fullscreen" Switch, 0, "Fullscreen"
        "Fill the screen.";
    Vsync "window" "vsync" Switch, 0, "Vsync"
        "Wait for the display: no tearing, but later frames. Applies from the next start.";
    FrameCap "window" "frame_cap" Number(30, 1000), 120, "Frame cap"
        "The most frames a second. A key press is drawn at once regardless.";
    Width "window" "width" Number(200, 8000), 800, "Width"
        "The window's width.";
    Height "window" "height" Number(200, 8000), 540, "Height"
        "The window's height.";
}

/// Everything that a player can set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    values: [i64; Setting::ALL.len()],
    /// The keys.
    pub bindings: Bindings,
    /// The command line of a TBP program to play against, or nothing.
    pub command: String,
}

impl Default for Settings {
    fn default() -> Settings {
        let values = Setting::ALL.map(Setting::default_value);
        Settings {
            values,
            bindings: Bindings::default(),
            command: String::new(),
        }
    }
}

impl Settings {
    /// A setting's value.
    pub fn get(&self, setting: Setting) -> i64 {
        self.values[setting as usize]
    }

    /// Whether a switch is on.
    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// Changes a setting, to the nearest value that it can take.
    pub fn set(&mut self, setting: Setting, value: i64) {
        let (low, high) = setting.values().range();
        self.values[setting as usize] = value.clamp(low, high);
    }

    /// The player's timings.
    pub fn handling(&self) -> Handling {
        Handling {
            das_ms: self.get(Setting::Das),
            arr_ms: self.get(Setting::Arr),
            soft_drop_ms: self.get(Setting::SoftDrop),
            das_cut_ms: self.get(Setting::DasCut),
            drop_guard_ms: self.get(Setting::DropGuard),
        }
    }

    /// Changes all the timings.
    pub fn set_handling(&mut self, handling: Handling) {
        self.set(Setting::Das, handling.das_ms);
        self.set(Setting::Arr, handling.arr_ms);
        self.set(Setting::SoftDrop, handling.soft_drop_ms);
        self.set(Setting::DasCut, handling.das_cut_ms);
        self.set(Setting::DropGuard, handling.drop_guard_ms);
    }

    /// The mode last played.
    pub fn last_mode(&self) -> Mode {
        Mode::ALL[self.get(Setting::LastMode) as usize]
    }

    /// The chosen theme.
    pub fn theme(&self) -> ThemeName {
        [ThemeName::Ochimono, ThemeName::Marks, ThemeName::Tutorial]
            [self.get(Setting::Theme) as usize]
    }

    /// Whether Versus is against an outside program.
    pub fn plays_outside_bot(&self) -> bool {
        self.is_on(Setting::UseCommand) && !self.command.trim().is_empty()
    }
}
