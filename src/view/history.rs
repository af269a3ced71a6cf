//! The records screen: bests or a chart of progress, over the list of games.

use super::canvas::{Canvas, PAGE, Window};
use super::colour::Colour;
use super::geometry::Rect;
use super::hints::{self, Hint};
use super::layout::space;
use super::pen::{BODY, NOTE, Pen, SMALL, TINY, pen};
use super::progress;
use super::theme::Theme;
use super::widgets::{self, Scroll};
use crate::app::History;
use crate::engine::Mode;
use crate::settings::{Key, Settings};
use crate::store::{Library, Measure, Outcome, Stored, Summary};
use crate::text::{Column, GameResult, Number, Player, RecordsText, Verb};

const OVERVIEW: f32 = 116.0;
const HEADINGS: f32 = 24.0;
const ROW: f32 = 27.0;

// The widths of the columns. The result has what is left.
const DATE: f32 = 130.0;
const MODE: f32 = 90.0;
const TIME: f32 = 70.0;
const PACE: f32 = 68.0;

/// A row of the list, split into its columns.
struct Cells {
    date: Rect,
    mode: Rect,
    result: Rect,
    time: Rect,
    pace: Rect,
}

impl Cells {
    fn of(mut row: Rect) -> Cells {
        row.cut_right(space::SNUG);
        Cells {
            date: row.cut_left(DATE).left_part(DATE - space::SNUG),
            mode: row.cut_left(MODE),
            pace: row.cut_right(PACE),
            time: row.cut_right(TIME),
            result: row,
        }
    }
}

pub fn draw<'a>(
    window: Window<'a>,
    history: &History,
    settings: &Settings,
    library: &Library,
) -> Canvas<'a> {
    let theme = Theme::chosen(settings);
    let mut canvas = Canvas::new(window, PAGE, theme);
    let sheet = widgets::sheet(&mut canvas, RecordsText::Title);
    let games = library.newest_first(history.mode()).count();
    let count = RecordsText::Games {
        count: games,
        is_reading: library.is_scanning(),
    };
    canvas.text(count, sheet.title, pen(SMALL, theme.quiet).right());

    let mut tabs = vec![RecordsText::AllModes];
    tabs.extend(Mode::ALL.map(RecordsText::Mode));
    widgets::tabs(&mut canvas, sheet.tabs, &tabs, history.tab, NOTE);

    let mut body = sheet.body;
    progress::draw(&mut canvas, body.cut_top(OVERVIEW), library, history.mode());
    body.cut_top(space::SNUG);
    if games == 0 {
        canvas.text(RecordsText::NoGames, body, pen(BODY, theme.quiet).centred());
    } else {
        draw_list(&mut canvas, body, history, library, games);
    }

    let selected = library.newest_first(history.mode()).nth(history.selected);
    hints::footer(&mut canvas, &keys(selected));
    canvas
}

fn draw_list(
    canvas: &mut Canvas,
    mut area: Rect,
    history: &History,
    library: &Library,
    all: usize,
) {
    let headings = area.cut_top(HEADINGS);
    let mut list = area.top_part(ROW * History::SHOWN as f32);
    let scroll = Scroll {
        first: history.first,
        shown: History::SHOWN,
        all,
    };
    widgets::scrollbar(canvas, &mut list, scroll);
    draw_headings(canvas, headings.left_part(list.w));

    let games = library.newest_first(history.mode()).enumerate();
    let shown = games.skip(history.first).take(History::SHOWN);
    for ((index, stored), row) in shown.zip(list.rows(ROW)) {
        let row = widgets::list_row(canvas, row, index, index == history.selected);
        let style = pen(NOTE, colour_of(stored, library, canvas.theme));
        draw_game(canvas, Cells::of(row), stored, style);
    }
}

fn draw_headings(canvas: &mut Canvas, mut row: Rect) {
    row.cut_left(space::WIDE);
    let cells = Cells::of(row);
    let style = pen(TINY, canvas.theme.quiet).capitals();
    canvas.text(Column::Date, cells.date, style);
    canvas.text(Column::Mode, cells.mode, style);
    canvas.text(Column::Result, cells.result, style);
    canvas.text(Column::Time, cells.time, style.right());
    canvas.text(Column::Pace, cells.pace, style.right());
}

fn draw_game(canvas: &mut Canvas, cells: Cells, stored: &Stored, style: Pen) {
    canvas.text(Number::Date(stored.date), cells.date, style);
    let Ok(game) = &stored.game else {
        canvas.text(RecordsText::Damaged, cells.mode, style);
        canvas.text(RecordsText::AskWhy, cells.result, style);
        return;
    };
    canvas.text(game.mode, cells.mode, style);
    canvas.text(result_of(game), cells.result, style);
    canvas.text(Number::Seconds(game.ms), cells.time, style.right());
    let pace = Number::per_second(game.pieces, game.ms);
    canvas.text(pace, cells.pace, style.right());
}

fn colour_of(stored: &Stored, library: &Library, theme: &Theme) -> Colour {
    match &stored.game {
        Err(_) => theme.danger,
        Ok(game) if game.result().is_none() => theme.quiet,
        Ok(game) if library.best(game.mode) == Some(game) => theme.warning,
        Ok(_) => theme.text,
    }
}

fn result_of(game: &Summary) -> GameResult {
    let Some(measure) = game.mode.row().record else {
        return GameResult::Pieces(game.pieces);
    };
    if game.is_unfinished() {
        return GameResult::Unfinished;
    }
    if let Some(rival) = &game.rival {
        return GameResult::Match {
            wins: rival.wins,
            against: Player::of_level(rival.level),
        };
    }
    match measure {
        Measure::Time if game.outcome == Outcome::Lost => GameResult::ToppedOut,
        Measure::Time => GameResult::Reached(Number::Thousandths(game.ms)),
        _ => GameResult::Reached(Number::Count(game.score)),
    }
}

fn keys(selected: Option<&Stored>) -> Vec<Hint> {
    let mut keys = vec![Hint::fixed(&[Key::LEFT, Key::RIGHT], Verb::Mode)];
    if let Some(stored) = selected {
        keys.push(Hint::fixed(&[Key::UP, Key::DOWN], Verb::Game));
        keys.push(Hint::fixed(&[Key::ENTER], Verb::Watch));
        if stored.game.as_ref().is_ok_and(Summary::is_unfinished) {
            keys.push(Hint::fixed(&[Key::TAB], Verb::Continue));
        }
    }
    keys.push(Hint::fixed(&[Key::ESCAPE], Verb::Back));
    keys
}
