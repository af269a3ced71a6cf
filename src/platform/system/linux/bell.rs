//! How another thread ends the doorbell's wait.

use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixDatagram;

/// A pair of sockets, so that it can be waited for together with the X server's.
pub struct Bell {
    push: UnixDatagram,
    chime: UnixDatagram,
}

impl Bell {
    pub fn new() -> Option<Bell> {
        let (push, chime) = UnixDatagram::pair().ok()?;
        push.set_nonblocking(true).ok()?;
        chime.set_nonblocking(true).ok()?;
        Some(Bell { push, chime })
    }

    pub fn ring(&self) {
        // If it is full, it is ringing already.
        _ = self.push.send(&[0]);
    }

    pub fn silence(&self) {
        while self.chime.recv(&mut [0]).is_ok() {}
    }

    pub(super) fn socket(&self) -> RawFd {
        self.chime.as_raw_fd()
    }
}
