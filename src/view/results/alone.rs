//! The results of one player. The well stays where it was, between the outcome and the figures.

use super::breakdown;
use super::outcome::Outcome;
use crate::engine::{Gravity, Measure, Style};
use crate::text::Stat;
use crate::view::canvas::Canvas;
use crate::view::geometry::Rect;
use crate::view::layout::space;
use crate::view::pen::{BODY, HUGE, LARGE, pen};
use crate::view::table::{HEADING, Table};
use crate::view::{stat, widgets};

const PANEL: f32 = 258.0;
const ABOVE_THE_ENDING: f32 = 28.0;
const LEAD_ROW: f32 = 48.0;
const ROW: f32 = 26.0;

/// Draws the panels on each side of the well.
pub fn draw(canvas: &mut Canvas, outcome: &Outcome, table: Table) {
    let theme = canvas.theme;
    let spaced = table.well.area.inset_x(-space::WIDE);
    let left = spaced.on_the_left(PANEL);
    canvas.text(
        table.category,
        left.above(HEADING),
        pen(LARGE, theme.accent).centred(),
    );
    outcome.draw(canvas, left, ABOVE_THE_ENDING);

    let right = spaced.on_the_right(PANEL);
    widgets::panel(canvas, right, theme.line);
    let mut area = right.inset(space::WIDE);
    draw_figures(canvas, &mut area, table);
    let results = outcome.results;
    if results.summary.splits.is_empty() {
        breakdown::draw_clears(canvas, area, results.clears[table.seat]);
    } else {
        breakdown::draw_splits(canvas, area, &results.summary.splits, &results.best_splits);
    }
}

/// The figure that says most after the result, and the others that suit the mode.
fn figures(table: Table) -> (Stat, &'static [Stat]) {
    use Stat::*;
    let has_levels = table.game.rules().gravity == Gravity::ByLevel;
    match (table.category.measure(), table.category.mode.row().style) {
        (Some(Measure::Endurance), _) => (Dug, &[Pieces, PiecesARow, PiecesASecond]),
        (_, Style::Dig) => (Pieces, &[PiecesARow, PiecesASecond, FinesseFaults]),
        (Some(Measure::Time), _) => (PiecesASecond, &[KeysAPiece, FinesseFaults, Pieces]),
        _ if has_levels => (Level, &[Lines, Time, PiecesASecond]),
        _ => (Lines, &[Time, Pieces, PiecesASecond]),
    }
}

fn draw_figures(canvas: &mut Canvas, area: &mut Rect, table: Table) {
    let theme = canvas.theme;
    let (lead, others) = figures(table);
    let mut row = area.cut_top(LEAD_ROW);
    let width = canvas.text(
        stat::value(lead, table.game),
        row,
        pen(HUGE, theme.text).right(),
    );
    row.cut_right(width + space::SNUG);
    canvas.text(lead, row, pen(BODY, theme.text));

    let mut others = others.to_vec();
    if table.has_all_figures {
        let asked_for = [Stat::AttackAMinute, Stat::FinesseFaults];
        others.retain(|stat| !asked_for.contains(stat));
        others.extend(asked_for);
    }
    for stat in others {
        let value = stat::value(stat, table.game);
        stat::draw_row(canvas, area.cut_top(ROW), stat, value, theme.text);
    }
}
