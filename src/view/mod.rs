//! From an [`App`](crate::app::App) to a [`Scene`]: a list of rectangles, strokes and text, in
//! whole pixels.
//!
//! Each screen is laid out on a fixed page, in units where a cell is 20. The page is centred in the
//! window and scaled so that a cell is a whole number of pixels, which keeps every edge sharp.
//!
//! Start at `screens`, which picks the screen to draw, and at `well`, which draws the cells.

// What there is to draw with.
mod canvas;
mod colour;
mod difference;
mod font;
mod geometry;
mod layout;
mod line_break;
mod pen;
mod scene;
mod theme;
mod writing;

// Parts that screens share.
mod chart;
mod hints;
mod keycaps;
mod notices;
mod pointer;
mod prompt;
mod route;
mod widgets;

// A well, and what stands round it.
mod call_out;
mod celebration;
mod figures;
mod flash;
mod outline;
mod scenery;
mod seats;
mod sparks;
mod stat;
mod table;
mod tile;
mod verdict;
mod walk;
mod well;

// The screens.
mod dialog;
mod folders;
mod lobby;
mod menu;
mod menu_card;
mod menu_facts;
mod menu_list;
mod pages;
mod people;
mod pictures;
mod play;
mod practice;
mod records;
mod results;
mod retry;
mod screens;
mod settings;
mod settings_row;
mod summary;
mod timeline;
mod train;
mod transport;
mod viewer;

pub use colour::Colour;
pub use difference::changed_area;
pub use font::rasterize;
pub use geometry::{Point, Rect};
pub use scene::{Scene, Shape, Text};
pub use screens::{draw, draw_in};
