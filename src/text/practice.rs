//! The words of Practice.

use super::language::Say;
use crate::app::Advice;

/// A tip or a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeText {
    PaintTip,
    ToppedOut,
    TypePieces,
}

impl Say for PracticeText {
    fn english(&self) -> String {
        match self {
            PracticeText::PaintTip => "Click in the well to paint or erase cells.",
            PracticeText::ToppedOut => "No room for the next piece",
            PracticeText::TypePieces => "Type pieces: I O T S Z J L",
        }
        .into()
    }
}

impl Say for Advice {
    fn english(&self) -> String {
        match self {
            Advice::Thinking => "Thinking…".into(),
            Advice::Hint(_) => "The bot would press".into(),
            Advice::PerfectClear(line) => format!("Perfect clear in {}", line.len()),
            Advice::NoPerfectClear => "No perfect clear with these pieces in four rows.".into(),
            Advice::Fault(_, faults) => format!("{faults} too many. Shortest:"),
        }
    }
}
