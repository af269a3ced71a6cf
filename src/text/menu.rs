//! The words of the menu.

use super::english::counted;
use super::japanese::amount;
use super::language::Say;
use super::number::Number;
use super::play::Player;
use crate::app::Item;
use crate::engine::{Mode, Ms, RuleSetName};
use crate::store::Category;

impl Say for Item {
    fn english(&self) -> String {
        match self {
            Item::Continue => "Continue".into(),
            Item::Mode(mode) => mode.english(),
            Item::Train => "Train".into(),
            Item::Records => "Records".into(),
            Item::Settings => "Settings".into(),
            Item::Quit => "Quit".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Item::Continue => "続きから".into(),
            Item::Mode(mode) => mode.japanese(),
            Item::Train => "トレーニング".into(),
            Item::Records => "記録".into(),
            Item::Settings => "設定".into(),
            Item::Quit => "終了".into(),
        }
    }
}

/// The game's name, and what each row of the menu is.
#[derive(Clone, Copy, Debug)]
pub enum MenuText {
    Title,
    Tagline,
    About(Item),
}

impl Say for MenuText {
    fn english(&self) -> String {
        match *self {
            MenuText::Title => "OCHIMONO",
            MenuText::Tagline => "a falling-block puzzle",
            MenuText::About(item) => about_in_english(item),
        }
        .into()
    }

    fn japanese(&self) -> String {
        match *self {
            MenuText::Title => "OCHIMONO",
            MenuText::Tagline => "落ちものパズル",
            MenuText::About(item) => about_in_japanese(item),
        }
        .into()
    }
}

fn about_in_english(item: Item) -> &'static str {
    match item {
        Item::Mode(Mode::Classic) => {
            "Seven shapes and a steady fall. Clear lines for as long as you can."
        }
        Item::Mode(Mode::Squares) => "One square and four keys: the smallest game of its kind.",
        Item::Mode(Mode::Marathon) => "150 lines, faster with every ten. Play for points.",
        Item::Mode(Mode::Sprint) => "Clear 40 lines as fast as you can.",
        Item::Mode(Mode::Ultra) => "Two minutes to score as much as you can. Spins pay best.",
        Item::Mode(Mode::Dig) => "Dig through 18 rows of garbage against the clock.",
        Item::Mode(Mode::Versus) => {
            "Send garbage to bury the bot, or play with two players. First to three rounds."
        }
        Item::Mode(Mode::Practice) => {
            "No hurry and no end. Undo, paint the board, and ask for hints."
        }
        Item::Continue => "Go on from where you stopped. The game opens paused.",
        Item::Train => {
            "Lessons from the first piece on, openers, perfect clears, and your own mistakes."
        }
        Item::Records => {
            "Your bests and progress, a replay of every game, and files from other games."
        }
        Item::Settings => "Timings, keys, themes and sound.",
        Item::Quit => "Every game is saved as you play it.",
    }
}

fn about_in_japanese(item: Item) -> &'static str {
    match item {
        Item::Mode(Mode::Classic) => {
            "7種のミノが一定の速さで落ちてきます。どこまで消し続けられるか。"
        }
        Item::Mode(Mode::Squares) => "四角ひとつとキー4つ。いちばん小さな落ちものです。",
        Item::Mode(Mode::Marathon) => "150ラインでスコアを競います。10ラインごとに速くなります。",
        Item::Mode(Mode::Sprint) => "40ラインを消すまでのタイムを競います。",
        Item::Mode(Mode::Ultra) => "2分間のスコアアタック。Tスピンが高得点です。",
        Item::Mode(Mode::Dig) => "18段のおじゃまを掘りきるまでのタイムを競います。",
        Item::Mode(Mode::Versus) => "火力を送ってボットを倒します。2人対戦もできます。3本先取。",
        Item::Mode(Mode::Practice) => {
            "時間も終わりもありません。手を戻す、地形を描く、ヒントを見るのも自由です。"
        }
        Item::Continue => "中断したゲームを、ポーズの状態から再開します。",
        Item::Train => "基本からのレッスン、開幕テンプレ、パフェ、自分のミスの復習。",
        Item::Records => {
            "自己ベストと上達の記録、全ゲームのリプレイ。他のゲームのリプレイも開けます。"
        }
        Item::Settings => "操作感、キー、テーマ、音の設定。",
        Item::Quit => "ゲームはすべて自動で保存されています。",
    }
}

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
    StartLevel(u32),
    Opponent(Player),
    /// In pieces a minute.
    Pace(u32),
    Rules(RuleSetName),
    Best(Option<Number>),
}

impl Say for Fact {
    fn english(&self) -> String {
        match self {
            Fact::Mode(category) => category.english(),
            Fact::Rules(rules) => rules.english(),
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
        }
    }

    fn japanese(&self) -> String {
        match self {
            Fact::Mode(category) => category.japanese(),
            Fact::Rules(rules) => rules.japanese(),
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
            Fact::Lessons { .. } => "Lessons done",
            Fact::CardsDue(_) => "Cards due",
            Fact::StartLevel(_) => "Start at level",
            Fact::Opponent(_) => "Opponent",
            Fact::Pace(_) => "Speed",
            Fact::Rules(_) => "Rules",
            Fact::Best(_) => "Personal best",
        }
        .into()
    }

    fn japanese(&self) -> String {
        let FactName(fact) = self;
        match fact {
            Fact::Mode(_) => "モード",
            Fact::SoFar { .. } => "ここまで",
            Fact::Games(_) => "ゲーム数",
            Fact::Lessons { .. } => "終えたレッスン",
            Fact::CardsDue(_) => "復習するカード",
            Fact::StartLevel(_) => "開始レベル",
            Fact::Opponent(_) => "相手",
            Fact::Pace(_) => "速さ",
            Fact::Rules(_) => "ルール",
            Fact::Best(_) => "自己ベスト",
        }
        .into()
    }
}
