//! Ochimono, a falling-block puzzle.
//!
//! At its core a macroquad loop polls the keys, advances a pure [`engine::Board`] on a 40-tick
//! counter, and draws stroked and filled 20 px cells. Everything else is built round that.
//!
//! Read the modules in this order. Each imports only from those above it.
//!
//! | module | what it is |
//! |---|---|
//! | [`engine`] | the rules: board, pieces, handling, scoring, modes |
//! | [`fumen`] | the diagrams that players share |
//! | [`replay`] | a game as timed commands: the file format, seeking and undo |
//! | [`formats`] | replays from TETR.IO and Jstris |
//! | [`bot`] | move generation, search, the coach, and other people's bots |
//! | [`store`] | settings, records and replay files on disk |
//! | [`app`] | the screens: input and time in, state and effects out |
//! | [`view`] | from the app to a list of rectangles, strokes and text |
//! | [`platform`] | the macroquad loop, keys, painting and sound |
//! | [`cli`] | the commands that open no window |
//!
//! ```
//! use ochimono::engine::{Board, Kind, Piece};
//!
//! let mut board = Board::from_picture(&["XXX....XXX"]).unwrap();
//! let piece = Piece::new(Kind::I, 4, 0);
//! assert!(!board.hit(piece));
//! board.put(piece);
//! assert_eq!(board.clear_lines(), [0]);
//! ```

pub mod app;
pub mod bot;
pub mod cli;
pub mod coach;
pub mod engine;
pub mod formats;
pub mod fumen;
pub mod job;
pub mod platform;
pub mod play;
pub mod replay;
pub mod settings;
pub mod store;
pub mod text;
pub mod view;
