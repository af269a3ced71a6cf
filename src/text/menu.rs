//! The words of the menu.

use super::language::Say;
use crate::app::{Group, Item};
use crate::engine::{Mode, Variant};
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
    StartHere {
        is_short: bool,
    },
    /// With the goal that is chosen, if there is a choice.
    About(Item, Option<Variant>),
}

impl Say for MenuText {
    fn english(&self) -> String {
        match *self {
            MenuText::Title => "OCHIMONO",
            MenuText::Tagline => "a falling-block puzzle",
            MenuText::StartHere { is_short: true } => "Start here",
            MenuText::StartHere { is_short: false } => "New? Start here",
            MenuText::About(_, Some(Variant::Endless)) => {
                "Faster with every ten lines, until you top out. Play for points."
            }
            MenuText::About(_, Some(Variant::Survival)) => {
                "Garbage rises, ever faster. Dig to stay alive for as long as you can."
            }
            MenuText::About(item, _) => about_in_english(item),
        }
        .into()
    }

    fn japanese(&self) -> String {
        match *self {
            MenuText::Title => "OCHIMONO",
            MenuText::Tagline => "落ちものパズル",
            MenuText::StartHere { is_short: true } => "入門",
            MenuText::StartHere { is_short: false } => "初めての方へ",
            MenuText::About(_, Some(Variant::Endless)) => {
                "10ラインごとに速くなります。力尽きるまでのスコアを競います。"
            }
            MenuText::About(_, Some(Variant::Survival)) => {
                "おじゃまがだんだん速くせり上がります。掘って生き延びた時間を競います。"
            }
            MenuText::About(item, _) => about_in_japanese(item),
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
        Item::Mode(Mode::Sprint) => "Clear the lines as fast as you can.",
        Item::Mode(Mode::Ultra) => "Two minutes to score as much as you can. Spins pay best.",
        Item::Mode(Mode::Dig) => "Dig down through rows of garbage, against the clock.",
        Item::Mode(Mode::Versus) => {
            "Send garbage to bury the bot, or play with two players. First to three rounds."
        }
        Item::Mode(Mode::Practice) => {
            "No hurry and no end. Undo, paint the board, call up garbage, and ask for hints."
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
        Item::Mode(Mode::Sprint) => "ラインを消しきるまでのタイムを競います。",
        Item::Mode(Mode::Ultra) => "2分間のスコアアタック。Tスピンが高得点です。",
        Item::Mode(Mode::Dig) => "おじゃまを掘りきるまでのタイムを競います。",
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

impl Say for Group {
    fn english(&self) -> String {
        match self {
            Group::Core => "The plain game",
            Group::Challenges => "Challenges",
            Group::GettingBetter => "Get better",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Group::Core => "シンプルに遊ぶ",
            Group::Challenges => "挑戦する",
            Group::GettingBetter => "上達する",
        }
        .into()
    }
}

/// A row of the menu in a few words.
#[derive(Clone, Copy, Debug)]
pub enum Gist {
    /// A mode, with the options that are chosen.
    Mode(Category),
    /// The game that Continue opens.
    Game(Category),
    Train,
    Records,
    Nothing,
}

impl Say for Gist {
    fn english(&self) -> String {
        match *self {
            Gist::Mode(Category {
                variant: Some(variant),
                ..
            }) => return variant.english(),
            Gist::Mode(category) => match category.mode {
                Mode::Classic => "Seven shapes",
                Mode::Squares => "One shape",
                Mode::Ultra => "Two minutes",
                Mode::Versus => "A bot or a friend",
                _ => "Undo and hints",
            },
            Gist::Game(category) => return category.english(),
            Gist::Train => "Lessons and drills",
            Gist::Records => "Progress and replays",
            Gist::Nothing => "",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match *self {
            Gist::Mode(Category {
                variant: Some(variant),
                ..
            }) => return variant.japanese(),
            Gist::Mode(category) => match category.mode {
                Mode::Classic => "7種のミノ",
                Mode::Squares => "四角だけ",
                Mode::Ultra => "2分間",
                Mode::Versus => "ボットや友だちと",
                _ => "やり直しとヒント",
            },
            Gist::Game(category) => return category.japanese(),
            Gist::Train => "レッスンとドリル",
            Gist::Records => "上達とリプレイ",
            Gist::Nothing => "",
        }
        .into()
    }
}
