//! What every kind of results has: the celebration, and the keys.

use super::outcome::Outcome;
use super::{alone, duel};
use crate::app::{Dialog, Results};
use crate::play::Session;
use crate::settings::{Key, Settings};
use crate::text::Verb;
use crate::view::canvas::Canvas;
use crate::view::hints::{self, Hint};
use crate::view::sparks;
use crate::view::table::{Motion, Table, WELL};

pub fn draw(
    canvas: &mut Canvas,
    dialog: &Dialog,
    results: &Results,
    session: &Session,
    settings: &Settings,
    motion: Motion,
) {
    if !motion.is_still {
        // Behind all else, so that it hides nothing.
        for festivity in results.festivities() {
            sparks::draw_confetti(canvas, festivity);
        }
    }
    let outcome = Outcome {
        dialog,
        results,
        session,
        bindings: settings.bindings(),
    };
    let timeline = &session.timeline;
    let band = canvas.page.middle_row(WELL.h);
    match Table::all(timeline.arena(), timeline.header(), band, settings)[..] {
        [table] => alone::draw(canvas, &outcome, table, motion),
        [first, second] => duel::draw(canvas, &outcome, [first, second], motion),
        _ => unreachable!("an arena has one seat or two"),
    }
    let keys = [
        Hint::fixed(&[Key::UP, Key::DOWN], Verb::Choose),
        Hint::fixed(&[Key::ENTER], Verb::Select),
    ];
    hints::footer(canvas, &keys);
}
