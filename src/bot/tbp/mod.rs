//! TBP, the line-by-line JSON protocol that the genre's bots speak, from both ends.
//!
//! [`External`] puts another program in a seat, and [`serve()`] offers the built-in bot to other
//! games.

mod external;
mod leash;
mod messages;
mod process;
mod serve;
mod shared;
mod wishes;

pub use external::External;
pub use process::split_command;
pub use serve::{LineError, ServeError, serve};
