//! What a key did.

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Press,
    /// It is still down.
    Repeat,
    Release,
}
