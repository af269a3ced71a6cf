//! The list of stored games on the records screen.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::Rect;
use super::layout::space;
use super::pen::{NOTE, Pen, TINY, pen};
use super::theme::Theme;
use super::widgets::{self, Scroll};
use crate::app::{Filter, Records};
use crate::engine::{Measure, Seat};
use crate::replay::Controller;
use crate::store::{Catalogue, Content, Guest, Outcome, Stored, Summary};
use crate::text::{Column, GameResult, Names, Number, Player, RecordsText};

const HEADINGS: f32 = 24.0;
const ROW: f32 = 27.0;

// The widths of the columns. The result has what is left.
const DATE: f32 = 130.0;
const MODE: f32 = 116.0;
const TIME: f32 = 50.0;
const PACE: f32 = 62.0;
/// A guest has the game that it came from in place of a mode, and its players after that.
const SOURCE: f32 = 84.0;

/// A row of the list, split into its columns.
struct Cells {
    date: Rect,
    mode: Rect,
    result: Rect,
    time: Rect,
    pace: Rect,
    source: Rect,
    players: Rect,
}

impl Cells {
    fn of(mut row: Rect) -> Cells {
        row.cut_right(space::SNUG);
        let date = row.cut_left(DATE).left_part(DATE - space::SNUG);
        let pace = row.cut_right(PACE);
        let mut guest = row;
        Cells {
            date,
            pace,
            mode: row.cut_left(MODE).left_part(MODE - space::SNUG),
            time: row.cut_right(TIME),
            result: row,
            source: guest.cut_left(SOURCE),
            players: guest,
        }
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, records: &Records, catalogue: &Catalogue) {
    let headings = area.cut_top(HEADINGS);
    let mut list = area.top_part(ROW * Records::SHOWN as f32);
    let scroll = Scroll {
        first: records.list.first,
        shown: Records::SHOWN,
        all: records.filter.games(catalogue).count(),
    };
    widgets::scrollbar(canvas, &mut list, scroll);
    draw_headings(canvas, headings.left_part(list.w), records.filter);

    let games = records.filter.games(catalogue).enumerate();
    let shown = games.skip(records.list.first).take(Records::SHOWN);
    for ((index, stored), row) in shown.zip(list.rows(ROW)) {
        let row = widgets::list_row(canvas, row, index, index == records.list.selected);
        let cells = Cells::of(row);
        let style = pen(NOTE, colour_of(stored, catalogue, &canvas.theme));
        canvas.text(Number::Date(stored.date), cells.date, style);
        match &stored.content {
            Content::Own(game) => draw_game(canvas, &cells, game, style),
            Content::Guest(guest) => draw_guest(canvas, &cells, guest, style),
            Content::Damaged => {
                canvas.text(RecordsText::Damaged, cells.mode, style);
                canvas.text(RecordsText::AskWhy, cells.result, style);
            }
        }
    }
}

fn draw_headings(canvas: &mut Canvas, mut row: Rect, filter: Filter) {
    row.cut_left(space::WIDE);
    let cells = Cells::of(row);
    let style = pen(TINY, canvas.theme.quiet).capitals();
    canvas.text(Column::Date, cells.date, style);
    if filter == Filter::Guests {
        canvas.text(Column::Source, cells.source, style);
        canvas.text(Column::Players, cells.players, style);
        canvas.text(Column::Rounds, cells.pace, style.right());
    } else {
        canvas.text(Column::Mode, cells.mode, style);
        canvas.text(Column::Result, cells.result, style);
        canvas.text(Column::Time, cells.time, style.right());
        canvas.text(Column::Pace, cells.pace, style.right());
    }
}

fn draw_game(canvas: &mut Canvas, cells: &Cells, game: &Summary, style: Pen) {
    canvas.text(game.category(), cells.mode, style);
    canvas.text(result_of(game), cells.result, style);
    canvas.text(Number::Seconds(game.ms), cells.time, style.right());
    let pace = Number::per_second(game.pieces, game.ms);
    canvas.text(pace, cells.pace, style.right());
}

fn draw_guest(canvas: &mut Canvas, cells: &Cells, guest: &Guest, style: Pen) {
    canvas.text(guest.source, cells.source, style);
    let names = canvas.excerpt(Names(&guest.players), cells.players.w, 1, style);
    canvas.lines(
        &names,
        &mut cells.players.middle_row(style.line_height()),
        style,
    );
    let rounds = Number::Count(guest.rounds as u64);
    canvas.text(rounds, cells.pace, style.right());
}

fn colour_of(stored: &Stored, catalogue: &Catalogue, theme: &Theme) -> Colour {
    match &stored.content {
        Content::Damaged => theme.danger,
        Content::Own(game) if game.result().is_none() => theme.quiet,
        Content::Own(game) if catalogue.best(game.category()) == Some(game) => theme.warning,
        Content::Own(_) | Content::Guest(_) => theme.text,
    }
}

fn result_of(game: &Summary) -> GameResult {
    let Some(measure) = game.category().measure() else {
        return GameResult::Pieces(game.pieces);
    };
    if game.is_unfinished() {
        return GameResult::Unfinished;
    }
    if let Some(round) = game.round {
        return GameResult::Match {
            won: round.won,
            lost: round.lost,
            against: match round.rival {
                Controller::Person => Player::Numbered(Seat::default().other().number()),
                bot => Player::of(bot),
            },
        };
    }
    match measure {
        Measure::Time if game.outcome == Outcome::Lost => GameResult::ToppedOut,
        Measure::Time | Measure::Endurance => GameResult::Reached(Number::Thousandths(game.ms)),
        _ => GameResult::Reached(Number::Count(game.score)),
    }
}
