//! Where a screen sends the player. Screens do not know each other: only the app opens one.

use super::input::Input;
use crate::play::Start;
use crate::replay::{Header, Timeline};
use crate::store::{FileName, Origin};
use crate::training::Course;

pub enum Go {
    /// To the screen that this one was opened from.
    Back,
    /// The same, and that screen hears this.
    Answer(Input),
    /// To the folders, for a replay to open.
    FindReplay,
    /// To the folders, for one to save in.
    FindFolder,
    /// Into a new game.
    Play(Box<Start>),
    /// To where two people join a match.
    Lobby,
    /// Into a game that starts from a moment of a replay.
    TakeOver(Box<Header>),
    /// On with a stored game.
    Continue(FileName),
    /// To the viewer, with a game that is at hand.
    Watch(Box<Timeline>),
    /// The same, with the coach.
    Review(Box<Timeline>),
    /// To the viewer, with a file.
    Open(Origin),
    /// Into some exercises.
    Work(Course),
    /// Into today's.
    Today,
    Train,
    Records,
    Settings,
    Quit,
}
