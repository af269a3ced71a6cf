//! The words of the menu.

use super::english::counted;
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
}
