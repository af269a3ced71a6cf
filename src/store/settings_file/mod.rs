//! `settings.toml`. People edit it, so loading names each fault and skips only that line, and
//! saving touches only the values that changed.

mod document;
mod line;
mod load;
mod problem;
mod save;

pub use load::{LoadedSettings, load};
pub use problem::{FileFault, LineFault, SettingsProblem};
pub use save::save;
