//! The pause menu and the results.

use super::canvas::{BODY, Canvas, SMALL, TITLE, pen};
use super::keycaps;
use super::scene::{Rect, rect};
use super::theme::is_core;
use super::{widgets, words};
use crate::app::{Choice, Context, Dialog, Play, Results};
use crate::bot::Forfeit;
use crate::engine::{Goal, Loss, Status};
use crate::store::{Key, Measure, Outcome};
use crate::text::Say;

const ROW: f32 = 32.0;
const RESULTS_HEIGHT: f32 = 262.0;

pub fn draw(canvas: &mut Canvas, dialog: &Dialog, play: &Play, context: &Context) {
    let (width, top) = if dialog.results.is_some() {
        (380.0, RESULTS_HEIGHT)
    } else {
        (232.0, 70.0)
    };
    let (height, (x, y)) = (
        top + ROW * dialog.choices.len() as f32 + 18.0,
        canvas.page.centre(),
    );
    let area = rect(x - width / 2.0, y - height / 2.0, width, height);
    canvas.dim();
    if dialog.results.is_some() {
        canvas.cover(canvas.page);
    }
    widgets::panel(canvas, area, canvas.theme.line);
    match &dialog.results {
        Some(results) => draw_results(canvas, area, results, play),
        None => {
            _ = canvas.text(
                "Paused",
                (x, area.y + 36.0),
                pen(TITLE, canvas.theme.text).centred(),
            )
        }
    }
    for index in 0..dialog.choices.len() {
        let row = rect(
            area.x + 18.0,
            area.y + top + ROW * index as f32,
            width - 36.0,
            ROW,
        );
        draw_choice(canvas, row, dialog, index, context);
    }
}

fn draw_choice(canvas: &mut Canvas, row: Rect, dialog: &Dialog, index: usize, context: &Context) {
    let (choice, is_over) = (dialog.choices[index], dialog.results.is_some());
    let label = match choice {
        Choice::Resume => "Resume",
        Choice::NextRound => "Next round",
        Choice::Restart if is_over => "Play again",
        Choice::Restart => "Restart",
        Choice::Review if is_over => "Review with the coach",
        Choice::Review => "Review",
        Choice::Watch if is_over => "Watch the replay",
        Choice::Watch => "Watch",
        Choice::Menu => "Menu",
    };
    widgets::list_row(canvas, row, index, index == dialog.selected);
    let shortcut = choice
        .shortcut()
        .and_then(|action| context.settings.bindings.keys(action).first());
    let escape = (choice == Choice::Menu && is_over).then_some(&Key::ESCAPE);
    let enter = (index == dialog.selected).then_some(&Key::ENTER);
    let (mut right, y) = (row.right() - 4.0, row.centre().1);
    for &key in [shortcut.or(escape), enter].into_iter().flatten() {
        right -= keycaps::cap_width(canvas, key) + 4.0;
        keycaps::cap(canvas, key, (right, y), canvas.theme.text);
    }
    canvas.text(
        label,
        (row.x + 14.0, y),
        pen(BODY, canvas.theme.text).within(right - row.x - 20.0),
    );
}

fn draw_results(canvas: &mut Canvas, area: Rect, results: &Results, play: &Play) {
    let (theme, x, room) = (canvas.theme, area.centre().0, area.w - 36.0);
    let (heading, cause) = verdict(results, play);
    let ink = if results.summary.outcome == Outcome::Lost {
        theme.text
    } else {
        theme.accent
    };
    canvas.text(heading, (x, area.y + 32.0), pen(TITLE, ink).centred());
    canvas.text(
        &cause,
        (x, area.y + 62.0),
        pen(SMALL, theme.quiet).centred().within(room),
    );
    canvas.text(
        &headline(results, play),
        (x, area.y + 104.0),
        pen(44.0, theme.text).centred().within(room),
    );
    let ink = if results.is_record() {
        theme.warning
    } else {
        theme.quiet
    };
    canvas.text(
        &record_line(results),
        (x, area.y + 140.0),
        pen(SMALL, ink).centred().within(room),
    );

    let (game, stats) = (play.session.game(), play.session.game().stats());
    let figures = [
        ("Time", words::clock(game.ms(), 1)),
        ("Lines", stats.lines.to_string()),
        ("Pieces", stats.pieces.to_string()),
        ("Pieces/s", words::pieces_a_second(stats.pieces, game.ms())),
        match is_core(results.summary.mode) {
            true => ("Lines/min", words::per_minute(stats.lines, game.ms())),
            false => ("Attack/min", words::per_minute(stats.attack, game.ms())),
        },
        ("Finesse faults", stats.faults.to_string()),
    ];
    for (index, (label, value)) in figures.iter().enumerate() {
        let place = (
            x + 116.0 * ((index % 3) as f32 - 1.0),
            area.y + 172.0 + 46.0 * (index / 3) as f32,
        );
        widgets::figure(canvas, place, label, (value, theme.text), |pen| {
            pen.centred().within(110.0)
        });
    }
}

/// How the game ended, and why.
fn verdict(results: &Results, play: &Play) -> (&'static str, String) {
    let (game, goes_on) = (play.session.game(), results.summary.can_continue());
    let cause = match (game.status(), game.rules().goal, &play.session.forfeit) {
        (.., Some(Forfeit::CannotStart(_) | Forfeit::BadCommand)) => {
            "The bot could not be started.".to_owned()
        }
        (.., Some(why)) => format!("The bot {}.", why.english()),
        (Status::Lost(Loss::Blocked), ..) => "No room for the next piece.".to_owned(),
        (Status::Lost(Loss::Buried), ..) => "Garbage pushed the stack out of the top.".to_owned(),
        (Status::Lost(Loss::Forfeit), ..) => "You gave up.".to_owned(),
        (_, Goal::Lines(lines), _) => format!("{lines} lines cleared."),
        (_, Goal::Dig { rows, .. }, _) => format!("{rows} garbage rows cleared."),
        (_, Goal::Time(_), _) => "Time is up.".to_owned(),
        (_, Goal::Outlast, _) => "You outlasted the bot.".to_owned(),
        (_, Goal::Endless, _) => "The game reached the limit of a replay.".to_owned(),
    };
    let heading = match (game.rules().goal, play.session.timeline.arena().winner()) {
        (Goal::Outlast, None) => "A draw",
        (_, Some(crate::engine::Seat::First)) => {
            if goes_on {
                "Round won"
            } else {
                "Match won"
            }
        }
        (_, Some(_)) => {
            if goes_on {
                "Round lost"
            } else {
                "Match lost"
            }
        }
        _ if game.status() == Status::Finished => "Finished",
        _ => "Game over",
    };
    (heading, cause)
}

fn headline(Results { summary, .. }: &Results, play: &Play) -> String {
    match (Measure::of(summary.mode), play.session.game().rows_left()) {
        (Some(Measure::Level), _) => {
            <[u8; 2]>::from(play.session.timeline.score().unwrap_or_default())
                .map(|wins| wins.to_string())
                .join(" – ")
        }
        (Some(Measure::Time), Some(left @ 1..)) => {
            format!("{} to go", words::count(left as usize, "row"))
        }
        (Some(Measure::Time), _) => words::clock(summary.ms, 3),
        _ => words::thousands(summary.score),
    }
}

fn record_line(results: &Results) -> String {
    let mode = results.summary.mode;
    let best = results.earlier_best.as_ref().and_then(|best| best.result());
    match (
        results.is_record(),
        best.map(|best| words::result(mode, best)),
    ) {
        (true, Some(best)) => format!("New personal best! It was {best}."),
        (true, None) => "Your first record!".to_owned(),
        _ if !results.summary.ranked && results.summary.rival.is_some() => {
            "A slowed bot or a chosen start sets no record.".to_owned()
        }
        _ if !results.summary.ranked => "A chosen start sets no record.".to_owned(),
        (false, Some(best)) => format!("Personal best: {best}"),
        (false, None) => String::new(),
    }
}
