//! The panel at the top of the records: every mode's best, or one mode's progress.

use super::canvas::Canvas;
use super::chart::{Chart, Sample};
use super::geometry::Rect;
use super::layout::space;
use super::pen::{Align, BODY, TINY, pen};
use super::widgets::{FIGURE, Figure};
use crate::engine::{Mode, RuleSetName};
use crate::store::{Catalogue, Category, Summary};
use crate::text::{Label, Number, RecordsText};

const BESTS_ACROSS: usize = 4;
const FIGURE_WIDTH: f32 = 136.0;
/// The width of the numbers on the chart's scale.
const SCALE: f32 = 60.0;
/// Up to this many results each get a dot. Beyond it only the records do.
const MOST_DOTS: usize = 60;

/// The places for figures, in two rows.
fn places(area: Rect, across: usize) -> impl Iterator<Item = Rect> {
    let cells = area.grid(across, area.h / 2.0);
    cells.map(|cell| cell.middle_row(FIGURE).inset_x(space::TIGHT))
}

/// Everything that keeps a record.
fn categories() -> Vec<Category> {
    let mut categories = Vec::new();
    for mode in Mode::ALL {
        if mode.row().record.is_some() {
            categories.extend(RuleSetName::ALL.map(|rules| Category::with(mode, rules, None)));
        }
    }
    categories.dedup();
    categories
}

pub fn draw_bests(canvas: &mut Canvas, area: Rect, catalogue: &Catalogue) {
    for (category, place) in categories().into_iter().zip(places(area, BESTS_ACROSS)) {
        let best = catalogue.best(category).and_then(Summary::result);
        let figure = Figure {
            label: category,
            value: best.map_or(Number::Missing, |best| Number::result(category, best)),
            colour: canvas.theme.ink(best.is_some()),
        };
        figure.draw(canvas, place, Align::Left);
    }
}

pub fn draw_progress(
    canvas: &mut Canvas,
    mut area: Rect,
    catalogue: &Catalogue,
    category: Category,
) {
    let theme = canvas.theme;
    let mode = category.mode;
    let oldest_first = catalogue.summaries(category).rev();
    let merits: Vec<i64> = oldest_first.filter_map(Summary::merit).collect();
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
    let result = |merit: i64| Number::result(category, merit.abs());

    let figures = [
        Figure {
            label: match category.rules {
                RuleSetName::Standard => Label::Best,
                RuleSetName::League => Label::LeagueBest,
            },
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
