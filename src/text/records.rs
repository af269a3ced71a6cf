//! The words of the records screen.

use super::english::counted;
use super::japanese::amount;
use super::keys::COMMAND_KEY;
use super::language::Say;
use super::number::Number;
use super::play::Player;
use crate::app::{Filter, Section};
use crate::engine::{Measure, Seat};
use crate::formats::Source;
use crate::replay::{Controller, Name};
use crate::settings::Language;
use crate::store::{Content, Outcome, Stored, Summary};

/// The name of its tab.
impl Say for Section {
    fn english(&self) -> String {
        match self {
            Section::All => "All".into(),
            Section::Category(category) => category.mode.english(),
            Section::Guests => "Guests".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Section::All => "すべて".into(),
            Section::Category(category) => category.mode.japanese(),
            Section::Guests => "ゲスト".into(),
        }
    }
}

/// What the list holds.
pub struct Tally {
    pub filter: Filter,
    pub listed: usize,
    pub left_out: usize,
    pub is_reading: bool,
}

impl Say for Tally {
    fn english(&self) -> String {
        let games = counted(self.listed, "game");
        let tally = match self.filter {
            Filter::Folded if self.left_out == 0 => games,
            Filter::Folded => {
                format!(
                    "{games} · {} folded away",
                    counted(self.left_out, "restart")
                )
            }
            Filter::Everything => format!("With restarts: {games}"),
            Filter::Finished => format!("Finished: {games}"),
            Filter::Bests => format!("New records: {games}"),
            Filter::ToContinue => format!("To continue: {games}"),
        };
        let reading = if self.is_reading { "Reading… " } else { "" };
        format!("{reading}{tally}")
    }

    fn japanese(&self) -> String {
        let games = amount(self.listed, "件");
        let tally = match self.filter {
            Filter::Folded if self.left_out == 0 => games,
            Filter::Folded => format!("{games}（リトライ{}は非表示）", amount(self.left_out, "件")),
            Filter::Everything => format!("リトライも表示：{games}"),
            Filter::Finished => format!("最後までプレイ：{games}"),
            Filter::Bests => format!("記録更新：{games}"),
            Filter::ToContinue => format!("再開できるゲーム：{games}"),
        };
        let reading = if self.is_reading {
            "読み込み中… "
        } else {
            ""
        };
        format!("{reading}{tally}")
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
    NoGames,
    OnlyRestarts,
    NonePass,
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
            RecordsText::NoGames => "No games yet. Each one that you play is kept here.".into(),
            RecordsText::OnlyRestarts => "Only restarts so far. The filter shows them.".into(),
            RecordsText::NonePass => "No game passes this filter.".into(),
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
            RecordsText::NoGames => "まだゲームがありません。プレイするとここに残ります。".into(),
            RecordsText::OnlyRestarts => "まだリトライだけです。絞り込みで表示できます。".into(),
            RecordsText::NonePass => "条件に合うゲームはありません。".into(),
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
    Pieces,
    Pace,
    Faults,
    Accuracy,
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
            Column::Pieces => "Pieces",
            Column::Pace => "Pieces/s",
            Column::Faults => "Faults/100",
            Column::Accuracy => "Accuracy",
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
            Column::Pieces => "ミノ数",
            Column::Pace => "ミノ/秒",
            Column::Faults => "ミス/100手",
            Column::Accuracy => "精度",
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

impl GameResult {
    pub fn of(game: &Summary) -> GameResult {
        let Some(measure) = game.category().measure() else {
            return GameResult::Pieces(game.pieces);
        };
        if game.is_unfinished() {
            return GameResult::Unfinished;
        }
        if let Some(round) = game.round {
            return GameResult::Match {
                won: round.won,
                lost: round.lost,
                against: match round.rival {
                    Controller::Person => Player::Numbered(Seat::default().other().number()),
                    bot => Player::of(bot),
                },
            };
        }
        match measure {
            Measure::Time if game.outcome == Outcome::Lost => GameResult::ToppedOut,
            Measure::Time | Measure::Endurance => GameResult::Reached(Number::Thousandths(game.ms)),
            Measure::Score | Measure::Level => GameResult::Reached(Number::Count(game.score)),
        }
    }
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

/// A stored game in one line.
pub struct GameName<'a>(pub &'a Stored);

impl GameName<'_> {
    fn said_in(&self, language: Language) -> String {
        let &GameName(stored) = self;
        let mut parts = vec![language.say(Number::Date(stored.date))];
        match &stored.content {
            Content::Own(game) => {
                parts.push(language.say(game.category()));
                parts.push(language.say(GameResult::of(game)));
            }
            Content::Guest(guest) => parts.push(language.say(guest.source)),
            Content::Damaged => parts.push(language.say(RecordsText::Damaged)),
        }
        parts.join("    ")
    }
}

impl Say for GameName<'_> {
    fn english(&self) -> String {
        self.said_in(Language::English)
    }

    fn japanese(&self) -> String {
        self.said_in(Language::Japanese)
    }
}

/// The question before a game is deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeletionText {
    AskGame,
    AskMatch,
    AllRounds(usize),
    HoldsARecord,
    ForGood,
    OnlyTheCopy,
}

impl Say for DeletionText {
    fn english(&self) -> String {
        match self {
            DeletionText::AskGame => "Delete this game?".into(),
            DeletionText::AskMatch => "Delete this whole match?".into(),
            DeletionText::AllRounds(2) => "Both of its rounds will go.".into(),
            DeletionText::AllRounds(rounds) => format!("All {rounds} of its rounds will go."),
            DeletionText::HoldsARecord => "It holds a record, which will go with it.".into(),
            DeletionText::ForGood => "This cannot be undone.".into(),
            DeletionText::OnlyTheCopy => {
                "Only the copy kept here goes, not the file that you opened.".into()
            }
        }
    }

    fn japanese(&self) -> String {
        match self {
            DeletionText::AskGame => "このゲームを削除しますか？".into(),
            DeletionText::AskMatch => "この試合をまるごと削除しますか？".into(),
            DeletionText::AllRounds(rounds) => format!("{rounds}ラウンドすべてを削除します。"),
            DeletionText::HoldsARecord => "このゲームのベスト記録も消えます。".into(),
            DeletionText::ForGood => "元には戻せません。".into(),
            DeletionText::OnlyTheCopy => {
                "消えるのはここにあるコピーだけで、元のファイルは残ります。".into()
            }
        }
    }
}
