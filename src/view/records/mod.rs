//! The records screen: bests or charts of progress, over the list of games.

mod bests;
mod game_list;
mod graph;
mod header;
mod progress;
mod question;
mod screen;

pub use screen::draw;
