//! What is wrong with a board, a queue or a fumen.

use crate::engine::{BoardError, QueueError, ROWS, WIDTH};
use crate::fumen::{FumenError, MAX_BYTES, MAX_PAGES, WriteError};
use crate::replay::position::PositionError;
use crate::text::language::Say;

impl Say for PositionError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            PositionError::Rows(cause) => cause.japanese(),
            PositionError::Fumen(cause) => cause.japanese(),
        }
    }
}

impl Say for BoardError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            BoardError::TooTall(rows) => format!("盤面が{rows}段あります（上限は{ROWS}段）"),
            BoardError::WrongWidth { row, cells } => {
                format!("盤面の{row}行目が{cells}マスです（{WIDTH}マス必要）")
            }
            BoardError::UnknownCell { row, found } => format!(
                "盤面の{row}行目に{found:?}があります（空きは「.」、おじゃまは「X」、ミノはその文字）"
            ),
        }
    }
}

impl Say for QueueError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        let QueueError(letter) = self;
        format!("{letter:?}というミノはありません（I、O、T、S、Z、J、Lのいずれか）")
    }
}

impl Say for FumenError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            FumenError::NoFumen => "v115@かv110@で始まるテト譜が見つかりません".into(),
            FumenError::Damaged => "テト譜が壊れているか、途中で切れています".into(),
            FumenError::TooLong => format!("テト譜が{MAX_BYTES}文字を超えています"),
            FumenError::TooManyPages => format!("テト譜が{MAX_PAGES}ページを超えています"),
        }
    }
}

impl Say for WriteError {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        match self {
            WriteError::TooTall => "テト譜に入るのは23段までです".into(),
            WriteError::TooLong => {
                format!("テト譜に入るのは1～{MAX_PAGES}ページ、{MAX_BYTES}文字までです")
            }
        }
    }
}
