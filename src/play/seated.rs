//! Who sits in a seat.

use crate::bot::tbp::External;
use crate::bot::{Builtin, Opponent, Skill};
use crate::engine::Seat;
use crate::replay::{Controller, Timeline};
use crate::settings::VersusSettings;
use std::time::Duration;

/// However slowly a program plays, it thinks no longer than this about a piece.
const LONGEST_THOUGHT: Duration = Duration::from_millis(250);
const MINUTE: Duration = Duration::from_secs(60);

/// What gives a seat its commands in live play.
pub enum Seated {
    /// The seat is not in the game, or its bot has left.
    Nobody,
    /// The seat's own keys.
    Person,
    /// A bot on another thread.
    Bot(Opponent),
}

impl Seated {
    /// Fills a seat as the game's header says. A header only says that a program played: which
    /// one that is comes from the settings alone.
    pub fn take(seat: Seat, timeline: &Timeline, versus: &VersusSettings) -> Seated {
        let header = timeline.header();
        if !timeline.arena().seats().contains(&seat) {
            return Seated::Nobody;
        }
        match header.players[seat].controller {
            Controller::Person => Seated::Person,
            _ if !timeline.arena().is_playing() => Seated::Nobody,
            Controller::Builtin { level, pace } => {
                let bot = Builtin::new(Skill::of_level(level), header.setup.seed);
                Seated::Bot(Opponent::new(seat, pace, |_| Ok(bot)))
            }
            Controller::Program { pace } => {
                let line = versus.command.clone();
                let time_a_piece = MINUTE / pace.max(1);
                let think = (time_a_piece / 2).min(LONGEST_THOUGHT);
                Seated::Bot(Opponent::new(seat, pace, move |cancel| {
                    External::from_line(&line, think, cancel)
                }))
            }
        }
    }
}
