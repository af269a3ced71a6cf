//! Settings, records and replay files on disk.

mod replays;

pub use replays::open_replay;
