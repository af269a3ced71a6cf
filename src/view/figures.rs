//! The figures beside a well: time, lines, score and pace.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::pen::Align;
use super::table::Table;
use super::theme::is_core;
use super::widgets::{FIGURE, Figure};
use crate::engine::{Game, Goal, Gravity};
use crate::text::{Label, Number};

/// From one figure to the next.
const ROW: f32 = 48.0;

/// The places for figures in a column, from the floor up.
pub fn places(column: Rect) -> impl Iterator<Item = Rect> {
    column.rows_upwards(ROW).map(|row| row.bottom_part(FIGURE))
}

/// In the core game the figures stand on the right, and leave the left to the keys.
pub fn draw(canvas: &mut Canvas, table: Table) {
    if is_core(table.mode) && !table.is_narrow {
        draw_column(canvas, table, table.right, Align::Left);
    } else {
        draw_column(canvas, table, table.left, Align::Right);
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
        if table.seat == 0 {
            figures.push((Label::Faults, faults));
        }
        return figures;
    }
    if is_core(table.mode) {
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
