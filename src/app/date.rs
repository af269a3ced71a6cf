//! The calendar, by which cards come due. Everything else runs on the time since the start.

use crate::training::Seconds;

/// Seconds since 1970.
pub fn now() -> Seconds {
    chrono::Utc::now().timestamp()
}
