//! A position from a review, being tried again.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::hints::{self, Hint};
use super::layout::space;
use super::pen::{Align, SMALL, pen};
use super::table::{Table, WELL};
use super::verdict::Judged;
use super::well::Threat;
use super::widgets::{FIGURE, Figure};
use super::{figures, walk};
use crate::app::{Retry, Viewer};
use crate::coach::{Remark, Verdict};
use crate::settings::{Action, Bindings, Key, Settings};
use crate::text::{ReviewText, Verb};

/// The height of a grade with its reason.
const GRADE: f32 = 110.0;

/// The position before a mistake; and once the piece is placed, the grade.
pub fn draw(canvas: &mut Canvas, retry: &Retry, viewer: &Viewer, settings: &Settings) {
    let band = canvas.page.middle_row(WELL.h);
    let timeline = &retry.live.session.timeline;
    let tables = Table::all(timeline.arena(), timeline.header(), band, settings);
    let mut table = Table::at(&tables, timeline.header().main_seat());
    if retry.is_placed() {
        table.game = &retry.before;
    }
    table.draw_title(canvas, ReviewText::TryAgain);
    table.draw_rule_set(canvas);
    figures::draw_streak(canvas, table);
    if let Some(line) = viewer.walk() {
        walk::draw(canvas, table, line);
        let style = pen(SMALL, canvas.theme.good);
        canvas.paragraph(walk::caption(line), &mut table.under_previews(), style);
        hints::footer(canvas, &walk::keys(settings.bindings()));
        return;
    }
    table.well.draw_board(canvas, table.game.board());
    table.draw_hold_and_previews(canvas);
    table.well.draw_meter(canvas, threats(retry));
    if !retry.is_placed() {
        table.draw_piece(canvas);
    } else if let Some(lock) = retry.lock() {
        // It shows at once, and the coach's marks go over it when they come.
        table
            .well
            .outline(canvas, lock.piece.cells(), canvas.theme.text);
    }

    let mut column = table.left.bottom_part(2.0 * GRADE);
    let first = column.cut_top(GRADE);
    if let Some(verdict) = viewer.verdict() {
        draw_grade(canvas, first, ReviewText::InTheGame, verdict);
    }
    if let Some(verdict) = &retry.verdict
        && let Some(lock) = retry.lock()
    {
        draw_grade(canvas, column, ReviewText::ThisTime, verdict);
        Judged { verdict, lock }.draw(canvas, table, settings.bindings());
    }
    hints::footer(canvas, &keys(retry, settings.bindings()));
}

fn threats(retry: &Retry) -> [Threat; 2] {
    let ready = Threat {
        lines: retry.turn.situation.ready,
        is_ready: true,
    };
    let waiting = Threat {
        lines: retry.turn.situation.incoming - retry.turn.situation.ready,
        is_ready: false,
    };
    [ready, waiting]
}

fn draw_grade(canvas: &mut Canvas, mut area: Rect, label: ReviewText, verdict: &Verdict) {
    let grade = Figure {
        label,
        value: ReviewText::Grade(verdict.grade),
        colour: canvas.theme.grade(verdict.grade),
    };
    grade.draw(canvas, area.cut_top(FIGURE + space::TIGHT), Align::Right);
    let style = pen(SMALL, canvas.theme.text).right();
    if let Some(remark) = Remark::on(verdict) {
        canvas.paragraph(remark, &mut area, style);
    }
}

fn keys(retry: &Retry, bindings: &Bindings) -> Vec<Hint> {
    let mut keys = if retry.is_placed() {
        vec![
            Hint::bound(bindings, &[Action::Retry], Verb::AnotherTry),
            Hint::bound(bindings, &[Action::BetterLine], Verb::BetterLine),
            Hint::bound(bindings, &[Action::NextMistake], Verb::NextMistake),
        ]
    } else {
        hints::for_piece(retry.live.session.game().rules(), bindings)
    };
    keys.push(Hint::fixed(&[Key::ESCAPE], Verb::BackToReview));
    keys
}
