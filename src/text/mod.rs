//! Every word that a player reads in the window.
//!
//! Other modules pass values about: a mode, a reason, a notice. Here each becomes a whole phrase,
//! by implementing [`Say`]. There is one file for each area of the game, where each phrase stands
//! in English and in Japanese.

// A phrase is best documented by its words, which stand right under it.
#![allow(missing_docs)]

mod bot;
mod coach;
mod english;
mod errors;
mod folders;
mod game;
mod japanese;
mod keys;
mod language;
mod lessons;
mod menu;
mod menu_facts;
mod notices;
mod number;
mod openers;
mod people;
mod play;
mod practice;
mod progress;
mod records;
mod results;
mod settings;
mod settings_help;
mod stats;
mod train;
mod viewer;
mod workout;

pub use folders::NoReplaysHere;
pub use keys::{RouteText, Verb};
pub use language::{Say, Verbatim};
pub use menu::{Gist, MenuText};
pub use menu_facts::{Fact, FactName};
pub use notices::NoticeText;
pub use number::Number;
pub use openers::OpenerName;
pub use people::{GarbageShare, LobbyText, PeopleText};
pub use play::{CallOut, Label, Player, Streak, Wins};
pub use practice::PracticeText;
pub use progress::{DayText, FindingText, ProgressText, Reading, VariantName};
pub use records::{Column, DeletionText, GameName, GameResult, Names, RecordsText, Tally};
pub use results::{Cause, ChoiceText, DialogText, Ending, Headline, RecordText};
pub use settings::{SettingValue, SettingsText};
pub use settings_help::Help;
pub use stats::{Breakdown, Stat};
pub use train::{About, Title, TrainText};
pub use viewer::{Lamp, ReviewText, SummaryText, VerdictText, ViewerText};
pub use workout::WorkoutText;
