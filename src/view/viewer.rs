//! The replay viewer: the wells, the timeline, and the coach's marks.

use super::canvas::{BODY, Canvas, LARGE, PAGE, SMALL, WIDE, Window, pen};
use super::chart::Chart;
use super::keycaps::{self, Hint};
use super::play::draw_seats;
use super::scene::{Rect, rect};
use super::table::Table;
use super::theme::Theme;
use super::{coach, words};
use crate::app::{Context, Target, Viewer};
use crate::coach::{Review, Verdict};
use crate::engine::{Button, Game, Lock, Ms};
use crate::store::{Action, Key};
use crate::text::Say;

const PAGE_HEIGHT: f32 = 600.0;
const PACE_BARS: usize = 56;

pub fn draw(viewer: &Viewer, context: &Context, window: Window) -> Canvas {
    let mode = viewer.timeline.header().mode;
    let theme = Theme::of_mode(mode, &context.settings);
    if let Some(retry) = &viewer.retry {
        let mut canvas = Canvas::new(window, PAGE, theme);
        coach::draw_retry(&mut canvas, retry, viewer, context);
        return canvas;
    }
    // Where it costs nothing, one well gets the wide page too, for a longer timeline.
    let is_wide =
        viewer.arena.games().len() > 1 || window.width / WIDE >= window.height / PAGE_HEIGHT;
    let width = if is_wide { WIDE } else { PAGE.0 };
    let mut canvas = Canvas::new(window, (width, PAGE_HEIGHT), theme);
    let tables = Table::all(&viewer.arena, mode, (width / 2.0, 44.0), context);
    let judged = viewer.verdict().zip(
        viewer
            .timeline
            .locks(crate::engine::Seat::First)
            .get(viewer.turn()),
    );
    for table in &tables {
        let table = Table {
            ghost: table.ghost && (judged.is_none() || viewer.playing),
            ..*table
        };
        table.draw(&mut canvas, &viewer.feedback, |canvas| {
            if let Some((verdict, lock)) =
                judged.filter(|_| table.seat == crate::engine::Seat::First && !viewer.playing)
            {
                coach::draw_verdict(canvas, table, verdict, lock);
            }
        });
    }
    if let [table] = &tables[..] {
        canvas.text(
            &words::mode_name(mode),
            (table.sides().0, 22.0),
            pen(LARGE, theme.accent).right(),
        );
    } else {
        let header = viewer.timeline.header();
        draw_seats(
            &mut canvas,
            &tables,
            header,
            crate::store::Rival::of(header).map_or([0, 0], |rival| rival.wins),
        );
    }

    let strip = rect(20.0, 454.0, canvas.page.w - 40.0, 20.0);
    draw_coach_line(&mut canvas, strip, viewer, context);
    draw_transport(&mut canvas, Rect { y: 477.0, ..strip }, viewer);
    draw_timeline(
        &mut canvas,
        Rect {
            y: 500.0,
            h: 50.0,
            ..strip
        },
        viewer,
    );
    keycaps::footer(&mut canvas, &hints(viewer, context));
    canvas
}

fn draw_coach_line(canvas: &mut Canvas, area: Rect, viewer: &Viewer, context: &Context) {
    let (theme, y) = (canvas.theme, area.centre().1);
    let Some(review) = &viewer.review else {
        return Hint::bound(context, &[Action::Review], "Ask the coach").draw(
            canvas,
            (area.x, y),
            area.w,
            theme.quiet,
        );
    };
    let used = canvas.text(
        &progress(review),
        (area.right(), y),
        pen(SMALL, theme.text).right(),
    );
    if let Some(verdict) = viewer.verdict() {
        let style = pen(BODY, theme.grade(verdict.grade)).within(area.w - used - 12.0);
        canvas.text(&sentence(verdict), (area.x, y), style);
    }
}

fn sentence(verdict: &Verdict) -> String {
    let grade = words::capitalised(&verdict.grade.english());
    match verdict.why {
        Some(why) => format!("{grade}: {}", why.english()),
        None => grade,
    }
}

fn progress(review: &Review) -> String {
    if !review.is_complete() {
        return format!(
            "Reviewing {} of {}",
            review.judged(),
            review.verdicts().len()
        );
    }
    let mistakes = review
        .verdicts()
        .iter()
        .flatten()
        .filter(|v| v.grade.is_mistake())
        .count();
    format!(
        "Accuracy {:.1} · {}",
        review.accuracy(),
        words::count(mistakes, "mistake")
    )
}

/// Whether it plays, how fast and where; and the buttons that are down.
fn draw_transport(canvas: &mut Canvas, area: Rect, viewer: &Viewer) {
    let (theme, y, pieces) = (
        canvas.theme,
        area.centre().1,
        viewer.timeline.locks(crate::engine::Seat::First).len(),
    );
    if viewer.playing {
        keycaps::arrow(canvas, (area.x + 4.0, y), (1.0, 0.0), theme.good);
    } else {
        [0.0, 5.0]
            .into_iter()
            .for_each(|x| canvas.fill(rect(area.x + x, y - 5.0, 3.0, 10.0), theme.text));
    }
    let speed = ["¼", "½", "1", "2", "4", "8"][viewer.speed];
    let (now, end) = (
        words::clock(viewer.ms(), 1),
        words::clock(viewer.timeline.now(), 1),
    );
    let place = format!(
        "{speed}×   {now} / {end}   piece {} / {pieces}",
        (viewer.turn() + 1).min(pieces)
    );
    canvas.text(
        &place,
        (area.x + 16.0, y),
        pen(SMALL, theme.quiet).within(area.w - 290.0),
    );
    draw_buttons(
        canvas,
        (area.right(), y),
        viewer.arena.game(crate::engine::Seat::First),
    );
}

fn draw_buttons(canvas: &mut Canvas, (mut right, y): (f32, f32), game: &Game) {
    use Button::*;
    let lamps: [(&[Button], &str, (f32, f32)); 8] = [
        (&[Left], "", (-1.0, 0.0)),
        (&[Soft, Down], "", (0.0, 1.0)),
        (&[Right], "", (1.0, 0.0)),
        (&[Ccw], "CCW", (0.0, 0.0)),
        (&[Cw], "CW", (0.0, 0.0)),
        (&[Flip], "180", (0.0, 0.0)),
        (&[Hold], "HOLD", (0.0, 0.0)),
        (&[Hard], "DROP", (0.0, 0.0)),
    ];
    for (buttons, label, direction) in lamps.into_iter().rev() {
        let is_down = buttons.iter().any(|&button| game.is_held(button));
        let theme = canvas.theme;
        let (face, ink) = if is_down {
            (theme.accent, theme.well)
        } else {
            (theme.panel, theme.quiet)
        };
        let width = (canvas.width(label, 11.0) + 10.0).max(20.0).ceil();
        let lamp = rect(right - width, y - 9.0, width, 18.0);
        canvas.plate(lamp, 3.0, face);
        match label {
            "" => keycaps::arrow(canvas, lamp.centre(), direction, ink),
            _ => _ = canvas.text(label, lamp.centre(), pen(11.0, ink).centred()),
        }
        right -= width + 3.0;
    }
}

/// Bars for the pace, and over them the coach's curve and a mark at each mistake.
fn draw_timeline(canvas: &mut Canvas, area: Rect, viewer: &Viewer) {
    let (theme, locks, length) = (
        canvas.theme,
        viewer.timeline.locks(crate::engine::Seat::First),
        viewer.timeline.now().max(1),
    );
    let along = |ms: Ms| ms as f32 / length as f32;
    canvas.fill(area, theme.panel);
    canvas.target(area, Target::Time(0));
    let inner = Rect {
        y: area.y + 19.0,
        h: area.h - 23.0,
        ..area.inset(4.0)
    };
    let pace = pace(locks, length);
    let fastest = pace.iter().copied().fold(0.0, f32::max);
    let bars = if viewer.review.is_some() {
        theme.raised
    } else {
        theme.line
    };
    Chart {
        area: inner,
        low: 0.0,
        high: fastest,
    }
    .bars(canvas, &pace, bars);
    canvas.fill(
        rect(
            inner.x + inner.w * along(viewer.ms()) - 1.0,
            inner.y - 2.0,
            2.0,
            inner.h + 6.0,
        ),
        theme.text,
    );

    if let Some(review) = &viewer.review {
        let judged = review
            .verdicts()
            .iter()
            .enumerate()
            .filter_map(|(turn, verdict)| {
                Some((
                    along(
                        viewer
                            .timeline
                            .start_of_turn(crate::engine::Seat::First, turn)
                            .ms,
                    ),
                    verdict.as_ref()?,
                ))
            });
        // A lost position is worth so little that it would flatten all the rest.
        let point = |(x, verdict): (f32, &Verdict)| (x, verdict.standing.clamp(-2000, 2000) as f32);
        let curve: Vec<(f32, f32)> = judged.clone().map(point).collect();
        let chart = Chart::fitting(inner, curve.iter().map(|point| point.1));
        chart.line(canvas, &curve, theme.quiet);
        for mistake in judged.filter(|(_, verdict)| verdict.grade.is_mistake()) {
            chart.dot(canvas, point(mistake), theme.grade(mistake.1.grade));
        }
    }
    let curve = if viewer.review.is_some() {
        "   Line: how good the position is   Marks: mistakes"
    } else {
        ""
    };
    let caption = format!("Bars: pace, up to {fastest:.1} pieces/s{curve}");
    canvas.text(
        &caption,
        (inner.x + 2.0, area.y + 8.0),
        pen(11.0, theme.quiet),
    );
}

/// Pieces a second around evenly spaced moments, over at least three seconds each.
fn pace(locks: &[Lock], length: Ms) -> Vec<f32> {
    let reach = (length / PACE_BARS as Ms / 2).max(1500);
    let before = |ms: Ms| locks.partition_point(|lock| lock.ms < ms);
    let around = |bar: Ms| {
        let middle = length * (2 * bar + 1) / (2 * PACE_BARS as Ms);
        let (from, to) = ((middle - reach).max(0), (middle + reach).min(length + 1));
        words::rate((before(to) - before(from)) as u32, to - from, 1000) as f32
    };
    (0..PACE_BARS as Ms).map(around).collect()
}

fn hints(viewer: &Viewer, context: &Context) -> Vec<Hint> {
    use Action::{Back, Faster, Forward, LastMistake, NextMistake, PlayPause, Slower, TakeOver};
    let bound = |actions: &[Action], label| Hint::bound(context, actions, label);
    let mut hints = Vec::new();
    if viewer.review.is_some() {
        hints.extend([
            bound(&[LastMistake, NextMistake], "Mistake"),
            bound(&[Action::Retry], "Retry"),
        ]);
    }
    hints.extend([
        bound(&[PlayPause], if viewer.playing { "Pause" } else { "Play" }),
        bound(&[Back, Forward], "Piece"),
        bound(&[Slower, Faster], "Speed"),
        bound(&[TakeOver], "Take over"),
        Hint::fixed(&[Key::ESCAPE], "Back"),
    ]);
    hints
}
