//! What keys do: the hints beside their caps, and the names of the actions.

use super::language::Say;
use crate::settings::Action;

/// The key that the system's usual shortcuts are pressed with.
pub const COMMAND_KEY: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else {
    "Ctrl"
};

/// What a hint says that its keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Choose,
    Select,
    Back,
    Cancel,
    Play,
    Level,
    Speed,
    Mute,
    Unmute,
    Fullscreen,
    Move,
    Down,
    SoftDrop,
    Drop,
    Turn,
    Flip,
    Hold,
    Restart,
    Pause,
    Undo,
    Redo,
    Hint,
    FindPerfectClear,
    Queue,
    Deal,
    Gravity { is_on: bool },
    Drill { is_on: bool },
    Copy,
    Paste,
    PlayReplay,
    Piece,
    TakeOver,
    AskTheCoach,
    Mistake,
    Retry,
    AnotherTry,
    NextMistake,
    BackToReview,
    Mode,
    Game,
    Watch,
    Continue,
    Change,
    Set,
    Add,
    RemoveLast,
    NextTab,
    Done,
    Rules,
    PreviousPage,
    NextPage,
    NextRound,
    NextPlayer,
    CopyFumen,
    Open,
    Save,
    SaveACopy,
    TwoPlayers,
}

impl Say for Verb {
    fn english(&self) -> String {
        match self {
            Verb::Choose => "Choose",
            Verb::Select => "Select",
            Verb::Back => "Back",
            Verb::Cancel => "Cancel",
            Verb::Play => "Play",
            Verb::Level => "Level",
            Verb::Speed => "Speed",
            Verb::Mute => "Mute",
            Verb::Unmute => "Unmute",
            Verb::Fullscreen => "Fullscreen",
            Verb::Move => "Move",
            Verb::Down => "Down",
            Verb::SoftDrop => "Soft drop",
            Verb::Drop => "Drop",
            Verb::Turn => "Turn",
            Verb::Flip => "Flip",
            Verb::Hold => "Hold",
            Verb::Restart => "Restart",
            Verb::Pause => "Pause",
            Verb::Undo => "Undo",
            Verb::Redo => "Redo",
            Verb::Hint => "Hint",
            Verb::FindPerfectClear => "Find PC",
            Verb::Queue => "Queue",
            Verb::Deal => "Deal",
            Verb::Gravity { is_on: true } => "Gravity on",
            Verb::Gravity { is_on: false } => "Gravity",
            Verb::Drill { is_on: true } => "Drill on",
            Verb::Drill { is_on: false } => "Drill",
            Verb::Copy => "Copy",
            Verb::Paste => "Paste",
            Verb::PlayReplay => "Play",
            Verb::Piece => "Piece",
            Verb::TakeOver => "Take over",
            Verb::AskTheCoach => "Ask the coach",
            Verb::Mistake => "Mistake",
            Verb::Retry => "Retry",
            Verb::AnotherTry => "Another try",
            Verb::NextMistake => "Next mistake",
            Verb::BackToReview => "Back to the review",
            Verb::Mode => "Mode",
            Verb::Game => "Game",
            Verb::Watch => "Watch",
            Verb::Continue => "Continue",
            Verb::Change => "Change",
            Verb::Set => "Set",
            Verb::Add => "Add",
            Verb::RemoveLast => "Remove the last",
            Verb::NextTab => "Next tab",
            Verb::Done => "Done",
            Verb::Rules => "Rules",
            Verb::PreviousPage => "Previous page",
            Verb::NextPage => "Next page",
            Verb::NextRound => "Next round",
            Verb::NextPlayer => "Next player",
            Verb::CopyFumen => "Copy fumen",
            Verb::Open => "Open",
            Verb::Save => "Save",
            Verb::TwoPlayers => "Two players",
            Verb::SaveACopy => "Save a copy",
        }
        .into()
    }
}

/// The words among the keys of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteText {
    Slide,
    Times(usize),
    Unbound(Action),
    OutOfReach,
}

impl Say for RouteText {
    fn english(&self) -> String {
        match self {
            RouteText::Slide => "slide".into(),
            RouteText::Times(times) => format!("{times}×"),
            RouteText::Unbound(action) => format!("({})", action.english()),
            RouteText::OutOfReach => "Out of reach from here".into(),
        }
    }
}

impl Say for Action {
    fn english(&self) -> String {
        match self {
            Action::Left => "Move left",
            Action::Right => "Move right",
            Action::Down => "Down one row",
            Action::Soft => "Soft drop",
            Action::Hard => "Hard drop",
            Action::Cw => "Turn clockwise",
            Action::Ccw => "Turn counter-clockwise",
            Action::Flip => "Flip",
            Action::Hold => "Hold",
            Action::Restart => "Restart",
            Action::Pause => "Pause",
            Action::Undo => "Practice: undo",
            Action::Redo => "Practice: redo",
            Action::Hint => "Practice: hint",
            Action::PerfectClear => "Practice: perfect clear",
            Action::Queue => "Practice: type a queue",
            Action::Gravity => "Practice: gravity",
            Action::Drill => "Practice: finesse drill",
            Action::Copy => "Practice: copy fumen",
            Action::Paste => "Practice: paste fumen",
            Action::PreviousPage => "Practice: previous page",
            Action::NextPage => "Practice: next page",
            Action::Watch => "Watch the replay",
            Action::Review => "Review with the coach",
            Action::PlayPause => "Replay: play or pause",
            Action::Back => "Replay: a piece back",
            Action::Forward => "Replay: a piece forward",
            Action::Slower => "Replay: slower",
            Action::Faster => "Replay: faster",
            Action::TakeOver => "Replay: take over",
            Action::LastMistake => "Coach: previous mistake",
            Action::NextMistake => "Coach: next mistake",
            Action::Retry => "Coach: try it again",
            Action::NextRound => "Replay: next round",
            Action::NextPlayer => "Replay: next player",
            Action::CopyGame => "Replay: copy fumen",
            Action::Open => "Records: open a file",
            Action::SaveAs => "Records: save a copy",
            Action::Mute => "Mute",
            Action::Fullscreen => "Fullscreen",
        }
        .into()
    }
}
