//! The words of Practice.

use super::keys::COMMAND_KEY;
use super::language::Say;
use crate::app::Advice;
use crate::bot::perfect_clear::Chance;

/// A tip, a prompt, or the place in a fumen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeText {
    PaintTip,
    /// The same for a pad.
    PadPaintTip,
    ToppedOut,
    TypePieces,
    Page {
        number: usize,
        count: usize,
    },
}

impl Say for PracticeText {
    fn english(&self) -> String {
        match self {
            PracticeText::PaintTip => format!(
                "Click in the well to paint or erase cells. \
                 {COMMAND_KEY}+Z, Y, C and V undo, redo, copy and paste."
            ),
            PracticeText::PadPaintTip => "Select points at cells to paint or erase.".into(),
            PracticeText::ToppedOut => "No room for the next piece".into(),
            PracticeText::TypePieces => "Type pieces: I O T S Z J L".into(),
            PracticeText::Page { number, count } => format!("Page {number} of {count}"),
        }
    }

    fn japanese(&self) -> String {
        match self {
            PracticeText::PaintTip => {
                format!("クリックで地形を編集できます。{COMMAND_KEY}+Z・Y・C・Vも使えます。")
            }
            PracticeText::PadPaintTip => "Selectでマスを選ぶと、地形を編集できます。".into(),
            PracticeText::ToppedOut => "次のミノが出られません".into(),
            PracticeText::TypePieces => "ミノを入力：I O T S Z J L".into(),
            PracticeText::Page { number, count } => format!("{number} / {count} ページ"),
        }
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

    fn japanese(&self) -> String {
        match self {
            Advice::Thinking => "考え中…".into(),
            Advice::Hint(_) => "ボットの操作".into(),
            Advice::PerfectClear(line) => format!("あと{}手でパフェ", line.len()),
            Advice::NoPerfectClear => "このツモでは4段以内のパフェはありません。".into(),
            Advice::Fault(_, faults) => format!("余計な入力{faults}回。最短："),
        }
    }
}

/// It is an upper bound, since it takes each order of pieces as known in advance.
impl Say for Chance {
    fn english(&self) -> String {
        if self.solved == 0 {
            return "Nor with any that can follow.".into();
        }
        let percent = (100 * self.solved).div_ceil(self.orders);
        format!("With those still unseen: up to {percent}%.")
    }

    fn japanese(&self) -> String {
        if self.solved == 0 {
            return "この後どのミノが来ても取れません。".into();
        }
        let percent = (100 * self.solved).div_ceil(self.orders);
        format!("この後のツモ次第で最大{percent}%。")
    }
}
