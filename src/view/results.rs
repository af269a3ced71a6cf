//! How a game went: the head of the dialog at its end.

use super::canvas::Canvas;
use super::geometry::{Rect, Size, size};
use super::layout::space;
use super::pen::{Align, HUGE, LABEL, SMALL, TITLE, pen};
use super::people;
use super::widgets::Figure;
use crate::app::{Results, Standing};
use crate::engine::{Game, Goal, Measure, Mode, RuleSetName, Status};
use crate::play::Session;
use crate::store::{Outcome, Round, Summary, has_usual_start};
use crate::text::{Cause, Ending, Headline, Label, Number, PeopleText, RecordText};

const ENDING_ROW: f32 = 36.0;
/// The room that a long ending leaves for the name of the rules.
const BESIDE_ENDING: f32 = 56.0;
const LINE_ROW: f32 = 22.0;
const HEADLINE_ROW: f32 = 54.0;
const FIGURE_ROW: f32 = 48.0;
const FIGURES_ACROSS: usize = 3;

/// The room that the results take.
pub const SIZE: Size = size(
    348.0,
    ENDING_ROW + LINE_ROW + HEADLINE_ROW + LINE_ROW + space::USUAL + 2.0 * FIGURE_ROW,
);

pub fn draw(canvas: &mut Canvas, mut area: Rect, results: &Results, session: &Session) {
    let theme = canvas.theme;
    let summary = &results.summary;

    if summary.rules != RuleSetName::Standard {
        let style = pen(LABEL, theme.warning).capitals().right();
        canvas.text(summary.rules, area.top_part(style.line_height()), style);
    }

    if session.timeline.header().is_between_people() {
        return draw_for_two(canvas, area, summary, session);
    }

    let is_lost = summary.outcome == Outcome::Lost;
    let style = pen(TITLE, if is_lost { theme.text } else { theme.accent }).centred();
    canvas.text(ending(summary, session), area.cut_top(ENDING_ROW), style);

    let style = pen(SMALL, theme.quiet).centred();
    canvas.text(cause(session), area.cut_top(LINE_ROW), style);

    let style = pen(HUGE, theme.text).centred();
    canvas.text(
        headline(summary, session),
        area.cut_top(HEADLINE_ROW),
        style,
    );

    let row = area.cut_top(LINE_ROW);
    if let Some(record) = record(results, session) {
        let is_new = results.is_record();
        let style = pen(SMALL, if is_new { theme.warning } else { theme.quiet });
        canvas.text(record, row, style.centred());
    }

    area.cut_top(space::USUAL);
    draw_figures(canvas, area, session.game(), summary.mode);
}

/// The same rows, from neither side.
fn draw_for_two(canvas: &mut Canvas, mut area: Rect, summary: &Summary, session: &Session) {
    let theme = canvas.theme;
    let arena = session.timeline.arena();
    let title = pen(TITLE, theme.accent).centred();
    let note = pen(SMALL, theme.quiet).centred();
    let row = area.cut_top(ENDING_ROW).inset_x(BESIDE_ENDING);
    match people::ending(arena, summary.has_more()) {
        Some(winner) => canvas.text(winner, row, title),
        None => canvas.text(Ending::Draw, row, title),
    };
    canvas.text(people::cause(arena), area.cut_top(LINE_ROW), note);
    let style = pen(HUGE, theme.text).centred();
    canvas.text(
        headline(summary, session),
        area.cut_top(HEADLINE_ROW),
        style,
    );
    canvas.text(PeopleText::NoRecord, area.cut_top(LINE_ROW), note);
    area.cut_top(space::USUAL);
    people::draw_figures(canvas, area, FIGURE_ROW, arena);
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

fn ending(summary: &Summary, session: &Session) -> Ending {
    let game = session.game();
    let goes_on = summary.has_more();
    let own = session.timeline.header().main_seat();
    match session.timeline.arena().winner() {
        Some(winner) if winner == own && goes_on => Ending::RoundWon,
        Some(winner) if winner == own => Ending::MatchWon,
        Some(_) if goes_on => Ending::RoundLost,
        Some(_) => Ending::MatchLost,
        None if game.rules().goal == Goal::Outlast => Ending::Draw,
        None if game.status() == Status::Finished => Ending::Finished,
        None => Ending::GameOver,
    }
}

fn cause(session: &Session) -> Cause<'_> {
    let game = session.game();
    if let Some(forfeit) = &session.forfeit {
        return Cause::BotGaveUp(forfeit);
    }
    match game.status() {
        Status::Lost(loss) => Cause::Lost(loss),
        // Rows are left only if the replay's limit ended the game, as it ends an endless one.
        _ if game.rows_left().is_some_and(|rows| rows > 0) => Cause::Reached(Goal::Endless),
        _ => Cause::Reached(game.rules().goal),
    }
}

fn headline(summary: &Summary, session: &Session) -> Headline {
    if let Some(Round { won, lost, .. }) = summary.round {
        return Headline::Rounds { won, lost };
    }
    match (summary.mode.row().record, session.game().rows_left()) {
        (Some(Measure::Time), Some(left @ 1..)) => Headline::RowsToGo(left),
        (Some(Measure::Time), _) => Headline::Result(Number::Thousandths(summary.ms)),
        _ => Headline::Result(Number::Count(summary.score)),
    }
}

fn record(results: &Results, session: &Session) -> Option<RecordText> {
    let summary = &results.summary;
    let header = session.timeline.header();
    let began_ranked = header.ranked && has_usual_start(header);
    match results.standing {
        Standing::Unknown | Standing::NoRecord => None,
        Standing::FirstRecord => Some(RecordText::First),
        Standing::Beat(old) => Some(RecordText::Beaten(Number::result(summary.category(), old))),
        Standing::Behind(best) => {
            Some(RecordText::Stands(Number::result(summary.category(), best)))
        }
        Standing::Unranked if began_ranked => Some(RecordText::Studied),
        Standing::Unranked if summary.round.is_some() => Some(RecordText::UnrankedMatch),
        Standing::Unranked => Some(RecordText::Unranked),
    }
}
