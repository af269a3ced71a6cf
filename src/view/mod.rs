//! From an [`App`] to a [`Scene`]: a list of rectangles, strokes and text, in whole pixels.
//!
//! Each screen is laid out on a fixed page, in units where a cell is 20. The page is centred in the
//! window and scaled so that a cell is a whole number of pixels, which keeps every edge sharp.

mod canvas;
mod chart;
mod coach;
mod dialog;
mod font;
mod history;
mod keycaps;
mod menu;
mod play;
mod practice;
mod scene;
mod settings;
mod table;
mod theme;
mod viewer;
mod well;
mod widgets;
mod words;

pub use font::{font, rasterize};
pub use scene::{Colour, Rect, Scene, Shape, Text};

use crate::app::{App, Screen};
use canvas::Window;

/// The side of a cell: 20 pixels at the default window size.
const CELL: f32 = 20.0;

/// Draws the app for a window of this many pixels.
pub fn draw(app: &App, width: f32, height: f32) -> Scene {
    let (context, window) = (app.context(), Window { width, height });
    let mut canvas = match app.screen() {
        Screen::Menu(screen) => menu::draw(screen, context, window),
        Screen::Play(screen) => play::draw(screen, context, window),
        Screen::Viewer(screen) => viewer::draw(screen, context, window),
        Screen::History(screen) => history::draw(screen, context, window),
        Screen::Settings(screen) => settings::draw(screen, context, window),
    };
    widgets::notices(&mut canvas, context);
    canvas.finish()
}
