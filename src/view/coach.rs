//! The coach on screen: a placement beside the better one, and a position being tried again.

use super::canvas::{Canvas, LARGE, Pen, SMALL, pen};
use super::keycaps::{self, Hint};
use super::play::{WELL_TOP, piece_hints};
use super::scene::rect;
use super::table::{Table, draw_meter};
use super::{widgets, words};
use crate::app::{Context, Retry, Viewer};
use crate::bot::Situation;
use crate::coach::{Grade, Verdict};
use crate::engine::{Cells, Lock};
use crate::store::{Action, Key};
use crate::text::Say;

/// How many placements of the better line are shown.
const PLAN_SHOWN: usize = 3;

/// What was played, dotted; and if there was better, that and what would follow it, numbered.
pub fn draw_verdict(canvas: &mut Canvas, table: Table, verdict: &Verdict, lock: &Lock) {
    let (theme, played) = (canvas.theme, lock.piece.cells());
    let has_better = verdict.grade != Grade::Best && !verdict.best[0].same_as(lock.placement());
    let line = &verdict.best[..if has_better {
        verdict.best.len().min(PLAN_SHOWN)
    } else {
        0
    }];
    let mut plan = crate::bot::overlay(table.game.board(), line);
    // What follows is left out from where it would lie on the played piece.
    let clashes = |cells: &Cells| cells.iter().any(|cell| played.contains(cell));
    plan.truncate(
        1 + plan
            .iter()
            .skip(1)
            .take_while(|(_, cells)| !clashes(cells))
            .count(),
    );

    table.well.draw_plan(canvas, &plan);
    table.well.outline(canvas, played, theme.text);
    for (x, y) in played
        .into_iter()
        .filter(|cell| !plan.iter().any(|(_, cells)| cells[2] == *cell))
    {
        canvas.fill(table.well.cell(x, y).inset(7.0), theme.grade(verdict.grade));
    }
    draw_legend(canvas, table, verdict, has_better);
}

fn draw_legend(canvas: &mut Canvas, table: Table, verdict: &Verdict, has_better: bool) {
    let (theme, x, top) = (canvas.theme, table.sides().1, table.under_previews() + 14.0);
    let room = if table.is_narrow { 74.0 } else { 172.0 };
    let mut entry = |row: f32, label: &str, edge, dot| {
        let swatch = rect(x + 1.0, top + 22.0 * row - 7.0, 14.0, 14.0);
        canvas.stroke(swatch, 2.0, edge);
        canvas.fill(swatch.inset(4.0), dot);
        canvas.text(
            label,
            (x + 22.0, swatch.centre().1),
            pen(SMALL, theme.quiet).within(room - 22.0),
        );
    };
    entry(0.0, "Played", theme.text, theme.grade(verdict.grade));
    if has_better {
        entry(1.0, "Better", theme.good, theme.background);
    }
    if verdict.grade > Grade::Good {
        let area = rect(x, top + if has_better { 48.0 } else { 26.0 }, room, 66.0);
        keycaps::way_to(canvas, table.game, verdict.best[0], area, table.context);
    }
}

/// The position before a mistake; and once the piece is placed, the grade.
pub fn draw_retry(canvas: &mut Canvas, retry: &Retry, viewer: &Viewer, context: &Context) {
    let (theme, mode) = (canvas.theme, viewer.timeline.header().mode);
    let table = Table::all(
        retry.session.timeline.arena(),
        mode,
        (canvas.page.w / 2.0, WELL_TOP),
        context,
    )[0];
    let (left, _) = table.sides();
    canvas.text("Try again", (left, 36.0), pen(LARGE, theme.accent).right());
    let game = if retry.is_placed() {
        &retry.before
    } else {
        table.game
    };
    table.well.draw_board(canvas, game.board());
    Table { game, ..table }.draw_hold_and_previews(canvas);
    let Situation {
        incoming, ready, ..
    } = retry.situation;
    draw_meter(
        canvas,
        table.well,
        [(ready, true), (incoming - ready, false)],
    );

    let mut note = |label: &str, verdict: &Verdict, place: (f32, f32)| {
        let side = |pen: Pen| pen.right().within(166.0);
        let grade = words::capitalised(&verdict.grade.english());
        widgets::figure(
            canvas,
            place,
            label,
            (&grade, theme.grade(verdict.grade)),
            side,
        );
        canvas.paragraph(
            &verdict.why.map(|why| why.english()).unwrap_or_default(),
            (place.0, place.1 + 44.0),
            side(pen(SMALL, theme.text)),
        );
    };
    viewer
        .verdict()
        .inspect(|verdict| note("In the game", verdict, (left, 250.0)));
    retry
        .verdict
        .as_ref()
        .inspect(|verdict| note("This time", verdict, (left, 360.0)));
    if let Some((verdict, lock)) = retry.verdict.as_ref().zip(retry.lock()) {
        draw_verdict(canvas, Table { game, ..table }, verdict, lock);
    }

    let mut hints = if retry.is_placed() {
        let again = Hint::bound(context, &[Action::Retry], "Another try");
        vec![
            again,
            Hint::bound(context, &[Action::NextMistake], "Next mistake"),
        ]
    } else {
        table.well.draw_piece(canvas, game, table.ghost);
        piece_hints(game.rules(), context)
    };
    hints.push(Hint::fixed(&[Key::ESCAPE], "Back to the review"));
    keycaps::footer(canvas, &hints);
}
