//! The records screen: bests or a chart of progress, over the list of games.

use super::canvas::{Canvas, PAGE, Window};
use super::geometry::Rect;
use super::hints::{self, Hint};
use super::layout::space;
use super::pen::{BODY, SMALL, pen};
use super::theme::Theme;
use super::widgets::{self, CORNER};
use super::{game_list, progress, prompt};
use crate::app::{Errand, Filter, PathPrompt, Records};
use crate::settings::{Action, Bindings, Key, Settings};
use crate::store::{Category, Library, Stored};
use crate::text::{RecordsText, Verb};

const OVERVIEW: f32 = 116.0;

pub fn draw<'a>(
    window: Window<'a>,
    records: &Records,
    settings: &Settings,
    library: &Library,
) -> Canvas<'a> {
    let theme = Theme::chosen(settings);
    let catalogue = library.catalogue();
    let mut canvas = Canvas::new(window, PAGE, theme);
    let sheet = widgets::sheet(&mut canvas, RecordsText::Title);
    let games = records.filter.games(catalogue).count();
    let count = RecordsText::Games {
        count: games,
        is_reading: library.is_scanning(),
    };
    canvas.text(count, sheet.title, pen(SMALL, theme.quiet).right());
    widgets::tabs(
        &mut canvas,
        sheet.tabs,
        &Filter::all(),
        &records.filter,
        SMALL,
    );

    let mut body = sheet.body;
    let overview = body.cut_top(OVERVIEW);
    canvas.plate(overview, CORNER, theme.panel);
    let overview = overview.inset_x(space::WIDE).inset_y(space::SNUG);
    match records.filter {
        Filter::Own => progress::draw_bests(&mut canvas, overview, catalogue),
        Filter::Mode(mode) => {
            let category = Category::with(mode, settings.game.rules, settings.goals.of(mode));
            progress::draw_progress(&mut canvas, overview, catalogue, category);
        }
        Filter::Guests => draw_about_guests(&mut canvas, overview),
    }

    body.cut_top(space::SNUG);
    if games == 0 {
        let nothing = match records.filter {
            Filter::Guests => RecordsText::NoGuests,
            _ => RecordsText::NoGames,
        };
        canvas.text(nothing, body, pen(BODY, theme.quiet).centred());
    } else {
        game_list::draw(&mut canvas, body, records, catalogue);
    }

    match &records.errands.prompt {
        Some(path) => draw_prompt(&mut canvas, path),
        None => {
            let keys = keys(records.stored(catalogue), settings.bindings());
            hints::footer(&mut canvas, &keys);
        }
    }
    canvas
}

fn draw_about_guests(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let mut area = area.inset(space::TIGHT);
    let style = pen(BODY, theme.text);
    canvas.paragraph(RecordsText::GuestsHeading, &mut area, style);
    area.cut_top(space::TIGHT);
    let style = pen(SMALL, theme.quiet);
    canvas.paragraph(RecordsText::WhatOpens, &mut area, style);
    canvas.paragraph(RecordsText::PasteToOpen, &mut area, style);
    canvas.paragraph(RecordsText::GuestsSetNoRecord, &mut area, style);
}

fn draw_prompt(canvas: &mut Canvas, path: &PathPrompt) {
    let (heading, verb) = match path.errand {
        Errand::Open => (RecordsText::PathToOpen, Verb::Open),
        Errand::Save(_) => (RecordsText::PathToSave, Verb::Save),
    };
    let keys = prompt::typing_keys(verb);
    prompt::draw(canvas, prompt::WIDE, heading, Some(&path.text), &keys);
}

fn keys(selected: Option<&Stored>, bindings: &Bindings) -> Vec<Hint> {
    let mut keys = vec![Hint::fixed(&[Key::LEFT, Key::RIGHT], Verb::Mode)];
    if let Some(stored) = selected {
        keys.push(Hint::fixed(&[Key::UP, Key::DOWN], Verb::Game));
        keys.push(Hint::fixed(&[Key::ENTER], Verb::Watch));
        if stored.can_continue {
            keys.push(Hint::fixed(&[Key::TAB], Verb::Continue));
        }
        keys.push(Hint::bound(bindings, &[Action::SaveAs], Verb::SaveACopy));
    }
    keys.push(Hint::bound(bindings, &[Action::Open], Verb::Open));
    keys.push(Hint::fixed(&[Key::ESCAPE], Verb::Back));
    keys
}
