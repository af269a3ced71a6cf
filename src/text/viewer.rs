//! The words of the replay viewer, and of the review within it.

use super::coach::{clear_in_japanese, clear_name};
use super::english::{capitalised, counted};
use super::japanese::amount;
use super::language::Say;
use super::number::Number;
use crate::coach::{Gain, Grade, Remark, Verdict};
use crate::engine::{Clear, Ms};

/// What the viewer says about the replay.
#[derive(Clone, Copy, Debug)]
pub enum ViewerText {
    /// How fast it runs, in quarters of the real speed, and how far it has come.
    Position {
        quarter_speed: Ms,
        ms: Ms,
        length: Ms,
        piece: usize,
        pieces: usize,
    },
    /// Which of a file's rounds is on show.
    Round { number: usize, count: usize },
    /// What the timeline shows.
    Caption { fastest: f32, is_reviewed: bool },
}

impl Say for ViewerText {
    fn english(&self) -> String {
        match *self {
            ViewerText::Position {
                quarter_speed,
                ms,
                length,
                piece,
                pieces,
            } => {
                let speed = speed(quarter_speed);
                let now = Number::Tenths(ms).english();
                let end = Number::Tenths(length).english();
                format!("{speed}   {now} / {end}   piece {piece} / {pieces}")
            }
            ViewerText::Round { number, count } => format!("Round {number} of {count}"),
            ViewerText::Caption {
                fastest,
                is_reviewed,
            } => {
                let bars = format!("Bars: pace, up to {fastest:.1} pieces/s");
                if is_reviewed {
                    format!("{bars}   Line: how good the position is   Marks: mistakes")
                } else {
                    bars
                }
            }
        }
    }

    fn japanese(&self) -> String {
        match *self {
            ViewerText::Position {
                quarter_speed,
                ms,
                length,
                piece,
                pieces,
            } => {
                let speed = speed(quarter_speed);
                let now = Number::Tenths(ms).japanese();
                let end = Number::Tenths(length).japanese();
                format!("{speed}   {now} / {end}   {piece} / {pieces}手")
            }
            ViewerText::Round { number, count } => format!("ラウンド {number} / {count}"),
            ViewerText::Caption {
                fastest,
                is_reviewed,
            } => {
                let bars = format!("棒：速さ（最高 {fastest:.1} ミノ/秒）");
                if is_reviewed {
                    format!("{bars}   線：盤面の評価   印：ミス")
                } else {
                    bars
                }
            }
        }
    }
}

fn speed(quarters: Ms) -> String {
    match quarters {
        1 => "¼×".into(),
        2 => "½×".into(),
        _ => format!("{}×", quarters / 4),
    }
}

/// A lamp that lights while its button is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lamp {
    Ccw,
    Cw,
    Flip,
    Hold,
    Drop,
}

impl Say for Lamp {
    fn english(&self) -> String {
        match self {
            Lamp::Ccw => "CCW",
            Lamp::Cw => "CW",
            Lamp::Flip => "FLIP",
            Lamp::Hold => "HOLD",
            Lamp::Drop => "DROP",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Lamp::Ccw => "左回転",
            Lamp::Cw => "右回転",
            Lamp::Flip => "180°",
            Lamp::Hold => "HOLD",
            Lamp::Drop => "DROP",
        }
        .into()
    }
}

/// The words round the coach's verdicts.
#[derive(Clone, Copy, Debug)]
pub enum ReviewText {
    Progress {
        judged: usize,
        all: usize,
    },
    Summary {
        accuracy: f64,
        mistakes: usize,
    },
    Grade(Grade),
    Played,
    /// The cells that a reason is about.
    Why,
    /// Which piece of the better line is on show, and what it clears.
    BetterLine {
        number: usize,
        pieces: usize,
        clear: Clear,
    },
    Better,
    BetterKeys,
    TryAgain,
    InTheGame,
    ThisTime,
}

impl Say for ReviewText {
    fn english(&self) -> String {
        match self {
            ReviewText::Progress { judged, all } => format!("Reviewing {judged} of {all}"),
            ReviewText::Summary { accuracy, mistakes } => {
                format!("Accuracy {accuracy:.1} · {}", counted(*mistakes, "mistake"))
            }
            ReviewText::Grade(grade) => capitalised(&grade.english()),
            ReviewText::Played => "Played".into(),
            ReviewText::Why => "Why".into(),
            ReviewText::BetterLine {
                number,
                pieces,
                clear,
            } => {
                let place = format!("Better line, piece {number} of {pieces}");
                match clear.lines {
                    0 => place,
                    _ => format!("{place}: {}", clear_name(*clear)),
                }
            }
            ReviewText::Better => "Better".into(),
            ReviewText::BetterKeys => "Better:".into(),
            ReviewText::TryAgain => "Try again".into(),
            ReviewText::InTheGame => "In the game".into(),
            ReviewText::ThisTime => "This time".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            ReviewText::Progress { judged, all } => format!("解析中 {judged} / {all}"),
            ReviewText::Summary { accuracy, mistakes } => {
                format!("精度 {accuracy:.1}・ミス{}", amount(*mistakes, "回"))
            }
            ReviewText::Grade(grade) => grade.japanese(),
            ReviewText::Played => "実際の手".into(),
            ReviewText::Why => "原因".into(),
            ReviewText::BetterLine {
                number,
                pieces,
                clear,
            } => {
                let place = format!("推奨手順 {number} / {pieces}手目");
                match clear.lines {
                    0 => place,
                    _ => format!("{place}：{}", clear_in_japanese(*clear)),
                }
            }
            ReviewText::Better => "推奨手".into(),
            ReviewText::BetterKeys => "推奨手：".into(),
            ReviewText::TryAgain => "解き直し".into(),
            ReviewText::InTheGame => "実戦".into(),
            ReviewText::ThisTime => "今回".into(),
        }
    }
}

/// The words of the summary that closes a review.
#[derive(Clone, Copy, Debug)]
pub enum SummaryText {
    Title,
    Costliest,
    MostOften,
    NoFaults,
    Piece(usize),
    Better(Gain),
}

impl Say for SummaryText {
    fn english(&self) -> String {
        match self {
            SummaryText::Title => "Summary".into(),
            SummaryText::Costliest => "Costliest moments".into(),
            SummaryText::MostOften => "Most frequent fault".into(),
            SummaryText::NoFaults => "The coach found no fault.".into(),
            SummaryText::Piece(number) => format!("Piece {number}"),
            SummaryText::Better(gain) => format!("Better: {}", gain.english()),
        }
    }

    fn japanese(&self) -> String {
        match self {
            SummaryText::Title => "まとめ".into(),
            SummaryText::Costliest => "損の大きかった局面".into(),
            SummaryText::MostOften => "いちばん多いミス".into(),
            SummaryText::NoFaults => "ミスは見つかりませんでした。".into(),
            SummaryText::Piece(number) => format!("{number}手目"),
            SummaryText::Better(gain) => format!("推奨手なら{}", gain.japanese()),
        }
    }
}

/// A grade with its reason, or with the opener or plan that it is part of, in one line.
pub struct VerdictText<'a>(pub &'a Verdict);

impl Say for VerdictText<'_> {
    fn english(&self) -> String {
        let VerdictText(verdict) = self;
        let grade = ReviewText::Grade(verdict.grade).english();
        match Remark::on(verdict) {
            Some(remark) => format!("{grade}: {}", remark.english()),
            None => grade,
        }
    }

    fn japanese(&self) -> String {
        let VerdictText(verdict) = self;
        let grade = verdict.grade.japanese();
        match Remark::on(verdict) {
            Some(remark) => format!("{grade}：{}", remark.japanese()),
            None => grade,
        }
    }
}
