//! The panel at the top of the records: every mode's best, or one mode's progress.

use super::canvas::Canvas;
use super::chart::{Chart, Sample};
use super::geometry::Rect;
use super::layout::space;
use super::pen::{Align, BODY, TINY, pen};
use super::widgets::{CORNER, FIGURE, Figure};
use crate::engine::Mode;
use crate::store::{Library, Summary};
use crate::text::{Label, Number, RecordsText};

const BESTS_ACROSS: usize = 4;
const FIGURE_WIDTH: f32 = 136.0;
/// The width of the numbers on the chart's scale.
const SCALE: f32 = 60.0;
/// Up to this many results each get a dot. Beyond it only the records do.
const MOST_DOTS: usize = 60;

pub fn draw(canvas: &mut Canvas, panel: Rect, library: &Library, mode: Option<Mode>) {
    canvas.plate(panel, CORNER, canvas.theme.panel);
    let inside = panel.inset_x(space::WIDE).inset_y(space::SNUG);
    match mode {
        None => draw_bests(canvas, inside, library),
        Some(mode) => draw_progress(canvas, inside, library, mode),
    }
}

/// The places for figures, in two rows.
fn places(area: Rect, across: usize) -> impl Iterator<Item = Rect> {
    let cells = area.grid(across, area.h / 2.0);
    cells.map(|cell| cell.middle_row(FIGURE).inset_x(space::TIGHT))
}

fn draw_bests(canvas: &mut Canvas, area: Rect, library: &Library) {
    let has_record = |&mode: &Mode| mode.row().record.is_some();
    let modes = Mode::ALL.into_iter().filter(has_record);
    for (mode, place) in modes.zip(places(area, BESTS_ACROSS)) {
        let best = library.best(mode).and_then(Summary::result);
        let figure = Figure {
            label: mode,
            value: best.map_or(Number::Missing, |best| Number::result(mode, best)),
            colour: canvas.theme.ink(best.is_some()),
        };
        figure.draw(canvas, place, Align::Left);
    }
}

fn draw_progress(canvas: &mut Canvas, mut area: Rect, library: &Library, mode: Mode) {
    let theme = canvas.theme;
    let oldest_first = library.newest_first(Some(mode)).rev();
    let games = oldest_first.filter_map(|stored| stored.game.as_ref().ok());
    let merits: Vec<i64> = games.filter_map(Summary::merit).collect();
    let Some(&latest) = merits.last() else {
        let why = if mode.rules().tools {
            RecordsText::NoRecords
        } else {
            RecordsText::NoChartYet
        };
        canvas.text(why, area, pen(BODY, theme.quiet).centred());
        return;
    };
    let best = merits.iter().copied().fold(latest, i64::max);
    let worst = merits.iter().copied().fold(latest, i64::min);
    let result = |merit: i64| Number::result(mode, merit.abs());

    let figures = [
        Figure {
            label: Label::Best,
            value: result(best),
            colour: theme.warning,
        },
        Figure {
            label: Label::Latest,
            value: result(latest),
            colour: theme.text,
        },
    ];
    for (figure, place) in figures.iter().zip(places(area.cut_left(FIGURE_WIDTH), 1)) {
        figure.draw(canvas, place, Align::Left);
    }

    canvas.fill(area, theme.well);
    let scale = area.cut_left(SCALE + space::TIGHT).right_part(SCALE);
    let style = pen(TINY, theme.quiet).right();
    canvas.text(result(best), scale.top_part(space::MARGIN), style);
    canvas.text(result(worst), scale.bottom_part(space::MARGIN), style);
    draw_chart(canvas, area.inset(space::USUAL), &merits);
}

/// Every result in the order played. Up is better, whatever the measure.
fn draw_chart(canvas: &mut Canvas, plot: Rect, merits: &[i64]) {
    let theme = canvas.theme;
    let sample = |(index, &merit): (usize, &i64)| Sample {
        along: (index as f32 + 0.5) / merits.len() as f32,
        value: merit as f32,
    };
    let samples: Vec<Sample> = merits.iter().enumerate().map(sample).collect();
    let chart = Chart::fitting(plot, &samples);
    chart.line(canvas, &samples, theme.line);

    let mut record = f32::MIN;
    for &sample in &samples {
        if sample.value > record {
            record = sample.value;
            chart.dot(canvas, sample, theme.warning);
        } else if samples.len() <= MOST_DOTS {
            chart.dot(canvas, sample, theme.quiet);
        }
    }
}
