//! Waiting on the socket that the X server's events come through.

use super::bell::Bell;
use super::connection::Connection;
use macroquad::miniquad::gl::glFlush;
use std::ptr;
use std::rc::Rc;
use std::time::Duration;

pub struct Doorbell {
    connection: Rc<Connection>,
}

impl Doorbell {
    pub const RINGS_FOR_EVERY_EVENT: bool = true;

    pub fn find() -> Option<Doorbell> {
        let connection = Connection::current()?;
        Some(Doorbell { connection })
    }

    /// Waits until the time is up or an event has come, and returns whether one has.
    pub fn wait(&self, time: Duration, bell: &Bell) -> bool {
        let Connection { xlib, display } = &*self.connection;
        let timeout = libc::timespec {
            tv_sec: time.as_secs() as _,
            tv_nsec: time.subsec_nanos() as _,
        };
        // SAFETY: the display is open, and the pointers are to locals that outlive the call.
        unsafe {
            // The driver can draw during the wait.
            glFlush();
            if (xlib.XPending)(*display) > 0 {
                return true;
            }
            let server = (xlib.XConnectionNumber)(*display);
            let mut sockets = [server, bell.socket()].map(|fd| libc::pollfd {
                fd,
                events: libc::POLLIN,
                revents: 0,
            });
            libc::ppoll(
                sockets.as_mut_ptr(),
                sockets.len() as _,
                &timeout,
                ptr::null(),
            ) > 0
        }
    }
}
