//! How a game starts.

use super::board::Board;
use super::handling::Handling;
use super::piece::Kind;
use super::rules::Rules;
use super::scoring::Chain;
use super::seat::BySeat;

/// Everything that decides how a game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The mode's rules.
    pub rules: Rules,
    /// Each seat's timings.
    pub handling: BySeat<Handling>,
    /// The handicap: the share of the garbage sent to each seat that reaches it.
    pub garbage_percent: BySeat<u8>,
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
    /// Lines of garbage that are ready to enter. Only exercises have any, so no file holds this.
    pub incoming: u32,
    /// For a game that is fed from another game's replay, each seat's pieces, in whole bags. Such a
    /// game gets its garbage, its gravity and its end from [`Feed`](super::Feed) commands.
    pub fed_bags: Option<BySeat<Vec<Kind>>>,
}

impl Setup {
    /// The share of garbage that a seat takes with no handicap.
    pub const ALL_GARBAGE: u8 = 100;

    /// An empty well, the default timings and seed 0.
    pub fn new(rules: Rules) -> Setup {
        Setup {
            rules,
            handling: BySeat::both(Handling::DEFAULT),
            garbage_percent: BySeat::both(Setup::ALL_GARBAGE),
            seed: 0,
            queue: Vec::new(),
            board: Board::default(),
            hold: None,
            chain: Chain::default(),
            incoming: 0,
            fed_bags: None,
        }
    }
}
