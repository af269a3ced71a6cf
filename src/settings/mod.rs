//! What a player can set: typed values, and the keys that are bound to each action.

mod bindings;
mod key;
mod layout;
mod table;

pub use bindings::{Action, Bindings, Scope};
pub use key::Key;
pub use layout::Layout;
pub use table::{Setting, Settings, ThemeName, Values};
