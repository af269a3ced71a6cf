//! The words of the records screen.

use super::english::counted;
use super::language::Say;
use super::number::Number;
use super::play::Player;
use crate::engine::Mode;

/// A title, a tab, or a line in place of what is not there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsText {
    Title,
    Games { count: usize, is_reading: bool },
    AllModes,
    Mode(Mode),
    NoGames,
    NoRecords,
    NoChartYet,
    Damaged,
    AskWhy,
}

impl Say for RecordsText {
    fn english(&self) -> String {
        match self {
            RecordsText::Title => "Records".into(),
            RecordsText::Games {
                count,
                is_reading: true,
            } => format!("Reading… {}", counted(*count, "game")),
            RecordsText::Games { count, .. } => counted(*count, "game"),
            RecordsText::AllModes => "All".into(),
            RecordsText::Mode(mode) => mode.english(),
            RecordsText::NoGames => "No games yet. Each one that you play is kept here.".into(),
            RecordsText::NoRecords => "Practice sets no records.".into(),
            RecordsText::NoChartYet => "Finish a game to start this chart.".into(),
            RecordsText::Damaged => "Damaged".into(),
            RecordsText::AskWhy => "Enter says why".into(),
        }
    }
}

/// The heading of a column in the list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Date,
    Mode,
    Result,
    Time,
    Pace,
}

impl Say for Column {
    fn english(&self) -> String {
        match self {
            Column::Date => "Date",
            Column::Mode => "Mode",
            Column::Result => "Result",
            Column::Time => "Time",
            Column::Pace => "Pieces/s",
        }
        .into()
    }
}

/// What a game in the list came to.
#[derive(Clone, Copy, Debug)]
pub enum GameResult {
    Reached(Number),
    Pieces(u32),
    Match { wins: [u8; 2], against: Player },
    ToppedOut,
    Unfinished,
}

impl Say for GameResult {
    fn english(&self) -> String {
        match self {
            GameResult::Reached(number) => number.english(),
            GameResult::Pieces(pieces) => counted(*pieces as usize, "piece"),
            GameResult::Match {
                wins: [won, lost],
                against,
            } => format!("{won}–{lost} against {}", against.english()),
            GameResult::ToppedOut => "Topped out".into(),
            GameResult::Unfinished => "Unfinished".into(),
        }
    }
}
