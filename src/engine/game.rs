//! One player's game: a [`Board`], the piece in play, and everything that keeps count.
//!
//! It changes in two ways only: time passes (`clock`), or a command arrives (`moves`).
//! Either may end in a lock (`lock`).

mod clock;
mod lock;
mod moves;

use super::garbage::Garbage;
use super::handling::Buttons;
use super::{Board, Button, Chain, Dealer, Event, Goal, Gravity, Handling, Incoming, Kind};
use super::{LONGEST_GAME_MS, Ms, Piece, Rules, Spin, movement};

/// Everything that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The mode's rules.
    pub rules: Rules,
    /// The player's timings.
    pub handling: Handling,
    /// Decides the bags and the garbage.
    pub seed: u64,
    /// Pieces to deal before the first bag.
    pub queue: Vec<Kind>,
    /// The stack to start on.
    pub board: Board,
    /// A piece already held.
    pub hold: Option<Kind>,
    /// Streaks already running.
    pub chain: Chain,
}

impl Setup {
    /// An empty well, the default timings and seed 0.
    pub fn new(rules: Rules) -> Setup {
        Setup {
            rules,
            handling: Handling::DEFAULT,
            seed: 0,
            queue: Vec::new(),
            board: Board::default(),
            hold: None,
            chain: Chain::default(),
        }
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It does.
    Playing,
    /// The goal was reached.
    Finished,
    /// It was lost.
    Lost(Loss),
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// A new piece overlapped the stack.
    Blocked,
    /// Garbage pushed the stack past the hidden rows.
    Buried,
    /// The seat gave up.
    Forfeit,
}

/// Running totals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Dig's garbage rows among them.
    pub dug: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Lines of attack, before cancelling.
    pub attack: u32,
    /// Finesse faults.
    pub faults: u32,
}

/// The piece in play and its counters, which all restart at a spawn.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    spawn: Piece,
    /// Time since the last row of gravity, in parts of a tick.
    fall_counter: u64,
    rest_ticks: u32,
    /// Lock-delay resets used. `None` until the piece first rests.
    resets: Option<u32>,
    lowest: i32,
    /// What the last successful movement would score as.
    spin: Spin,
    /// Presses of shift and rotate buttons, for finesse.
    presses: u32,
}

impl Falling {
    fn new(piece: Piece) -> Falling {
        Falling {
            piece,
            spawn: piece,
            fall_counter: 0,
            rest_ticks: 0,
            resets: None,
            lowest: piece.bottom(),
            spin: Spin::None,
            presses: 0,
        }
    }
}

/// A whole game as a value: clone it to keep a moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    falling: Falling,
    last_locked: Option<Piece>,
    dealer: Dealer,
    hold: Option<Kind>,
    hold_used: bool,
    buttons: Buttons,
    garbage: Garbage,
    /// Lines that the arena has yet to hand to the opponent.
    outgoing: u32,
    chain: Chain,
    stats: Stats,
    status: Status,
    now: Ms,
    events: Vec<Event>,
}

impl Game {
    /// A game before time 0, with its first piece in place.
    pub fn new(setup: &Setup) -> Game {
        let mut dealer = Dealer::new(setup.rules.pieces, &setup.queue, setup.seed);
        let first = dealer.deal();
        let mut game = Game {
            rules: setup.rules,
            board: setup.board.clone(),
            falling: Falling::new(Piece::new(first, 0, 0)),
            last_locked: None,
            dealer,
            hold: setup.hold,
            hold_used: false,
            buttons: Buttons::new(setup.handling),
            garbage: Garbage::new(setup.seed),
            outgoing: 0,
            chain: setup.chain,
            stats: Stats::default(),
            status: Status::Playing,
            now: -LONGEST_GAME_MS,
            events: Vec::new(),
        };
        game.let_garbage_in(false);
        game.spawn(first);
        game.events.clear();
        game
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The stack.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play, until the game is over.
    pub fn piece(&self) -> Option<Piece> {
        self.is_playing().then_some(self.falling.piece)
    }

    /// Where a piece of this kind would start now.
    pub fn spawn_of(&self, kind: Kind) -> Piece {
        self.rules.spawn.place(&self.board, kind, self.last_locked)
    }

    /// Where the piece in play would land.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece()
            .map(|piece| movement::landing(&self.board, piece))
    }

    /// What the piece would score as if it locked where it is.
    pub fn spin(&self) -> Spin {
        self.falling.spin
    }

    /// The pieces that the player can see coming.
    pub fn previews(&self) -> impl Iterator<Item = Kind> {
        self.dealer.upcoming().take(self.rules.previews)
    }

    /// The stream of pieces, including those that the player cannot see.
    pub fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    /// The held piece.
    pub fn hold(&self) -> Option<Kind> {
        self.hold
    }

    /// Whether hold would work now.
    pub fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_used
    }

    /// Whether a button is down.
    pub fn is_held(&self, button: Button) -> bool {
        self.buttons.is_held(button)
    }

    /// Attacks on their way, oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.garbage.incoming.iter().copied()
    }

    /// How many rows at the bottom of the board are Dig's garbage.
    pub fn dig_rows(&self) -> u32 {
        self.garbage.dig_rows
    }

    /// The running combo and back-to-back.
    pub fn chain(&self) -> Chain {
        self.chain
    }

    /// The totals so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The level, which multiplies points.
    pub fn level(&self) -> u32 {
        let gained = if self.rules.gravity == Gravity::ByLevel {
            self.stats.lines / 10
        } else {
            0
        };
        self.rules.level + gained
    }

    /// Rows still to clear, where the goal counts rows.
    pub fn rows_left(&self) -> Option<u32> {
        match self.rules.goal {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.stats.lines)),
            Goal::Dig { rows, .. } => Some(rows.saturating_sub(self.stats.dug)),
            Goal::Endless | Goal::Time(_) | Goal::Outlast => None,
        }
    }

    /// Whether the game goes on, and if not, why.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the game goes on.
    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// Time played. It is 0 during the countdown, and stops when the game does.
    pub fn ms(&self) -> Ms {
        self.now.max(0)
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub(super) fn take_outgoing(&mut self) -> u32 {
        std::mem::take(&mut self.outgoing)
    }

    pub(super) fn receive(&mut self, lines: u32) {
        self.garbage.receive(lines, self.now);
    }

    pub(super) fn end(&mut self, status: Status) {
        if self.is_playing() {
            self.status = status;
            self.events.push(Event::Ended(status));
        }
    }
}
