//! What is wrong with a file, a fumen or a setting.
//!
//! An error's English is its `Display`, which the command line prints too. In Japanese, a detail
//! that comes from the system or from a parser stays as it came.

mod files;
mod imports;
mod positions;
mod replays;
mod settings;
