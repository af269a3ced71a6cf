//! The window: the macroquad loop, the keys, painting, and sound. Only this module names macroquad.

mod events;
mod glyphs;
mod pacer;
mod paint;
mod sound;
mod window;

pub use window::open;

use crate::app::{App, Effect, Input};
use crate::view;
use events::Events;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window as system;
use macroquad::window::next_frame;
use pacer::Pacer;
use paint::Painter;
use sound::Speaker;
use std::time::Instant;

/// The main loop. Each frame it polls the keys, advances the game, and draws the cells.
async fn main_loop(mut app: App) {
    let (mut events, mut painter, mut pacer) = (Events::new(), Painter::new(), Pacer::new());
    let speaker = Speaker::open();
    let (mut shown, mut began) = (None, None);
    prevent_quit();

    while !is_quit_requested() {
        // The arrows, D, R and the rest, in the order pressed.
        let inputs = events.poll(shown.as_ref());
        let had_input = inputs
            .iter()
            .any(|input| !matches!(input, Input::Hover(_) | Input::Drag(_)));

        // The board's 10 ms ticks come from this clock, so the frame rate changes nothing.
        // It starts after the first frame, which waits for the driver to compile its shaders.
        let clock = shown
            .is_some()
            .then(|| began.get_or_insert_with(Instant::now).elapsed());
        for effect in app.update(clock.unwrap_or_default().as_millis() as i64, inputs) {
            match effect {
                Effect::Sound(sound, volume) => speaker.play(sound, volume),
                Effect::Copy(text) => system::clipboard_set(&text),
                Effect::AskClipboard => {
                    events.push(Input::Paste(system::clipboard_get().unwrap_or_default()))
                }
                Effect::Fullscreen(on) => system::set_fullscreen(on),
                Effect::AskFileToOpen | Effect::AskWhereToSave(_) => {}
                Effect::Quit => return,
            }
        }

        // Stroked and filled 20 px cells, and the text beside them.
        let (width, height) = system::screen_size();
        let scene = view::draw(&app, width, height);
        painter.paint(&scene);

        pacer.wait(&app, had_input, shown.as_ref() != Some(&scene));
        shown = Some(scene);
        next_frame().await;
    }
}
