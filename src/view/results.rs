//! How a game went: the head of the dialog at its end.

use super::canvas::Canvas;
use super::geometry::{Rect, Size, size};
use super::layout::space;
use super::pen::{Align, HUGE, SMALL, TITLE, pen};
use super::widgets::Figure;
use crate::app::{Play, Results};
use crate::engine::{Game, Goal, Mode, Status};
use crate::store::{Measure, Outcome, Summary};
use crate::text::{Cause, Ending, Headline, Label, Number, RecordText};

const ENDING_ROW: f32 = 36.0;
const LINE_ROW: f32 = 22.0;
const HEADLINE_ROW: f32 = 54.0;
const FIGURE_ROW: f32 = 48.0;
const FIGURES_ACROSS: usize = 3;

/// The room that the results take.
pub const SIZE: Size = size(
    348.0,
    ENDING_ROW + LINE_ROW + HEADLINE_ROW + LINE_ROW + space::USUAL + 2.0 * FIGURE_ROW,
);

pub fn draw(canvas: &mut Canvas, mut area: Rect, results: &Results, play: &Play) {
    let theme = canvas.theme;
    let summary = &results.summary;

    let is_lost = summary.outcome == Outcome::Lost;
    let style = pen(TITLE, if is_lost { theme.text } else { theme.accent }).centred();
    canvas.text(ending(summary, play), area.cut_top(ENDING_ROW), style);

    let style = pen(SMALL, theme.quiet).centred();
    canvas.text(cause(play), area.cut_top(LINE_ROW), style);

    let style = pen(HUGE, theme.text).centred();
    canvas.text(headline(summary, play), area.cut_top(HEADLINE_ROW), style);

    let row = area.cut_top(LINE_ROW);
    if let Some(record) = record(results) {
        let is_new = results.is_record();
        let style = pen(SMALL, if is_new { theme.warning } else { theme.quiet });
        canvas.text(record, row, style.centred());
    }

    area.cut_top(space::USUAL);
    draw_figures(canvas, area, play.session.game(), summary.mode);
}

fn draw_figures(canvas: &mut Canvas, area: Rect, game: &Game, mode: Mode) {
    let stats = game.stats();
    let ms = game.ms();
    let output = if mode.row().is_core {
        (Label::LinesAMinute, Number::per_minute(stats.lines, ms))
    } else {
        (Label::AttackAMinute, Number::per_minute(stats.attack, ms))
    };
    let figures = [
        (Label::Time, Number::Tenths(ms)),
        (Label::Lines, Number::count(stats.lines)),
        (Label::Pieces, Number::count(stats.pieces)),
        (Label::PiecesASecond, Number::per_second(stats.pieces, ms)),
        output,
        (Label::FinesseFaults, Number::count(stats.faults)),
    ];
    let places = area.grid(FIGURES_ACROSS, FIGURE_ROW);
    for ((label, value), place) in figures.into_iter().zip(places) {
        let colour = canvas.theme.text;
        let figure = Figure {
            label,
            value,
            colour,
        };
        figure.draw(canvas, place.inset_x(space::HAIR), Align::Centre);
    }
}

fn ending(summary: &Summary, play: &Play) -> Ending {
    let game = play.session.game();
    let goes_on = summary.can_continue();
    let own = play.session.timeline.header().main_seat();
    match play.session.timeline.arena().winner() {
        Some(winner) if winner == own && goes_on => Ending::RoundWon,
        Some(winner) if winner == own => Ending::MatchWon,
        Some(_) if goes_on => Ending::RoundLost,
        Some(_) => Ending::MatchLost,
        None if game.rules().goal == Goal::Outlast => Ending::Draw,
        None if game.status() == Status::Finished => Ending::Finished,
        None => Ending::GameOver,
    }
}

fn cause(play: &Play) -> Cause<'_> {
    let game = play.session.game();
    if let Some(forfeit) = &play.session.forfeit {
        return Cause::BotGaveUp(forfeit);
    }
    match game.status() {
        Status::Lost(loss) => Cause::Lost(loss),
        _ => Cause::Reached(game.rules().goal),
    }
}

fn headline(summary: &Summary, play: &Play) -> Headline {
    match (summary.mode.row().record, play.session.game().rows_left()) {
        (Some(Measure::Level), _) => {
            Headline::Rounds(play.session.timeline.score().unwrap_or_default().into())
        }
        (Some(Measure::Time), Some(left @ 1..)) => Headline::RowsToGo(left),
        (Some(Measure::Time), _) => Headline::Result(Number::Thousandths(summary.ms)),
        _ => Headline::Result(Number::Count(summary.score)),
    }
}

fn record(results: &Results) -> Option<RecordText> {
    let summary = &results.summary;
    let earlier = results.earlier_best.as_ref().and_then(Summary::result);
    let earlier = earlier.map(|result| Number::result(summary.mode, result));
    if results.is_record() {
        Some(earlier.map_or(RecordText::First, RecordText::Beaten))
    } else if summary.ranked {
        earlier.map(RecordText::Stands)
    } else if summary.rival.is_some() {
        Some(RecordText::UnrankedMatch)
    } else {
        Some(RecordText::Unranked)
    }
}
