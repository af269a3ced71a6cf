//! What only a match between two people shows: each one's keys, and who won.

use super::canvas::Canvas;
use super::hints::{self, Hint};
use super::layout::{FOOTER, space};
use super::widgets;
use crate::engine::{Arena, BySeat, Rules, Seat};
use crate::settings::{Action, Bindings, Key, Settings};
use crate::text::{PeopleText, Verb};

/// One seat's keys or buttons, whatever the other player has just used.
pub fn own_keys(rules: &Rules, bindings: &Bindings) -> Vec<Hint> {
    let mut keys = hints::for_piece(rules, bindings);
    keys.push(Hint::bound(bindings, &[Action::Pause], Verb::Pause));
    keys.into_iter().map(Hint::on_any_device).collect()
}

/// Each seat's keys, under its own table.
pub fn draw_keys(canvas: &mut Canvas, rules: &Rules, settings: &Settings) {
    let halves = canvas.page.bottom_part(FOOTER).columns(Seat::BOTH.len());
    for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
        let bindings = if settings.two_players.on_a_pad[seat] {
            &settings.pads[seat]
        } else {
            &settings.halves[seat]
        };
        let area = half.inset_x(space::WIDE).inset_y(space::HAIR);
        hints::centred(canvas, &own_keys(rules, bindings), area);
    }
}

/// Says under each seat that waits for its pad how to take it.
pub fn draw_vacancies(canvas: &mut Canvas, vacant: BySeat<bool>) {
    let towards = BySeat {
        first: Key::PAD_LEFT,
        second: Key::PAD_RIGHT,
    };
    let halves = canvas.page.bottom_part(FOOTER).columns(Seat::BOTH.len());
    for (seat, half) in Seat::BOTH.into_iter().zip(halves) {
        if vacant[seat] {
            let area = half.inset_x(space::USUAL).inset_y(space::TIGHT);
            widgets::panel(canvas, area, canvas.theme.warning);
            let hint = Hint::fixed(&[towards[seat]], Verb::TakeSeat(seat));
            hints::centred(canvas, &[hint.on_any_device()], area);
        }
    }
}

/// Who won, unless it was a draw.
pub fn ending(arena: &Arena, goes_on: bool) -> Option<PeopleText> {
    let winner = arena.winner()?;
    Some(if goes_on {
        PeopleText::WinsTheRound(winner)
    } else {
        PeopleText::WinsTheMatch(winner)
    })
}

pub fn cause(arena: &Arena) -> PeopleText {
    match arena.winner() {
        Some(winner) => PeopleText::ToppedOut(winner.other()),
        None => PeopleText::BothToppedOut,
    }
}
