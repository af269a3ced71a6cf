//! What a player can set: typed values, and each seat's timings and keys.

mod action;
mod bindings;
mod colours;
mod controls;
mod cycle;
mod key;
mod key_table;
mod language;
mod layout;
mod table;
mod value;
mod values;

pub use action::{Action, Scope};
pub use bindings::Bindings;
pub use colours::{PieceColour, PieceColours};
pub use controls::{Controls, Preset};
pub(crate) use cycle::beside;
pub use key::Key;
pub use key_table::KeyTable;
pub use language::{Language, LanguageChoice};
pub use layout::Layout;
pub use table::{Place, Setting};
pub use value::{Value, Values};
pub use values::{
    GameSettings, GoalSettings, LookSettings, Settings, SoundSettings, ThemeName,
    TwoPlayerSettings, VersusSettings, WindowSettings,
};
