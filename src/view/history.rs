//! The records screen: bests or a chart of progress, over the list of games.

use super::canvas::{BODY, Canvas, PAGE, SMALL, TITLE, Window, pen};
use super::chart::Chart;
use super::keycaps::{self, Hint};
use super::scene::{Rect, rect};
use super::theme::Theme;
use super::{widgets, words};
use crate::app::{Context, History};
use crate::engine::Mode;
use crate::store::{Key, Library, Measure, Outcome, Stored, Summary};

const OVERVIEW: Rect = rect(24.0, 102.0, 552.0, 116.0);
const LIST_TOP: f32 = 250.0;
const ROW: f32 = 27.0;
/// Where each column starts. The last two are aligned on their right.
const COLUMNS: [f32; 5] = [38.0, 170.0, 260.0, 490.0, 558.0];

pub fn draw(history: &History, context: &Context, window: Window) -> Canvas {
    let (theme, library) = (Theme::chosen(&context.settings), &context.library);
    let mut canvas = Canvas::new(window, PAGE, theme);
    let games = library.newest_first(history.mode()).count();
    canvas.text("Records", (24.0, 34.0), pen(TITLE, theme.accent));
    let count = words::count(games, "game");
    let count = if library.is_scanning() {
        format!("Reading… {count}")
    } else {
        count
    };
    canvas.text(&count, (576.0, 38.0), pen(SMALL, theme.quiet).right());
    let names: Vec<String> = ["All".to_owned()]
        .into_iter()
        .chain(Mode::ALL.map(words::mode_name))
        .collect();
    widgets::tabs(
        &mut canvas,
        rect(24.0, 60.0, 552.0, 30.0),
        &names,
        history.tab,
        SMALL + 1.0,
    );

    canvas.plate(OVERVIEW, 10.0, theme.panel);
    match history.mode() {
        None => draw_bests(&mut canvas, library),
        Some(mode) => draw_progress(&mut canvas, library, mode),
    }
    draw_list(&mut canvas, history, library, games);

    let mut hints = vec![Hint::fixed(&[Key::LEFT, Key::RIGHT], "Mode")];
    if let Some(stored) = history.stored(context) {
        hints.extend([
            Hint::fixed(&[Key::UP, Key::DOWN], "Game"),
            Hint::fixed(&[Key::ENTER], "Watch"),
        ]);
        let can_continue = stored.game.as_ref().is_ok_and(Summary::is_unfinished);
        hints.extend(can_continue.then(|| Hint::fixed(&[Key::TAB], "Continue")));
    }
    hints.push(Hint::fixed(&[Key::ESCAPE], "Back"));
    keycaps::footer(&mut canvas, &hints);
    canvas
}

fn draw_bests(canvas: &mut Canvas, library: &Library) {
    let modes = Mode::ALL
        .into_iter()
        .filter(|&mode| Measure::of(mode).is_some());
    for (index, mode) in modes.enumerate() {
        let best = library
            .best(mode)
            .and_then(Summary::result)
            .map(|best| words::result(mode, best));
        let value = best.as_deref().map_or(("–", canvas.theme.quiet), |best| {
            (best, canvas.theme.text)
        });
        let place = (
            OVERVIEW.x + 20.0 + 132.0 * (index % 4) as f32,
            OVERVIEW.y + 21.0 + 52.0 * (index / 4) as f32,
        );
        widgets::figure(canvas, place, mode.name(), value, |pen| pen.within(122.0));
    }
}

/// Every result in the order played. Up is better, whatever the measure.
fn draw_progress(canvas: &mut Canvas, library: &Library, mode: Mode) {
    let (theme, oldest_first) = (canvas.theme, library.newest_first(Some(mode)).rev());
    let merits: Vec<i64> = oldest_first
        .filter_map(|stored| stored.game.as_ref().ok()?.merit())
        .collect();
    let Some(&best) = merits.iter().max() else {
        let why = if mode.rules().tools {
            "Practice sets no records."
        } else {
            "Finish a game to start this chart."
        };
        canvas.text(why, OVERVIEW.centre(), pen(BODY, theme.quiet).centred());
        return;
    };
    for (row, (label, merit)) in [("Best", best), ("Latest", merits[merits.len() - 1])]
        .into_iter()
        .enumerate()
    {
        let value = (
            &*words::result(mode, merit.abs()),
            if row == 0 { theme.warning } else { theme.text },
        );
        let place = (OVERVIEW.x + 20.0, OVERVIEW.y + 21.0 + 52.0 * row as f32);
        widgets::figure(canvas, place, label, value, |pen| pen.within(122.0));
    }
    let along = |index: usize| (index as f32 + 0.5) / merits.len() as f32;
    let points: Vec<(f32, f32)> = merits
        .iter()
        .enumerate()
        .map(|(i, &m)| (along(i), m as f32))
        .collect();
    let area = rect(
        OVERVIEW.x + 156.0,
        OVERVIEW.y + 10.0,
        OVERVIEW.w - 170.0,
        OVERVIEW.h - 20.0,
    );
    canvas.fill(area, theme.well);
    let worst = merits.iter().min().map_or(0, |worst| worst.abs());
    let scale = pen(11.0, theme.quiet).right().within(60.0);
    canvas.text(
        &words::result(mode, best.abs()),
        (area.x + 64.0, area.y + 10.0),
        scale,
    );
    canvas.text(
        &words::result(mode, worst),
        (area.x + 64.0, area.bottom() - 10.0),
        scale,
    );
    let plot = Rect {
        x: area.x + 62.0,
        w: area.w - 62.0,
        ..area
    };
    let chart = Chart::fitting(plot.inset(10.0), points.iter().map(|point| point.1));
    chart.line(canvas, &points, theme.line);
    let mut record = f32::MIN;
    for &point in &points {
        if point.1 > record || points.len() <= 60 {
            chart.dot(
                canvas,
                point,
                if point.1 > record {
                    theme.warning
                } else {
                    theme.quiet
                },
            );
        }
        record = record.max(point.1);
    }
}

fn draw_list(canvas: &mut Canvas, history: &History, library: &Library, games: usize) {
    let theme = canvas.theme;
    if games == 0 {
        canvas.text(
            "No games yet. Each one that you play is kept here.",
            (300.0, 340.0),
            pen(BODY, theme.quiet).centred(),
        );
        return;
    }
    let cells = |canvas: &mut Canvas, y: f32, texts: [String; 5], size: f32, colour| {
        for (column, text) in texts.iter().enumerate() {
            let style = pen(size, colour).within([124.0, 84.0, 150.0, 72.0, 60.0][column]);
            canvas.text(
                text,
                (COLUMNS[column], y),
                if column < 3 { style } else { style.right() },
            );
        }
    };
    cells(
        canvas,
        LIST_TOP - 13.0,
        ["DATE", "MODE", "RESULT", "TIME", "PIECES/S"].map(String::from),
        11.0,
        theme.quiet,
    );
    let shown = library
        .newest_first(history.mode())
        .enumerate()
        .skip(history.first)
        .take(History::SHOWN);
    for (index, stored) in shown {
        let row = rect(
            24.0,
            LIST_TOP + ROW * (index - history.first) as f32,
            544.0,
            ROW,
        );
        widgets::list_row(canvas, row, index, index == history.selected);
        let colour = match &stored.game {
            Err(_) => theme.danger,
            Ok(game) if game.result().is_none() => theme.quiet,
            Ok(game) if library.best(game.mode) == Some(game) => theme.warning,
            Ok(_) => theme.text,
        };
        cells(
            canvas,
            row.centre().1,
            describe(stored),
            SMALL + 1.0,
            colour,
        );
    }
    widgets::scrollbar(
        canvas,
        rect(572.0, LIST_TOP, 4.0, ROW * History::SHOWN as f32),
        history.first,
        History::SHOWN,
        games,
    );
}

fn describe(stored: &Stored) -> [String; 5] {
    let date = words::date(stored.date);
    let Ok(game) = &stored.game else {
        return [
            date,
            "Damaged".into(),
            "Enter says why".into(),
            String::new(),
            String::new(),
        ];
    };
    let result = match (Measure::of(game.mode), game.outcome, &game.rival) {
        (None, ..) => words::count(game.pieces as usize, "piece"),
        (_, Outcome::Unfinished, _) => "Unfinished".to_owned(),
        (_, _, Some(rival)) => {
            format!(
                "{}–{} against {}",
                rival.wins[0],
                rival.wins[1],
                words::opponent(rival.level)
            )
        }
        (Some(Measure::Time), Outcome::Lost, _) => "Topped out".to_owned(),
        (Some(Measure::Time), ..) => words::clock(game.ms, 3),
        _ => words::thousands(game.score),
    };
    [
        date,
        words::mode_name(game.mode),
        result,
        words::clock(game.ms, 0),
        words::pieces_a_second(game.pieces, game.ms),
    ]
}
