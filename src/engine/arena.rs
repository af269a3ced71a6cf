//! One or two games on one clock, and the garbage that passes between them.

use super::{Command, Event, Game, Goal, Ms, Setup, Status, TICK_MS};

/// A place in an arena: 0 is the player's, 1 the opponent's.
pub type Seat = usize;

/// The games being played together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    games: Vec<Game>,
    events: Vec<(Seat, Event)>,
}

impl Arena {
    /// Seats as many games as the goal needs. They get the same pieces.
    pub fn new(setup: &Setup) -> Arena {
        let seats = if setup.rules.goal == Goal::Outlast {
            2
        } else {
            1
        };
        let mut arena = Arena {
            games: vec![Game::new(setup); seats],
            events: Vec::new(),
        };
        arena.settle();
        arena
    }

    /// The games, by seat.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The game in seat 0.
    pub fn player(&self) -> &Game {
        &self.games[0]
    }

    /// Whether the games go on. They end together.
    pub fn is_playing(&self) -> bool {
        self.player().is_playing()
    }

    /// The seat that outlasted the other, if one did.
    pub fn winner(&self) -> Option<Seat> {
        let loser = self
            .games
            .iter()
            .position(|game| matches!(game.status(), Status::Lost(_)))?;
        (self.games.get(1 - loser)?.status() == Status::Finished).then_some(1 - loser)
    }

    /// Runs the clock up to `ms`.
    pub fn advance_to(&mut self, ms: Ms) {
        loop {
            // Two games go tick by tick, so that an attack arrives at the moment it was sent.
            let next_tick = (self.player().ms() / TICK_MS + 1) * TICK_MS;
            let stop = if self.games.len() > 1 {
                ms.min(next_tick)
            } else {
                ms
            };
            self.games.iter_mut().for_each(|game| game.advance_to(stop));
            self.settle();
            if stop == ms || !self.is_playing() {
                return;
            }
        }
    }

    /// Gives a command to a seat at the present moment.
    pub fn apply(&mut self, seat: Seat, command: &Command) {
        self.games[seat].apply(command);
        self.settle();
    }

    /// What has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<(Seat, Event)> {
        std::mem::take(&mut self.events)
    }

    /// Hands attacks over, ends a game whose opponent has lost, and gathers the events.
    fn settle(&mut self) {
        let seats = self.games.len();
        let over = self.games.iter().any(|game| !game.is_playing());
        for seat in 0..seats {
            let lines = self.games[seat].take_outgoing();
            if lines > 0 && seats > 1 {
                self.games[1 - seat].receive(lines);
            }
            if over {
                self.games[seat].end(Status::Finished);
            }
            self.events
                .extend(self.games[seat].take_events().map(|event| (seat, event)));
        }
    }
}
