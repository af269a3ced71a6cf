//! Bars that show how a game's lines were cleared: when, or in what way.

use crate::app::Clears;
use crate::engine::Ms;
use crate::text::{Breakdown, Number, Say};
use crate::view::canvas::Canvas;
use crate::view::colour::Colour;
use crate::view::geometry::Rect;
use crate::view::layout::space;
use crate::view::pen::{LABEL, NOTE, SMALL, pen};
use crate::view::stat;

/// A race is split into this many equal stretches.
const STRETCHES: usize = 4;
const HEADING_ROW: f32 = 24.0;
const ROW: f32 = 24.0;
const SPLIT_ROW: f32 = 36.0;
const BAR: f32 = 6.0;
const NAME: f32 = 64.0;
const COUNT: f32 = 44.0;
const GAP: f32 = 64.0;

/// The time at the end of each stretch, against the best run's, over a bar as long as the stretch took.
pub fn draw_splits(canvas: &mut Canvas, area: Rect, splits: &[Ms], best: &[Ms]) {
    let theme = canvas.theme;
    let stretch = (splits.len() / STRETCHES).max(1);
    let ends: Vec<usize> = (1..=STRETCHES).map(|number| number * stretch).collect();
    let at = |times: &[Ms], lines: usize| times.get(lines.checked_sub(1)?).copied();
    let took = |end: usize| at(splits, end).unwrap_or(0) - at(splits, end - stretch).unwrap_or(0);
    let longest = ends.iter().map(|&end| took(end)).fold(1, Ms::max);

    let rows = section(
        canvas,
        area,
        Breakdown::Splits,
        STRETCHES as f32 * SPLIT_ROW,
    );
    for (&end, mut row) in ends.iter().zip(rows.rows(SPLIT_ROW)) {
        let Some(ms) = at(splits, end) else { break };
        let mut line = row.cut_top(ROW);
        if let Some(best_ms) = at(best, end) {
            let style = pen(SMALL, stat::colour_of_gap(canvas, ms - best_ms)).right();
            canvas.text(Number::Gap(ms - best_ms), line.cut_right(GAP), style);
        }
        let name = Breakdown::Lines(end);
        stat::draw_row(canvas, line, name, Number::Tenths(ms), theme.text);
        draw_bar(
            canvas,
            row.top_part(BAR),
            took(end) as f32 / longest as f32,
            theme.accent,
        );
    }
}

pub fn draw_clears(canvas: &mut Canvas, area: Rect, clears: Clears) {
    let theme = canvas.theme;
    let kinds = [
        (Breakdown::Singles, clears.singles, theme.quiet),
        (Breakdown::Doubles, clears.doubles, theme.quiet),
        (Breakdown::Triples, clears.triples, theme.quiet),
        (Breakdown::Quads, clears.quads, theme.accent),
        (Breakdown::Spins, clears.spins, theme.warning),
    ];
    let most = kinds.iter().map(|&(_, count, _)| count).fold(1, u32::max);
    let height = (kinds.len() + 1) as f32 * ROW;
    let mut rows = section(canvas, area, Breakdown::Clears, height);
    for (name, count, colour) in kinds {
        let mut row = rows.cut_top(ROW);
        canvas.text(name, row.cut_left(NAME), pen(SMALL, theme.quiet));
        canvas.text(
            Number::count(count),
            row.cut_right(COUNT),
            pen(NOTE, theme.text).right(),
        );
        draw_bar(
            canvas,
            row.middle_row(BAR),
            count as f32 / most as f32,
            colour,
        );
    }
    let row = rows.cut_top(ROW);
    canvas.text(Breakdown::LongestCombo, row, pen(SMALL, theme.quiet));
    canvas.text(
        Number::count(clears.longest_combo),
        row,
        pen(NOTE, theme.text).right(),
    );
}

/// Puts a heading over this much room at the foot of an area, and returns the room.
fn section(canvas: &mut Canvas, mut area: Rect, heading: impl Say, height: f32) -> Rect {
    let theme = canvas.theme;
    let room = area.cut_bottom(height);
    area.cut_bottom(space::TIGHT);
    canvas.fill(area.cut_bottom(1.0), theme.line);
    canvas.text(
        heading,
        area.cut_bottom(HEADING_ROW),
        pen(LABEL, theme.quiet).capitals(),
    );
    room
}

fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32, colour: Colour) {
    canvas.fill(area, canvas.theme.raised);
    if share > 0.0 {
        canvas.fill(area.left_part(area.w * share), colour);
    }
}
