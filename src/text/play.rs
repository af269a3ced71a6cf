//! The words round a well: the names of figures, call-outs, and who is playing.

use super::language::Say;
use crate::bot::Skill;

/// What a figure or a box is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Hold,
    Next,
    Time,
    TimeLeft,
    Lines,
    LinesLeft,
    GarbageLeft,
    Score,
    Level,
    Pieces,
    PiecesASecond,
    LinesAMinute,
    AttackAMinute,
    Sent,
    Faults,
    FinesseFaults,
    Best,
    AgainstBest,
    Latest,
}

impl Say for Label {
    fn english(&self) -> String {
        match self {
            Label::Hold => "Hold",
            Label::Next => "Next",
            Label::Time => "Time",
            Label::TimeLeft => "Time left",
            Label::Lines => "Lines",
            Label::LinesLeft => "Lines left",
            Label::GarbageLeft => "Garbage left",
            Label::Score => "Score",
            Label::Level => "Level",
            Label::Pieces => "Pieces",
            Label::PiecesASecond => "Pieces/s",
            Label::LinesAMinute => "Lines/min",
            Label::AttackAMinute => "Attack/min",
            Label::Sent => "Sent",
            Label::Faults => "Faults",
            Label::FinesseFaults => "Finesse faults",
            Label::Best => "Best",
            Label::AgainstBest => "Against it",
            Label::Latest => "Latest",
        }
        .into()
    }
}

/// What is called out with a clear. The short forms are for the narrow column of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallOut {
    BackToBack { is_short: bool },
    Combo(u32),
    Perfect { is_short: bool },
}

impl Say for CallOut {
    fn english(&self) -> String {
        match self {
            CallOut::BackToBack { is_short: true } => "B2B".into(),
            CallOut::BackToBack { is_short: false } => "Back-to-back".into(),
            CallOut::Combo(combo) => format!("Combo {combo}"),
            CallOut::Perfect { is_short: true } => "Perfect".into(),
            CallOut::Perfect { is_short: false } => "Perfect clear".into(),
        }
    }
}

/// A running streak of quads and spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    BackToBack(u32),
    /// The lines that will be sent when it ends.
    Surge(u32),
}

impl Say for Streak {
    fn english(&self) -> String {
        match self {
            Streak::BackToBack(count) => format!("B2B ×{count}"),
            Streak::Surge(lines) => format!("Surge {lines}"),
        }
    }
}

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Opponent,
    Bot { level: u8 },
    OutsideBot,
}

impl Say for Player {
    fn english(&self) -> String {
        match self {
            Player::You => "You".into(),
            Player::Opponent => "Opponent".into(),
            Player::Bot { level } => {
                format!("{level} · {}", Skill::of_level(*level).level.english())
            }
            Player::OutsideBot => "Outside bot".into(),
        }
    }
}

impl Player {
    /// The bot of a level. Level 0 is the outside program.
    pub fn of_level(level: u8) -> Player {
        match level {
            0 => Player::OutsideBot,
            _ => Player::Bot { level },
        }
    }
}
