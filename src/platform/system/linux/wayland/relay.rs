//! Passing messages between miniquad and the compositor, each way on a thread of its own.

use super::socket::{self, Batch};
use super::{clipboard, notes};
use std::io;
use std::net::Shutdown;
use std::os::fd::IntoRawFd;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::{env, thread};

/// Call it before the window opens.
pub fn start_relay() -> io::Result<()> {
    let compositor = UnixStream::connect(compositor_path())?;
    let (window, miniquads_end) = UnixStream::pair()?;
    forward(window.try_clone()?, compositor.try_clone()?, see_requests);
    forward(compositor, window, see_events);

    // libwayland uses a socket that is named here, in place of connecting.
    // SAFETY: the other threads so far read the environment only through Rust, which locks it.
    unsafe { env::set_var("WAYLAND_SOCKET", miniquads_end.into_raw_fd().to_string()) };
    Ok(())
}

fn compositor_path() -> PathBuf {
    let variable = |name| env::var_os(name).unwrap_or_default();
    PathBuf::from(variable("XDG_RUNTIME_DIR")).join(variable("WAYLAND_DISPLAY"))
}

/// When one end hangs up, so does the relay on the other.
fn forward(from: UnixStream, to: UnixStream, see: fn(&mut Batch)) {
    thread::spawn(move || {
        let mut unread = Vec::new();
        while let Ok(mut batch) = socket::receive(&from, &mut unread) {
            see(&mut batch);
            if socket::send(&to, batch).is_err() {
                break;
            }
        }
        _ = to.shutdown(Shutdown::Both);
    });
}

fn see_requests(batch: &mut Batch) {
    notes::lock().see_requests(batch);
    clipboard::mend_requests(batch);
}

fn see_events(batch: &mut Batch) {
    notes::lock().see_events(batch);
    clipboard::mend_events(batch);
}
