//! The game screen.

use super::canvas::{BODY, Canvas, LARGE, PAGE, SMALL, Window, pen};
use super::keycaps::{self, Hint};
use super::scene::rect;
use super::table::{Table, page_for};
use super::theme::{Theme, is_core};
use super::{dialog, practice, widgets, words};
use crate::app::{Context, Play};
use crate::engine::{Pieces, Rules};
use crate::replay::Rival;
use crate::store::Action;

/// This leaves as much above the well as below it, so the well is in the middle of the window.
pub const WELL_TOP: f32 = 60.0;

pub fn draw(play: &Play, context: &Context, window: Window) -> Canvas {
    let (header, arena) = (play.session.timeline.header(), play.session.timeline.arena());
    let theme = Theme::of_mode(header.mode, &context.settings);
    let mut canvas = Canvas::new(window, page_for(arena, PAGE.1), theme);
    let mut tables = Table::all(arena, header.mode, WELL_TOP, context);
    tables[0].board = play.tools.draft.as_ref().unwrap_or(tables[0].board);

    for table in &tables {
        table.draw(&mut canvas, &play.session.feedback, |canvas| {
            practice::draw_advice(canvas, &play.tools, *table);
        });
    }
    match &tables[..] {
        [player, opponent] => draw_seats(&mut canvas, play, [player, opponent]),
        _ => draw_heading(&mut canvas, play, tables[0], context),
    }
    draw_keys(&mut canvas, play, tables[0], context);
    if let Some(count) = play.session.count() {
        let (x, y) = tables[0].well.area.centre();
        canvas.text(&count.to_string(), (x, y - 60.0), pen(72.0, theme.accent).centred());
    }
    if header.setup.rules.tools {
        practice::draw_tools(&mut canvas, &play.tools, tables[0], context);
    }
    if let Some(shown) = &play.dialog {
        dialog::draw(&mut canvas, shown, play, context);
    }
    canvas
}

/// The mode's name on the left; the record, and the pace against it, on the right.
fn draw_heading(canvas: &mut Canvas, play: &Play, table: Table, context: &Context) {
    let (theme, mode, (left, right)) =
        (canvas.theme, play.session.timeline.header().mode, table.sides());
    canvas.text(&words::mode_name(mode), (left, 36.0), pen(LARGE, theme.accent).right());
    if let Some(best) = context.library.best(mode).and_then(|best| best.result()) {
        let best = format!("Best {}", words::result(mode, best));
        canvas.text(&best, (right, 38.0), pen(SMALL, theme.quiet).within(170.0));
    }
    if let Some(behind) = play.behind_best() {
        let value = (&*words::gap(behind), if behind > 0 { theme.danger } else { theme.good });
        widgets::figure(
            canvas,
            (right, table.well.area.bottom() - 28.0),
            "Against best",
            value,
            |pen| pen,
        );
    }
}

/// Each player's name, and a mark for each round won.
fn draw_seats(canvas: &mut Canvas, play: &Play, tables: [&Table; 2]) {
    let theme = canvas.theme;
    let level = play.session.timeline.header().rival.as_ref().map_or(0, |rival| rival.level);
    for (seat, name) in ["You".to_owned(), words::opponent(level)].iter().enumerate() {
        let right = tables[seat].sides().0;
        canvas.text(name, (right, 24.0), pen(BODY, theme.text).right().within(84.0));
        for round in 0..Rival::FIRST_TO {
            let colour = if round < play.wins(seat) { theme.accent } else { theme.raised };
            canvas.plate(
                rect(right - 72.0 + 25.0 * f32::from(round), 40.0, 22.0, 10.0),
                3.0,
                colour,
            );
        }
    }
}

/// The core game lists its few keys beside the well. The others run theirs along the foot.
fn draw_keys(canvas: &mut Canvas, play: &Play, table: Table, context: &Context) {
    let hints = piece_hints(table.game.rules(), context).into_iter().chain([
        Hint::bound(context, &[Action::Restart], "Restart"),
        Hint::bound(context, &[Action::Pause], "Pause"),
    ]);
    if is_core(play.session.timeline.header().mode)
        && play.session.timeline.arena().games().len() == 1
    {
        for (row, hint) in hints.enumerate() {
            hint.draw(
                canvas,
                (50.0, WELL_TOP + 12.0 + 30.0 * row as f32),
                126.0,
                canvas.theme.quiet,
            );
        }
    } else {
        keycaps::footer(canvas, &hints.collect::<Vec<_>>());
    }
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
