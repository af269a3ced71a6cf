//! Waiting between frames without making keys late.
//!
//! macroquad reads events, runs a frame and shows it, with no pause between showing and reading.
//! So the wait has to come just before a frame is shown. To keep that from costing anything, a
//! frame with news in it does not wait, and a wait ends as soon as the system has an event.

use crate::app::App;
use crate::store::Setting;
use std::time::{Duration, Instant};

/// The time between frames while the picture stands still: in a game with no key held, where only
/// a tick can change it, and on a menu. The pairs are with a doorbell and without one.
const STILL_IN_PLAY: (Duration, Duration) = (Duration::from_millis(20), Duration::ZERO);
const STILL_ON_A_MENU: (Duration, Duration) =
    (Duration::from_millis(80), Duration::from_millis(25));

pub struct Pacer {
    doorbell: Option<doorbell::Doorbell>,
    last_frame: Instant,
    /// Whether the last frame differed from the one before it.
    was_changing: bool,
    /// Whether the last wait was ended by an event.
    was_woken: bool,
}

impl Pacer {
    pub fn new() -> Pacer {
        let doorbell = doorbell::Doorbell::find();
        Pacer {
            doorbell,
            last_frame: Instant::now(),
            was_changing: false,
            was_woken: false,
        }
    }

    pub fn wait(&mut self, app: &App, had_input: bool, has_changed: bool) {
        let was_changing = std::mem::replace(&mut self.was_changing, has_changed);
        let was_woken = std::mem::take(&mut self.was_woken);
        if had_input || (has_changed && !was_changing) {
            return;
        }
        let shortest =
            Duration::from_secs(1) / app.context().settings.get(Setting::FrameCap) as u32;
        let still = if app.is_in_motion() {
            STILL_IN_PLAY
        } else {
            STILL_ON_A_MENU
        };
        let still = if self.doorbell.is_some() {
            still.0
        } else {
            still.1
        };
        // A moving mouse rings all the time, so after a false alarm the next wait is a plain sleep.
        let is_busy = has_changed || was_woken || app.context().is_any_key_held();
        let period = if is_busy {
            shortest
        } else {
            still.max(shortest)
        };
        let left = period.saturating_sub(self.last_frame.elapsed());
        match &self.doorbell {
            Some(doorbell) if !was_woken => self.was_woken = doorbell.wait(left),
            _ => std::thread::sleep(left),
        }
        self.last_frame = Instant::now();
    }
}

#[cfg(target_os = "linux")]
mod doorbell {
    use libloading::Library;
    use std::ffi::{c_int, c_void};
    use std::time::Duration;

    type Display = *mut c_void;

    /// The window's connection to the X server, borrowed from the current GL context.
    pub struct Doorbell {
        display: Display,
        socket: c_int,
        pending: unsafe extern "C" fn(Display) -> c_int,
        _x11: Library,
    }

    impl Doorbell {
        pub fn find() -> Option<Doorbell> {
            // SAFETY: miniquad has loaded both libraries already, the types are those of their
            // headers, and the display stays open for as long as the main loop runs.
            unsafe {
                let (gl, x11) = (
                    Library::new("libGL.so.1").ok()?,
                    Library::new("libX11.so.6").ok()?,
                );
                let display = gl
                    .get::<unsafe extern "C" fn() -> Display>("glXGetCurrentDisplay")
                    .ok()?();
                let ask = |name| {
                    x11.get::<unsafe extern "C" fn(Display) -> c_int>(name)
                        .ok()
                        .map(|f| *f)
                };
                let (socket_of, pending) = ask("XConnectionNumber").zip(ask("XPending"))?;
                (!display.is_null()).then(|| Doorbell {
                    display,
                    socket: socket_of(display),
                    pending,
                    _x11: x11,
                })
            }
        }

        /// Waits until the time is up or an event has come, and returns whether one has.
        pub fn wait(&self, time: Duration) -> bool {
            let mut socket = libc::pollfd {
                fd: self.socket,
                events: libc::POLLIN,
                revents: 0,
            };
            let timeout = libc::timespec {
                tv_sec: 0,
                tv_nsec: time.subsec_nanos() as _,
            };
            // SAFETY: the display is open, and the pointers are to locals that outlive the call.
            unsafe {
                macroquad::miniquad::gl::glFlush();
                (self.pending)(self.display) > 0
                    || libc::ppoll(&mut socket, 1, &timeout, std::ptr::null()) > 0
            }
        }
    }
}

#[cfg(windows)]
mod doorbell {
    use std::time::{Duration, Instant};
    use windows_sys::Win32::UI::WindowsAndMessaging::{GetQueueStatus, QS_KEY, QS_MOUSE};

    /// The thread's message queue.
    pub struct Doorbell;

    impl Doorbell {
        pub fn find() -> Option<Doorbell> {
            Some(Doorbell)
        }

        /// Waits until the time is up or an event has come, and returns whether one has.
        /// Windows' own wait for messages times out in steps of 15 ms, so this looks every one.
        pub fn wait(&self, time: Duration) -> bool {
            let began = Instant::now();
            while began.elapsed() < time {
                // SAFETY: it takes no pointers. The high word says what is in the queue.
                if unsafe { GetQueueStatus(QS_KEY | QS_MOUSE) } >> 16 != 0 {
                    return true;
                }
                std::thread::sleep(Duration::from_millis(1));
            }
            false
        }
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod doorbell {
    /// Here there is none, and a wait always runs its time.
    pub enum Doorbell {}

    impl Doorbell {
        pub fn find() -> Option<Doorbell> {
            None
        }

        pub fn wait(&self, _: std::time::Duration) -> bool {
            match *self {}
        }
    }
}
