//! The words of the records screen.

use super::english::counted;
use super::japanese::amount;
use super::keys::COMMAND_KEY;
use super::language::Say;
use super::number::Number;
use super::play::Player;
use crate::app::Filter;
use crate::formats::Source;
use crate::replay::Name;

impl Say for Filter {
    fn english(&self) -> String {
        match self {
            Filter::Own => "All".into(),
            Filter::Mode(mode) => mode.english(),
            Filter::Guests => "Guests".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Filter::Own => "すべて".into(),
            Filter::Mode(mode) => mode.japanese(),
            Filter::Guests => "ゲスト".into(),
        }
    }
}

/// A program's name is the same in every language.
impl Say for Source {
    fn english(&self) -> String {
        self.to_string()
    }

    fn japanese(&self) -> String {
        self.to_string()
    }
}

/// Who played in a file.
pub struct Names<'a>(pub &'a [Name]);

impl Say for Names<'_> {
    fn english(&self) -> String {
        let &Names(names) = self;
        match names {
            [] => Number::Missing.english(),
            [one, other] => format!("{one} against {other}"),
            _ => names
                .iter()
                .map(Name::as_str)
                .collect::<Vec<_>>()
                .join(", "),
        }
    }

    fn japanese(&self) -> String {
        let &Names(names) = self;
        match names {
            [] => Number::Missing.japanese(),
            [one, other] => format!("{one} 対 {other}"),
            _ => names
                .iter()
                .map(Name::as_str)
                .collect::<Vec<_>>()
                .join("、"),
        }
    }
}

/// The title, a prompt, or a line that explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordsText {
    Title,
    Games { count: usize, is_reading: bool },
    NoGames,
    NoRecords,
    NoChartYet,
    Damaged,
    AskWhy,
    NoGuests,
    GuestsHeading,
    WhatOpens,
    PasteToOpen,
    GuestsSetNoRecord,
    PathToOpen,
    PathToSave,
    Opening,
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
            RecordsText::NoGames => "No games yet. Each one that you play is kept here.".into(),
            RecordsText::NoRecords => "Practice sets no records.".into(),
            RecordsText::NoChartYet => "Finish a game to start this chart.".into(),
            RecordsText::Damaged => "Damaged".into(),
            RecordsText::AskWhy => "Enter says why".into(),
            RecordsText::NoGuests => "No files opened yet.".into(),
            RecordsText::GuestsHeading => "Watch, review and take over games from elsewhere".into(),
            RecordsText::WhatOpens => {
                "Open a replay from TETR.IO (.ttr, .ttrm), Jstris, or a friend's Ochimono.".into()
            }
            RecordsText::PasteToOpen => {
                format!("{COMMAND_KEY}+V opens a copied path or Jstris code.")
            }
            RecordsText::GuestsSetNoRecord => {
                "Opened games are kept here as guests, and set no record.".into()
            }
            RecordsText::PathToOpen => "Type or paste the path of a replay".into(),
            RecordsText::PathToSave => "Type or paste where to save the copy".into(),
            RecordsText::Opening => "Opening…".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            RecordsText::Title => "記録".into(),
            RecordsText::Games {
                count,
                is_reading: true,
            } => format!("読み込み中… {}", amount(*count, "件")),
            RecordsText::Games { count, .. } => amount(*count, "件"),
            RecordsText::NoGames => "まだゲームがありません。プレイするとここに残ります。".into(),
            RecordsText::NoRecords => "練習は記録の対象外です。".into(),
            RecordsText::NoChartYet => "最後までプレイするとグラフが出ます。".into(),
            RecordsText::Damaged => "破損".into(),
            RecordsText::AskWhy => "Enterで理由を表示".into(),
            RecordsText::NoGuests => "開いたファイルはまだありません。".into(),
            RecordsText::GuestsHeading => {
                "外部のリプレイも、再生・振り返り・途中から操作ができます".into()
            }
            RecordsText::WhatOpens => {
                "TETR.IO（.ttr、.ttrm）、Jstris、友だちのOchimonoのリプレイを開けます。".into()
            }
            RecordsText::PasteToOpen => {
                format!("コピーしたパスやJstrisのコードは{COMMAND_KEY}+Vで開けます。")
            }
            RecordsText::GuestsSetNoRecord => {
                "開いたゲームはゲストとしてここに残ります。記録の対象外です。".into()
            }
            RecordsText::PathToOpen => "リプレイのパスを入力するか貼り付けてください".into(),
            RecordsText::PathToSave => "保存先を入力するか貼り付けてください".into(),
            RecordsText::Opening => "読み込み中…".into(),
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
    Source,
    Players,
    Rounds,
}

impl Say for Column {
    fn english(&self) -> String {
        match self {
            Column::Date => "Date",
            Column::Mode => "Mode",
            Column::Result => "Result",
            Column::Time => "Time",
            Column::Pace => "Pieces/s",
            Column::Source => "From",
            Column::Players => "Players",
            Column::Rounds => "Rounds",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Column::Date => "日時",
            Column::Mode => "モード",
            Column::Result => "結果",
            Column::Time => "タイム",
            Column::Pace => "ミノ/秒",
            Column::Source => "ゲーム",
            Column::Players => "プレイヤー",
            Column::Rounds => "ラウンド",
        }
        .into()
    }
}

/// What a game in the list came to.
#[derive(Clone, Copy, Debug)]
pub enum GameResult {
    Reached(Number),
    Pieces(u32),
    Match { won: u8, lost: u8, against: Player },
    ToppedOut,
    Unfinished,
}

impl Say for GameResult {
    fn english(&self) -> String {
        match self {
            GameResult::Reached(number) => number.english(),
            GameResult::Pieces(pieces) => counted(*pieces as usize, "piece"),
            GameResult::Match { won, lost, against } => {
                format!("{won}–{lost} against {}", against.english())
            }
            GameResult::ToppedOut => "Topped out".into(),
            GameResult::Unfinished => "Unfinished".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            GameResult::Reached(number) => number.japanese(),
            GameResult::Pieces(pieces) => amount(*pieces as usize, "手"),
            GameResult::Match { won, lost, against } => {
                format!("{won}–{lost}（{}）", against.japanese())
            }
            GameResult::ToppedOut => "ゲームオーバー".into(),
            GameResult::Unfinished => "中断".into(),
        }
    }
}
