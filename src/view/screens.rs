//! Picks the screen to draw, and hands it what it shows.

use super::canvas::Window;
use super::geometry::size;
use super::scene::Scene;
use super::{
    folders, lobby, menu, notices, people, play, pointer, prompt, records, settings, train, viewer,
};
use crate::app::{App, Screen};
use crate::settings::Language;

/// Draws the app for a window of this many pixels.
pub fn draw(app: &App, width: f32, height: f32) -> Scene {
    draw_in(app.language(), app, width, height)
}

/// The same in a given language, whichever the app is set to.
pub fn draw_in(language: Language, app: &App, width: f32, height: f32) -> Scene {
    let settings = app.settings();
    let catalogue = app.library().catalogue();
    let learned = app.learned();
    let window = Window {
        size: size(width, height),
        language,
        keyboard: app.layout(),
        pad: app.pad(),
        pointed_at: app.pointed_at(),
    };
    let mut canvas = match app.screen() {
        Screen::Menu(screen) => {
            menu::draw(window, screen, settings, catalogue, learned, app.date())
        }
        Screen::Lobby(screen) => lobby::draw(window, screen, settings),
        Screen::Play(screen) => play::draw(window, screen, settings, catalogue, app.now()),
        Screen::Viewer(screen) => viewer::draw(window, screen, settings, app.now()),
        Screen::Train(screen) => {
            train::draw_choosing(window, screen, settings, learned, app.date())
        }
        Screen::Workout(screen) => {
            train::draw_workout(window, screen, settings, learned, app.now())
        }
        Screen::Records(screen) => records::draw(window, screen, settings, app.library()),
        Screen::Folders(screen) => folders::draw(window, screen, settings),
        Screen::Settings(screen) => settings::draw(window, screen, settings),
    };
    people::draw_vacancies(&mut canvas, app.vacant_seats());
    if app.is_slow_to_open() {
        prompt::draw_opening(&mut canvas);
    }
    let bindings = window.pad.map_or(settings.bindings(), |pad| pad.bindings);
    notices::draw(&mut canvas, app.notices(), bindings);
    if let Some(target) = window.pointed_at {
        pointer::draw(&mut canvas, target);
    }
    canvas.finish()
}
