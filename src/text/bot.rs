//! The bot's levels, and why a bot gave up.

use super::language::Say;
use crate::bot::{Forfeit, Level};

impl Say for Level {
    fn english(&self) -> String {
        let name = match self {
            Level::Sprout => "Sprout",
            Level::Novice => "Novice",
            Level::Casual => "Casual",
            Level::Steady => "Steady",
            Level::Keen => "Keen",
            Level::Expert => "Expert",
            Level::Master => "Master",
            Level::Oni => "Oni",
        };
        name.to_owned()
    }
}

/// Each completes "The bot ...".
impl Say for Forfeit {
    fn english(&self) -> String {
        let words = match self {
            Forfeit::BadCommand => {
                "could not be started: its command is empty, or has an open quote"
            }
            Forfeit::CannotStart(cause) => return format!("could not be started: {cause}"),
            Forfeit::Refused(Some(reason)) => return format!("refused the rules: {reason}"),
            Forfeit::Refused(None) => "refused the rules",
            Forfeit::Hung => "stopped answering",
            Forfeit::Exited => "exited",
            Forfeit::Flooded => "flooded its output",
            Forfeit::Garbled => "sent a line that is not TBP",
            Forfeit::Illegal => "played an illegal move",
            Forfeit::NoMove => "found no move",
        };
        words.to_owned()
    }
}
