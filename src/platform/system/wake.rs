//! The ways that a wait between frames can end.

#[cfg_attr(target_os = "macos", expect(dead_code, reason = "it has no doorbell"))]
#[derive(Clone, Copy, PartialEq)]
pub enum Wake {
    /// Its time was up.
    Timeout,
    /// A key or a pad did something, which can be read at once.
    Input,
    /// miniquad has an event, which it hands over only after a frame.
    Event,
}
