//! The words of the lines on the menu's card.

use super::english::counted;
use super::japanese::amount;
use super::language::Say;
use super::number::Number;
use super::play::Player;
use crate::engine::{Ms, RuleSetName, Variant};
use crate::store::Category;

/// A line on the menu's card. It says its value, and [`FactName`] says what that is.
#[derive(Clone, Copy, Debug)]
pub enum Fact {
    Mode(Category),
    SoFar {
        ms: Ms,
        lines: u32,
    },
    Games(usize),
    Lessons {
        finished: usize,
        all: usize,
    },
    CardsDue(usize),
    /// Whether the core game is in colour.
    Colour(bool),
    Goal(Variant),
    /// The rows that the garbage key brings.
    Garbage(u8),
    StartLevel(u32),
    Opponent(Player),
    /// In pieces a minute.
    Pace(u32),
    Rules(RuleSetName),
    Best(Option<Number>),
    /// The options that are chosen set no record.
    Unranked,
}

impl Say for Fact {
    fn english(&self) -> String {
        match self {
            Fact::Mode(category) => category.english(),
            Fact::Rules(rules) => rules.english(),
            Fact::Colour(true) => "Colour".into(),
            Fact::Colour(false) => "White on black".into(),
            Fact::Goal(variant) => variant.english(),
            Fact::Garbage(rows) => format!("{} a press", counted((*rows).into(), "row")),
            Fact::SoFar { ms, lines } => {
                let time = Number::Seconds(*ms).english();
                format!("{time}, {}", counted(*lines as usize, "line"))
            }
            Fact::Games(games) => Number::Count(*games as u64).english(),
            Fact::Lessons { finished, all } => format!("{finished} of {all}"),
            Fact::CardsDue(cards) => Number::Count(*cards as u64).english(),
            Fact::StartLevel(level) => level.to_string(),
            Fact::Opponent(player) => player.english(),
            Fact::Pace(per_minute) => format!("{:.2} pieces/s", f64::from(*per_minute) / 60.0),
            Fact::Best(Some(best)) => best.english(),
            Fact::Best(None) => "none yet".into(),
            Fact::Unranked => "not with these options".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Fact::Mode(category) => category.japanese(),
            Fact::Rules(rules) => rules.japanese(),
            Fact::Colour(true) => "カラー".into(),
            Fact::Colour(false) => "白黒".into(),
            Fact::Goal(variant) => variant.japanese(),
            Fact::Garbage(rows) => format!("1回に{rows}段"),
            Fact::SoFar { ms, lines } => {
                let time = Number::Seconds(*ms).japanese();
                format!("{time}、{}", amount(*lines as usize, "ライン"))
            }
            Fact::Games(games) => Number::Count(*games as u64).japanese(),
            Fact::Lessons { finished, all } => format!("{finished} / {all}"),
            Fact::CardsDue(cards) => amount(*cards, "枚"),
            Fact::StartLevel(level) => level.to_string(),
            Fact::Opponent(player) => player.japanese(),
            Fact::Pace(per_minute) => format!("{:.2} ミノ/秒", f64::from(*per_minute) / 60.0),
            Fact::Best(Some(best)) => best.japanese(),
            Fact::Best(None) => "まだなし".into(),
            Fact::Unranked => "この条件は対象外".into(),
        }
    }
}

/// What a [`Fact`] is a fact about.
pub struct FactName(pub Fact);

impl Say for FactName {
    fn english(&self) -> String {
        let FactName(fact) = self;
        match fact {
            Fact::Mode(_) => "Mode",
            Fact::SoFar { .. } => "So far",
            Fact::Games(_) => "Games",
            Fact::Colour(_) => "Picture",
            Fact::Goal(_) => "Goal",
            Fact::Garbage(_) => "Garbage key",
            Fact::Lessons { .. } => "Lessons done",
            Fact::CardsDue(_) => "Cards due",
            Fact::StartLevel(_) => "Start at level",
            Fact::Opponent(_) => "Opponent",
            Fact::Pace(_) => "Speed",
            Fact::Rules(_) => "Rules",
            Fact::Best(_) | Fact::Unranked => "Your record",
        }
        .into()
    }

    fn japanese(&self) -> String {
        let FactName(fact) = self;
        match fact {
            Fact::Mode(_) => "モード",
            Fact::SoFar { .. } => "ここまで",
            Fact::Games(_) => "ゲーム数",
            Fact::Colour(_) => "表示",
            Fact::Goal(_) => "ゴール",
            Fact::Garbage(_) => "おじゃまキー",
            Fact::Lessons { .. } => "終えたレッスン",
            Fact::CardsDue(_) => "復習するカード",
            Fact::StartLevel(_) => "開始レベル",
            Fact::Opponent(_) => "相手",
            Fact::Pace(_) => "速さ",
            Fact::Rules(_) => "ルール",
            Fact::Best(_) | Fact::Unranked => "自己ベスト",
        }
        .into()
    }
}
