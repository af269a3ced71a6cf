//! How a game was set up, and what it counts for.

use super::players::{Controller, Player, Score};
use crate::engine::{BySeat, Fixed, Game, Locking, Mode, RuleSet, Scoring, Seat, Setup};

/// How a game starts, and what it counts for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The mode it is listed under. The rules in `setup` decide how it plays.
    pub mode: Mode,
    /// The rules, timings and position.
    pub setup: Setup,
    /// When it began, in seconds since 1970.
    pub date: Option<i64>,
    /// Whether it was begun for a record: nothing about its start was chosen or made easier.
    pub ranked: bool,
    /// The seed that the player chose for the game or its match, and that a restart deals again.
    pub chosen_seed: Option<u64>,
    /// Who sits in each seat.
    pub players: BySeat<Player>,
    /// If it is a round of a match, how that stood before it.
    pub score: Option<Score>,
}

impl Header {
    /// A mode's own start, with the default timings and seed 0.
    pub fn new(mode: Mode) -> Header {
        Header {
            mode,
            setup: Setup::new(mode.rules()),
            date: None,
            ranked: false,
            chosen_seed: None,
            players: BySeat::default(),
            score: None,
        }
    }

    /// A Practice game that plays on from this moment, under the same rule set and with the same
    /// pieces to come.
    pub fn taking_over(game: &Game) -> Header {
        let mut header = Header::new(Mode::Practice);
        let setup = &mut header.setup;
        setup.rules.set = as_a_file_holds_it(game.rule_set());
        // The core game starts its pieces inside the well, which Practice does not.
        if game.rules().locking != Locking::OnContact {
            setup.rules.spawn = game.rules().spawn;
        }
        setup.seed = game.dealer().seed();
        setup.queue.extend(game.piece().map(|piece| piece.kind));
        setup.queue.extend(game.dealer().upcoming());
        setup.board = game.board().clone();
        setup.hold = game.hold();
        setup.chain = game.chain();
        header
    }

    /// Whose game it is: the first seat in which a person sits.
    pub fn main_seat(&self) -> Seat {
        let is_person = |seat: &Seat| self.players[*seat].controller == Controller::Person;
        Seat::BOTH.into_iter().find(is_person).unwrap_or_default()
    }

    /// What plays against the main seat.
    pub fn rival(&self) -> Controller {
        self.players[self.main_seat().other()].controller
    }

    /// Whether it is a round of a match in which a person sits in each seat.
    pub fn is_between_people(&self) -> bool {
        self.score.is_some() && self.rival() == Controller::Person
    }

    /// Whether a seat is spared some of its garbage.
    pub fn has_handicap(&self) -> bool {
        self.setup.garbage_percent != BySeat::both(Setup::ALL_GARBAGE)
    }

    /// Whether it starts on a stack, pieces or streaks that somebody set up.
    pub fn has_position(&self) -> bool {
        let plain = Setup {
            seed: self.setup.seed,
            handling: self.setup.handling,
            garbage_percent: self.setup.garbage_percent,
            ..Setup::new(self.setup.rules)
        };
        self.setup != plain
    }
}

/// A file holds the multiplier in millionths, and the game must be the one that its file gives.
fn as_a_file_holds_it(mut set: RuleSet) -> RuleSet {
    if let Scoring::League(scoring) = &mut set.scoring {
        scoring.multiplier = Fixed::from(u32::from(scoring.multiplier));
    }
    set
}
