//! The words round the charts of progress.

use super::english::counted;
use super::japanese::amount;
use super::language::Say;
use super::number::Number;
use crate::app::{Change, Finding, Unit};
use crate::engine::Ms;
use crate::progress::{AVERAGE_OF, Day};
use crate::store::Category;

/// The name on a chart's card.
impl Say for Unit {
    fn english(&self) -> String {
        match self {
            Unit::Time => "Time",
            Unit::Score => "Score",
            Unit::Level => "Level",
            Unit::Pace => "Pace",
            Unit::Faults => "Faults",
            Unit::Accuracy => "Accuracy",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Unit::Time => "タイム",
            Unit::Score => "スコア",
            Unit::Level => "レベル",
            Unit::Pace => "速さ",
            Unit::Faults => "最適化ミス",
            Unit::Accuracy => "精度",
        }
        .into()
    }
}

/// What sets a category apart from the others of its mode.
pub struct VariantName(pub Category);

impl Say for VariantName {
    fn english(&self) -> String {
        let &VariantName(Category { rules, variant, .. }) = self;
        variant.map_or_else(|| rules.english(), |goal| goal.english())
    }

    fn japanese(&self) -> String {
        let &VariantName(Category { rules, variant, .. }) = self;
        variant.map_or_else(|| rules.japanese(), |goal| goal.japanese())
    }
}

/// A value of a chart. It is only digits and signs.
#[derive(Clone, Copy)]
pub enum Reading {
    /// A game's, or an average.
    Value(Unit, Option<f64>),
    /// A round one on the scale.
    Mark(Unit, f64),
}

impl Say for Reading {
    fn english(&self) -> String {
        match *self {
            Reading::Value(_, None) => Number::Missing.english(),
            Reading::Value(Unit::Time, Some(ms)) => Number::Tenths(ms as Ms).english(),
            Reading::Mark(Unit::Time, ms) => Number::Seconds(ms as Ms).english(),
            Reading::Value(Unit::Pace, Some(pace)) | Reading::Mark(Unit::Pace, pace) => {
                Number::PerSecond(pace).english()
            }
            Reading::Value(Unit::Score, Some(whole)) | Reading::Mark(_, whole) => {
                Number::Count(whole.round() as u64).english()
            }
            Reading::Value(_, Some(value)) => format!("{value:.1}"),
        }
    }

    fn japanese(&self) -> String {
        self.english()
    }
}

/// A day on a chart, or in a sentence.
#[derive(Clone, Copy)]
pub enum DayText {
    Short(Day),
    WithYear(Day),
}

impl Say for DayText {
    fn english(&self) -> String {
        match self {
            DayText::Short(day) => day.date().format("%b %-d").to_string(),
            DayText::WithYear(day) => day.date().to_string(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            DayText::Short(day) => day.date().format("%-m月%-d日").to_string(),
            DayText::WithYear(_) => self.english(),
        }
    }
}

/// The line that says what has improved.
pub struct FindingText<'a> {
    pub finding: &'a Finding,
    /// How its date is written.
    pub dated: fn(Day) -> DayText,
}

impl Say for FindingText<'_> {
    fn english(&self) -> String {
        let (day, changes) = match self.finding {
            Finding::TooEarly(games) => {
                let games = counted(*games, "more game");
                return format!("Finish {games} to see what has improved.");
            }
            Finding::Since { day, changes } => ((self.dated)(*day).english(), changes),
        };
        let mut line = match listed(changes, true, Change::english, ", ") {
            Some(gains) => format!("Improved since {day}: {gains}."),
            None => format!("Nothing has clearly improved since {day}."),
        };
        if let Some(losses) = listed(changes, false, Change::english, ", ") {
            line += &format!(" Worse: {losses}.");
        }
        line
    }

    fn japanese(&self) -> String {
        let (day, changes) = match self.finding {
            Finding::TooEarly(games) => {
                let games = amount(*games, "回");
                return format!("あと{games}最後までプレイすると、上達した点が分かります。");
            }
            Finding::Since { day, changes } => ((self.dated)(*day).japanese(), changes),
        };
        let mut line = match listed(changes, true, Change::japanese, "、") {
            Some(gains) => format!("{day}からの上達：{gains}。"),
            None => format!("{day}から、はっきり上達した点はありません。"),
        };
        if let Some(losses) = listed(changes, false, Change::japanese, "、") {
            line += &format!("悪化：{losses}。");
        }
        line
    }
}

/// The changes for the better, or those for the worse, if there are any.
fn listed(
    changes: &[Change],
    is_better: bool,
    say: fn(&Change) -> String,
    comma: &str,
) -> Option<String> {
    let chosen = changes.iter().filter(|one| one.is_better == is_better);
    let phrases: Vec<String> = chosen.map(say).collect();
    (!phrases.is_empty()).then(|| phrases.join(comma))
}

impl Say for Change {
    fn english(&self) -> String {
        let name = self.unit.english().to_lowercase();
        let after = match self.unit {
            Unit::Time => " s",
            Unit::Pace => " pieces/s",
            _ => "",
        };
        format!("{name} {}{after}", signed(self))
    }

    fn japanese(&self) -> String {
        let after = match self.unit {
            Unit::Time => "秒",
            Unit::Pace => "ミノ/秒",
            _ => "",
        };
        format!("{} {}{after}", self.unit.japanese(), signed(self))
    }
}

fn signed(change: &Change) -> String {
    let sign = if change.by > 0.0 { '+' } else { '−' };
    let size = match change.unit {
        Unit::Time => format!("{:.1}", change.by.abs() / 1000.0),
        unit => Reading::Value(unit, Some(change.by.abs())).english(),
    };
    format!("{sign}{size}")
}

/// A caption, or what stands in place of a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressText {
    /// What a chart shows.
    Caption(Unit),
    Average,
    /// The same in a word, on a card.
    OnAverage,
    Record,
    Reviewing(usize),
    NoChartYet,
    NoLevelYet,
    CoachIsStarting,
    NoRecords,
}

impl Say for ProgressText {
    fn english(&self) -> String {
        match self {
            ProgressText::Caption(Unit::Time) => "Time".into(),
            ProgressText::Caption(Unit::Score) => "Score".into(),
            ProgressText::Caption(Unit::Level) => "Level beaten".into(),
            ProgressText::Caption(Unit::Pace) => "Pieces a second".into(),
            ProgressText::Caption(Unit::Faults) => "Finesse faults in 100 pieces".into(),
            ProgressText::Caption(Unit::Accuracy) => "The coach's accuracy, out of 100".into(),
            ProgressText::Average => format!("Average of {AVERAGE_OF}"),
            ProgressText::OnAverage => "avg".into(),
            ProgressText::Record => "New record".into(),
            ProgressText::Reviewing(left) => format!("Reviewing… {} to go", counted(*left, "game")),
            ProgressText::NoChartYet => "Finish a game to start this chart.".into(),
            ProgressText::NoLevelYet => "Win a match to start this chart.".into(),
            ProgressText::CoachIsStarting => "The coach is reviewing your games.".into(),
            ProgressText::NoRecords => "Practice sets no records.".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            ProgressText::Caption(Unit::Time) => "タイム".into(),
            ProgressText::Caption(Unit::Score) => "スコア".into(),
            ProgressText::Caption(Unit::Level) => "勝った相手のレベル".into(),
            ProgressText::Caption(Unit::Pace) => "1秒あたりのミノ数".into(),
            ProgressText::Caption(Unit::Faults) => "100手あたりの最適化ミス".into(),
            ProgressText::Caption(Unit::Accuracy) => "コーチが見た精度（100点満点）".into(),
            ProgressText::Average => format!("直近{AVERAGE_OF}回の平均"),
            ProgressText::OnAverage => "平均".into(),
            ProgressText::Record => "記録更新".into(),
            ProgressText::Reviewing(left) => format!("解析中… 残り{}", amount(*left, "件")),
            ProgressText::NoChartYet => "最後までプレイするとグラフが出ます。".into(),
            ProgressText::NoLevelYet => "試合に勝つとグラフが出ます。".into(),
            ProgressText::CoachIsStarting => "コーチがゲームを解析しています。".into(),
            ProgressText::NoRecords => "練習は記録の対象外です。".into(),
        }
    }
}
