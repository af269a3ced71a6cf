//! The viewer's timeline: bars for the pace, and over them the coach's curve and its marks.

use super::canvas::Canvas;
use super::chart::{Chart, Sample};
use super::geometry::Rect;
use super::layout::space;
use super::pen::{TINY, pen};
use crate::app::{Playhead, Target};
use crate::coach::Review;
use crate::engine::{Lock, Ms, Seat};
use crate::replay::Timeline;
use crate::text::ViewerText;

const BARS: Ms = 56;
/// A bar counts the pieces at least this far on each side of its moment.
const LEAST_REACH_MS: Ms = 1500;
const SECOND_MS: Ms = 1000;
/// A lost position is worth so little that, unbounded, it would flatten the rest of the curve.
const STANDING_LIMIT: i32 = 2000;

const CAPTION: f32 = 16.0;
/// With less room than this the timeline is left out.
const LEAST_HEIGHT: f32 = 20.0;
const CURSOR: f32 = 2.0;

pub fn draw(canvas: &mut Canvas, area: Rect, playhead: &Playhead, review: Option<&Review>) {
    if area.h < LEAST_HEIGHT {
        return;
    }
    let theme = canvas.theme;
    let timeline = &playhead.timeline;
    let seat = playhead.seat;
    let is_reviewed = review.is_some();
    let pace = pace(timeline.locks(seat), length(timeline));
    let fastest = pace.iter().copied().fold(0.0, f32::max);

    canvas.fill(area, theme.panel);
    canvas.target(area, Target::Time(0));
    let mut plot = area.inset_x(space::TIGHT);
    if area.h >= CAPTION + LEAST_HEIGHT {
        let caption = ViewerText::Caption {
            fastest,
            is_reviewed,
        };
        canvas.text(caption, plot.cut_top(CAPTION), pen(TINY, theme.quiet));
    }
    let plot = plot.inset_y(space::TIGHT);

    let bars = Chart {
        area: plot,
        low: 0.0,
        high: fastest,
    };
    let colour = if is_reviewed {
        theme.raised
    } else {
        theme.line
    };
    bars.bars(canvas, &pace, colour);

    let past = plot.left_part(plot.w * along(timeline, playhead.ms()));
    let cursor = past.right_part(0.0).middle_column(CURSOR);
    canvas.fill(cursor.inset_y(-space::TIGHT), theme.text);

    if let Some(review) = review {
        draw_review(canvas, plot, review, timeline, seat);
    }
}

fn draw_review(canvas: &mut Canvas, plot: Rect, review: &Review, timeline: &Timeline, seat: Seat) {
    let mut curve = Vec::new();
    let mut mistakes = Vec::new();
    for (turn, verdict) in review.verdicts().iter().enumerate() {
        let Some(verdict) = verdict else { continue };
        let sample = Sample {
            along: along(timeline, timeline.start_of_turn(seat, turn).ms),
            value: verdict.standing.clamp(-STANDING_LIMIT, STANDING_LIMIT) as f32,
        };
        curve.push(sample);
        if verdict.grade.is_mistake() {
            mistakes.push((sample, verdict.grade));
        }
    }
    let chart = Chart::fitting(plot, &curve);
    chart.line(canvas, &curve, canvas.theme.quiet);
    for (sample, grade) in mistakes {
        chart.dot(canvas, sample, canvas.theme.grade(grade));
    }
}

fn length(timeline: &Timeline) -> Ms {
    timeline.now().max(1)
}

/// How far through the game a moment is, from 0 to 1.
fn along(timeline: &Timeline, ms: Ms) -> f32 {
    ms as f32 / length(timeline) as f32
}

/// Pieces a second around evenly spaced moments.
fn pace(locks: &[Lock], length: Ms) -> Vec<f32> {
    let reach = (length / BARS / 2).max(LEAST_REACH_MS);
    let locks_before = |ms: Ms| locks.partition_point(|lock| lock.ms < ms);
    let around = |bar: Ms| {
        let middle = length * (2 * bar + 1) / (2 * BARS);
        let from = (middle - reach).max(0);
        let to = (middle + reach).min(length + 1);
        let seconds = (to - from).max(SECOND_MS) as f32 / SECOND_MS as f32;
        (locks_before(to) - locks_before(from)) as f32 / seconds
    };
    (0..BARS).map(around).collect()
}
