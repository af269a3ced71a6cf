//! Picks the screen to draw, and hands it what it shows.

use super::canvas::Window;
use super::geometry::size;
use super::scene::Scene;
use super::{history, menu, notices, play, settings, viewer};
use crate::app::{App, Screen};
use crate::settings::Layout;
use crate::text::Language;

/// Draws the app for a window of this many pixels.
pub fn draw(app: &App, width: f32, height: f32) -> Scene {
    let context = app.context();
    let settings = &context.settings;
    let library = &context.library;
    let window = Window {
        size: size(width, height),
        language: Language::English,
        keyboard: &Layout::default(),
    };
    let mut canvas = match app.screen() {
        Screen::Menu(screen) => {
            let file = context.unfinished.as_ref();
            let unfinished = file.and_then(|file| library.summary(file));
            menu::draw(window, screen, settings, library, unfinished)
        }
        Screen::Play(screen) => play::draw(window, screen, settings, library, context.now),
        Screen::Viewer(screen) => viewer::draw(window, screen, settings, context.now),
        Screen::History(screen) => history::draw(window, screen, settings, library),
        Screen::Settings(screen) => settings::draw(window, screen, settings),
    };
    notices::draw(&mut canvas, context.notices());
    canvas.finish()
}
