//! The rules. Nothing here touches a file, a thread, a clock or a float.
//!
//! Start with [`Board`] and [`Kind::mask`], then read [`Game::advance_to`] for the 40-tick counter.

mod arena;
mod board;
mod buttons;
mod command;
mod dealer;
mod event;
mod falling;
pub mod finesse;
mod fixed;
mod game;
mod garbage;
mod hand;
mod handling;
pub mod kicks;
mod modes;
pub mod movement;
mod picture;
mod piece;
mod random;
mod rule_set;
mod rules;
mod scoring;
mod seat;
mod setup;
pub mod spawn;
pub mod spin;
mod status;
mod time;

pub use arena::Arena;
pub use board::{Block, Board, Cell, HEIGHT, ROWS, WIDTH};
pub use command::{Button, Command, Edit, Move, Position};
pub use dealer::Dealer;
pub use event::{Event, Lock};
pub use fixed::Fixed;
pub use game::Game;
pub use garbage::{Exchange, GarbageRules, Incoming};
pub use hand::{Hand, Pick};
pub use handling::Handling;
pub use kicks::{HalfKicks, Kicks, QuarterKicks, Rotation};
pub use modes::{Measure, Mode, ModeRow, Style};
pub use movement::Placement;
pub use picture::BoardError;
pub use piece::{Cells, Facing, Kind, Piece, QueueError};
pub use random::Random;
pub use rule_set::{RuleSet, RuleSetName};
pub use rules::{FALL_TICKS, Goal, Gravity, Locking, Pieces, Rules};
pub use scoring::{Attack, Chain, Clear, Landing, LeagueScoring, Scoring, Surge};
pub use seat::{BySeat, Seat};
pub use setup::Setup;
pub use spawn::Spawn;
pub use spin::{Spin, Spins};
pub use status::{Loss, Stats, Status};
pub use time::{LONGEST_GAME_MS, Ms, TICK_MS};
