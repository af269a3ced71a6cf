//! The game screen.

use super::canvas::{BODY, Canvas, LARGE, PAGE, WIDE, Window, pen};
use super::keycaps::{self, Hint};
use super::scene::rect;
use super::table::Table;
use super::theme::{Theme, is_core};
use super::{dialog, practice, widgets, words};
use crate::app::{Context, Play};
use crate::engine::{Pieces, Rules};
use crate::replay::Header;
use crate::store::Action;
use crate::store::Rival;

/// This leaves as much above the well as below it, so the well is in the middle of the window.
pub const WELL_TOP: f32 = 60.0;
/// Where the core game lists its keys.
const KEYS_LEFT: f32 = 44.0;

pub fn draw(play: &Play, context: &Context, window: Window) -> Canvas {
    let (header, arena) = (
        play.session.timeline.header(),
        play.session.timeline.arena(),
    );
    let theme = Theme::of_mode(header.mode, &context.settings);
    let width = if arena.games().len() > 1 {
        WIDE
    } else {
        PAGE.0
    };
    let mut canvas = Canvas::new(window, (width, PAGE.1), theme);
    let mut tables = Table::all(arena, header.mode, (width / 2.0, WELL_TOP), context);
    tables[0].board = play.tools.draft.as_ref().unwrap_or(tables[0].board);

    for table in &tables {
        table.draw(&mut canvas, &play.session.feedback, |canvas| {
            practice::draw_advice(canvas, &play.tools, *table);
        });
    }
    match &tables[..] {
        [_, _] => draw_seats(
            &mut canvas,
            &tables,
            header,
            <[u8; 2]>::from(play.session.timeline.score().unwrap_or_default()),
        ),
        _ => draw_heading(&mut canvas, play, tables[0], context),
    }
    if play.dialog.is_none() {
        draw_keys(&mut canvas, tables[0], context);
    }
    if let Some(count) = play.session.count() {
        let (x, y) = tables[0].well.area.centre();
        canvas.text(
            &count.to_string(),
            (x, y - 60.0),
            pen(72.0, theme.accent).centred(),
        );
    }
    if header.setup.rules.tools {
        practice::draw_tools(&mut canvas, &play.tools, tables[0], context);
    }
    if let Some(shown) = &play.dialog {
        dialog::draw(&mut canvas, shown, play, context);
    }
    canvas
}

/// The mode's name at the top left; the record, and the pace against it, on the right.
fn draw_heading(canvas: &mut Canvas, play: &Play, table: Table, context: &Context) {
    let (theme, (left, right)) = (canvas.theme, table.sides());
    let name = words::mode_name(table.mode);
    match is_core(table.mode) {
        true => canvas.text(&name, (KEYS_LEFT, 36.0), pen(LARGE, theme.accent)),
        false => canvas.text(&name, (left, 36.0), pen(LARGE, theme.accent).right()),
    };
    let best = context
        .library
        .best(table.mode)
        .and_then(|best| best.result());
    let best = best.map(|best| ("Best", words::result(table.mode, best), theme.quiet));
    let pace = play.behind_best().map(|behind| {
        (
            "Against it",
            words::gap(behind),
            if behind > 0 { theme.danger } else { theme.good },
        )
    });
    // The core game's own figures have the bottom right.
    let y = table.figure_y(if is_core(table.mode) { 3 } else { 0 });
    for (x, (label, value, ink)) in [right, right + 102.0]
        .into_iter()
        .zip(best.into_iter().chain(pace))
    {
        let room = if x == right { 96.0 } else { 72.0 };
        widgets::figure(canvas, (x, y), label, (&value, ink), |pen| pen.within(room));
    }
}

/// Each player's name, and a mark for each round won.
pub fn draw_seats(canvas: &mut Canvas, tables: &[Table], header: &Header, wins: [u8; 2]) {
    let theme = canvas.theme;
    let rival =
        Rival::of(header).map_or("Opponent".to_owned(), |rival| words::opponent(rival.level));
    for (table, name) in tables.iter().zip(["You", &rival]) {
        let (right, top) = (table.sides().0, table.well.area.y);
        canvas.text(
            name,
            (right, top - 32.0),
            pen(BODY, theme.text).right().within(80.0),
        );
        for round in 0..Rival::FIRST_TO {
            let colour = if round < wins[table.seat as usize] {
                theme.accent
            } else {
                theme.raised
            };
            canvas.plate(
                rect(
                    right - 72.0 + 25.0 * f32::from(round),
                    top - 18.0,
                    22.0,
                    10.0,
                ),
                3.0,
                colour,
            );
        }
    }
}

/// The core game lists its few keys beside the well. The others run theirs along the foot.
fn draw_keys(canvas: &mut Canvas, table: Table, context: &Context) {
    let mut hints = piece_hints(table.game.rules(), context);
    let others = [
        Hint::bound(context, &[Action::Restart], "Restart"),
        Hint::bound(context, &[Action::Pause], "Pause"),
    ];
    let mut column = |hints: &[Hint], (x, y): (f32, f32), pitch: f32| {
        for (row, hint) in hints.iter().enumerate() {
            hint.draw(
                canvas,
                (x, y + pitch * row as f32),
                136.0,
                canvas.theme.quiet,
            );
        }
    };
    if table.is_narrow {
        hints.extend(others);
    } else if is_core(table.mode) {
        hints.extend(others);
        return column(&hints, (KEYS_LEFT, WELL_TOP + 12.0), 30.0);
    } else {
        column(&others, (table.sides().1, 16.0), 24.0);
    }
    keycaps::footer(canvas, &hints);
}

/// The keys that move a piece under these rules.
pub fn piece_hints(rules: &Rules, context: &Context) -> Vec<Hint> {
    use Action::{Ccw, Cw, Down, Flip, Hard, Hold, Left, Right, Soft};
    let (turns, modern) = (rules.pieces != Pieces::Squares, rules.hold);
    let all: [(bool, &[Action], &str); 7] = [
        (true, &[Left, Right], "Move"),
        (!modern, &[Down], "Down"),
        (modern, &[Soft], "Soft drop"),
        (turns, &[Hard], "Drop"),
        (turns, &[Ccw, Cw], "Turn"),
        (modern, &[Flip], "Flip"),
        (modern, &[Hold], "Hold"),
    ];
    all.into_iter()
        .filter(|row| row.0)
        .map(|(_, actions, label)| Hint::bound(context, actions, label))
        .collect()
}
