//! How another thread ends the doorbell's wait, where that wait keeps looking by itself.

use std::sync::atomic::{AtomicBool, Ordering};

pub struct Bell {
    pub(super) is_ringing: AtomicBool,
}

impl Bell {
    pub fn new() -> Option<Bell> {
        let is_ringing = AtomicBool::new(false);
        Some(Bell { is_ringing })
    }

    pub fn ring(&self) {
        self.is_ringing.store(true, Ordering::Release);
    }

    pub fn silence(&self) {
        self.is_ringing.swap(false, Ordering::Acquire);
    }
}
