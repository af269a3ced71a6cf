//! What every kind of results has: the celebration, and the keys.

use super::outcome::Outcome;
use super::{alone, duel};
use crate::app::{Dialog, Results};
use crate::play::Session;
use crate::settings::{Key, Settings, ThemeName};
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
    let outcome = Outcome {
        dialog,
        results,
        session,
        bindings: settings.bindings(),
    };
    let timeline = &session.timeline;
    let band = canvas.page.middle_row(WELL.h);
    let mut tables = Table::all(timeline.arena(), timeline.header(), band, settings);
    if let [first, second] = &mut tables[..] {
        duel::move_apart(band, first, second);
        duel::draw(canvas, &outcome, [*first, *second]);
    } else {
        alone::draw(canvas, &outcome, Table::at(&tables, session.seat()));
    }
    // The confetti falls behind the wells.
    if !motion.is_still {
        for festivity in results.festivities() {
            sparks::draw_confetti(canvas, festivity);
        }
    }
    for table in tables {
        // White on black has only lines for a well, which would let it through.
        if canvas.theme.name == ThemeName::Tutorial {
            canvas.fill(table.well.area, canvas.theme.well);
        }
        table.draw_well(canvas, motion);
        if timeline.arena().winner() == Some(table.seat) {
            table.well.draw_walls(canvas, canvas.theme.warning);
        }
    }
    let keys = [
        Hint::fixed(&[Key::UP, Key::DOWN], Verb::Choose),
        Hint::fixed(&[Key::ENTER], Verb::Select),
    ];
    hints::footer(canvas, &keys);
}
