//! The words round a well: the names of figures, call-outs, and who is playing.

use super::english::counted;
use super::japanese::words_of_clear;
use super::language::Say;
use crate::bot::Skill;
use crate::engine::{Clear, Kind};
use crate::replay::Controller;

/// What a figure or a box is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Hold,
    Next,
    Best,
    AgainstBest,
}

impl Say for Label {
    fn english(&self) -> String {
        match self {
            Label::Hold => "Hold",
            Label::Next => "Next",
            Label::Best => "Record",
            Label::AgainstBest => "Against the record",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Label::Hold => "ホールド",
            Label::Next => "ネクスト",
            Label::Best => "ベスト",
            Label::AgainstBest => "ベストとの差",
        }
        .into()
    }
}

/// What is called out with a clear. The short forms are for the narrow column of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallOut {
    /// With a piece, a spin is named for its letter.
    Clear {
        clear: Clear,
        piece: Option<Kind>,
    },
    BackToBack {
        is_short: bool,
    },
    Combo(u32),
    Perfect {
        is_short: bool,
    },
    Level(u32),
}

impl Say for CallOut {
    fn english(&self) -> String {
        match self {
            CallOut::Clear { clear, piece: None } => clear.english(),
            CallOut::Clear {
                clear,
                piece: Some(kind),
            } => clear
                .english()
                .replace("spin", &format!("{}-spin", kind.letter())),
            CallOut::BackToBack { is_short: true } => "B2B".into(),
            CallOut::BackToBack { is_short: false } => "Back-to-back".into(),
            CallOut::Combo(combo) => format!("Combo {combo}"),
            CallOut::Level(level) => format!("Level {level}"),
            CallOut::Perfect { is_short: true } => "Perfect".into(),
            CallOut::Perfect { is_short: false } => "Perfect clear".into(),
        }
    }

    fn japanese(&self) -> String {
        match *self {
            CallOut::Clear { clear, piece } => {
                let letter = piece.unwrap_or(Kind::T).letter();
                let name = words_of_clear(clear).join(" ");
                name.replace("スピン", &format!("{letter}スピン"))
            }
            CallOut::BackToBack { is_short: true } => "BtB".into(),
            CallOut::BackToBack { is_short: false } => "Back-to-Back".into(),
            CallOut::Combo(combo) => format!("{combo} REN"),
            CallOut::Level(level) => format!("レベル{level}"),
            CallOut::Perfect { is_short: true } => "パフェ".into(),
            CallOut::Perfect { is_short: false } => "パーフェクトクリア".into(),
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

    fn japanese(&self) -> String {
        match self {
            Streak::BackToBack(count) => format!("BtB ×{count}"),
            Streak::Surge(lines) => format!("サージ {lines}"),
        }
    }
}

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Opponent,
    Numbered(usize),
    Bot { level: u8 },
    OutsideBot,
}

impl Say for Player {
    fn english(&self) -> String {
        match self {
            Player::You => "You".into(),
            Player::Numbered(number) => format!("Player {number}"),
            Player::Opponent => "Opponent".into(),
            Player::Bot { level } => {
                format!("{level} · {}", Skill::of_level(*level).level.english())
            }
            Player::OutsideBot => "Outside bot".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Player::You => "あなた".into(),
            Player::Numbered(number) => format!("{number}P"),
            Player::Opponent => "相手".into(),
            Player::Bot { level } => {
                format!("Lv.{level} {}", Skill::of_level(*level).level.japanese())
            }
            Player::OutsideBot => "外部ボット".into(),
        }
    }
}

impl Player {
    /// An opponent, named for what gives it its commands.
    pub fn of(controller: Controller) -> Player {
        match controller {
            Controller::Person => Player::Opponent,
            Controller::Builtin { level, .. } => Player::Bot { level },
            Controller::Program { .. } => Player::OutsideBot,
        }
    }
}

/// The rounds that a player has won.
pub struct Wins(pub u8);

impl Say for Wins {
    fn english(&self) -> String {
        let &Wins(wins) = self;
        counted(wins.into(), "win")
    }

    fn japanese(&self) -> String {
        let &Wins(wins) = self;
        format!("{wins}勝")
    }
}
