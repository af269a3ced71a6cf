//! Games as timed commands: the file format, and the [`Timeline`] that records, seeks and undoes.
//!
//! Like the engine, this touches no file, thread, clock or float.

mod entry;
mod header;
pub mod position;
mod read;
mod timeline;

pub use entry::{Act, Entry};
pub use header::{Header, Rival};
pub use read::{Loaded, ReplayError, read};
pub use timeline::{Mark, Timeline};

/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u64 = 1;

/// The largest replay file.
pub const MAX_BYTES: usize = 64 << 20;
