//! TBP, the line-by-line JSON protocol that the genre's bots speak, from both ends.

mod external;
mod messages;
mod process;
mod serve;

pub use external::External;
pub use process::split_command;
pub use serve::serve;
