//! The figures beside a well: time, lines, score and pace.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::pen::{Align, NOTE, pen};
use super::table::Table;
use super::widgets::{FIGURE, Figure};
use crate::engine::{Game, Goal, Gravity};
use crate::text::{Label, Number, Streak};

/// From one figure to the next.
const ROW: f32 = 46.0;

/// The places for figures in a column, from the floor up.
pub fn places(column: Rect) -> impl Iterator<Item = Rect> {
    column.rows_upwards(ROW).map(|row| row.bottom_part(FIGURE))
}

/// In the core game the figures stand on the right, and leave the left to the keys.
pub fn draw(canvas: &mut Canvas, table: Table) {
    if table.mode.row().is_core && !table.is_narrow {
        draw_column(canvas, table, table.right, Align::Left);
    } else {
        draw_column(canvas, table, table.left, Align::Right);
    }
}

/// The back-to-back count and the lines that it has stored, under rules that keep them.
pub fn draw_streak(canvas: &mut Canvas, table: Table) {
    let theme = canvas.theme;
    let chain = table.game.chain();
    let mut area = table.under_hold();
    // The first clear of a streak only starts it.
    let count = chain.b2b.saturating_sub(1);
    if count > 0 {
        let style = pen(NOTE, theme.accent).capitals().right();
        canvas.text(
            Streak::BackToBack(count),
            area.cut_top(style.line_height()),
            style,
        );
    }
    let surge = table.game.rule_set().scoring.stored_surge(chain);
    if surge > 0 {
        let style = pen(NOTE, theme.warning).capitals().right();
        canvas.text(
            Streak::Surge(surge),
            area.cut_top(style.line_height()),
            style,
        );
    }
}

fn draw_column(canvas: &mut Canvas, table: Table, column: Rect, align: Align) {
    for ((label, value), place) in from_the_floor_up(table).into_iter().zip(places(column)) {
        let colour = canvas.theme.text;
        Figure {
            label,
            value,
            colour,
        }
        .draw(canvas, place, align);
    }
}

pub fn from_the_floor_up(table: Table) -> Vec<(Label, Number)> {
    let game = table.game;
    let stats = game.stats();
    let score = (Label::Score, Number::Count(stats.score));
    let pace = (
        Label::PiecesASecond,
        Number::per_second(stats.pieces, game.ms()),
    );
    let faults = Number::count(stats.faults);

    if table.is_narrow {
        let mut figures = vec![
            time(game, Number::Seconds),
            (
                Label::AttackAMinute,
                Number::per_minute(stats.attack, game.ms()),
            ),
            (Label::Sent, Number::count(stats.attack)),
            pace,
        ];
        if table.is_person {
            figures.push((Label::Faults, faults));
        }
        return figures;
    }
    if table.mode.row().is_core {
        return vec![time(game, Number::Seconds), lines(game), score];
    }
    let mut figures = vec![time(game, Number::Tenths), lines(game), score];
    if game.rules().gravity == Gravity::ByLevel {
        figures.push((Label::Level, Number::count(game.level())));
    }
    figures.push(pace);
    figures.push((Label::FinesseFaults, faults));
    figures
}

fn time(game: &Game, clock: fn(i64) -> Number) -> (Label, Number) {
    match game.rules().goal {
        Goal::Time(limit) => {
            let left = limit.saturating_sub(game.ms()).max(0);
            (Label::TimeLeft, Number::Tenths(left))
        }
        _ => (Label::Time, clock(game.ms())),
    }
}

fn lines(game: &Game) -> (Label, Number) {
    match (game.rows_left(), game.rules().goal) {
        (Some(left), Goal::Dig { .. }) => (Label::GarbageLeft, Number::count(left)),
        (Some(left), _) => (Label::LinesLeft, Number::count(left)),
        (None, _) => (Label::Lines, Number::count(game.stats().lines)),
    }
}
