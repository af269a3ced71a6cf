//! The game screen.

use super::canvas::{Canvas, PAGE, WIDE_PAGE, Window};
use super::hints::{self, Hint};
use super::layout::space;
use super::pen::{Align, GIANT, LARGE, pen};
use super::seats::Nameplate;
use super::table::{Motion, Table, WELL};
use super::theme::Theme;
use super::widgets::Figure;
use super::{call_out, dialog, figures, keycaps, people, practice};
use crate::app::Play;
use crate::engine::Ms;
use crate::play::Session;
use crate::settings::{Action, Bindings, Settings};
use crate::store::{Catalogue, Summary};
use crate::text::{Label, Number, Verb};

/// The core game lists its keys in a column of this width, in rows of this height.
const KEY_LIST: f32 = 136.0;
const KEY_LIST_ROW: f32 = 30.0;
/// The width of the record, which leaves the rest of its column to the pace against it.
const RECORD: f32 = 96.0;
/// The countdown stands in the middle of this much of the well's top.
const COUNTDOWN: f32 = 280.0;

pub fn draw<'a>(
    window: Window<'a>,
    play: &Play,
    settings: &Settings,
    catalogue: &Catalogue,
    now: Ms,
) -> Canvas<'a> {
    let timeline = &play.session().timeline;
    let header = timeline.header();
    let is_match = timeline.arena().games().len() > 1;
    let page = if is_match { WIDE_PAGE } else { PAGE };
    let mut canvas = Canvas::new(window, page, Theme::of_mode(header.mode, settings));

    let band = canvas.page.middle_row(WELL.h);
    let mut tables = Table::all(timeline.arena(), header, band, settings);
    if let Some(draft) = play.tools.draft() {
        tables[header.main_seat() as usize].board = draft;
    }
    let motion = Motion::new(&play.live.feedback, now, settings);
    for &table in &tables {
        table.draw(&mut canvas, motion);
        // A fumen's pages stand where the figures would.
        if play.tools.pages.is_none() {
            figures::draw(&mut canvas, table);
        }
        figures::draw_streak(&mut canvas, table);
        call_out::draw(&mut canvas, table, motion);
    }

    let own = Table::at(&tables, header.main_seat());
    own.draw_rule_set(&mut canvas);
    if is_match {
        draw_nameplates(&mut canvas, &tables, play.session());
    } else {
        draw_title(&mut canvas, own);
        let best = catalogue.best(play.category());
        draw_record(&mut canvas, own, best, play.behind_best(catalogue));
    }
    if play.dialog.is_none() && play.is_between_people() {
        people::draw_keys(&mut canvas, own.game.rules(), settings);
    } else if play.dialog.is_none() {
        draw_keys(&mut canvas, own, settings.bindings());
    }
    if let Some(count) = play.live.count() {
        let style = pen(GIANT, canvas.theme.accent).centred();
        let area = own.well.area.top_part(COUNTDOWN);
        canvas.text(Number::Count(count as u64), area, style);
    }
    if header.setup.rules.tools {
        practice::draw(&mut canvas, &play.tools, own, settings.bindings());
    }
    if let Some(shown) = &play.dialog {
        dialog::draw(&mut canvas, shown, play.session(), settings.bindings());
    }
    canvas
}

fn draw_nameplates(canvas: &mut Canvas, tables: &[Table], session: &Session) {
    for &table in tables {
        let nameplate = Nameplate {
            header: session.timeline.header(),
            name: session.names[table.seat].as_ref(),
            score: session.timeline.score(),
            ink: canvas.theme.text,
        };
        nameplate.draw(canvas, table);
    }
}

/// The mode's name. In the core game it heads the list of keys.
fn draw_title(canvas: &mut Canvas, table: Table) {
    if table.mode.row().is_core {
        let area = table.heading().right_part(KEY_LIST);
        canvas.text(table.mode, area, pen(LARGE, canvas.theme.accent));
    } else {
        table.draw_title(canvas, table.mode);
    }
}

/// The record, and how far behind it the game is.
fn draw_record(canvas: &mut Canvas, table: Table, best: Option<&Summary>, behind: Option<Ms>) {
    let theme = canvas.theme;
    let Some(best) = best else { return };
    let Some(result) = best.result() else { return };
    // The core game's own figures have the foot of this column.
    let taken = if table.mode.row().is_core {
        figures::from_the_floor_up(table).len()
    } else {
        0
    };
    let Some(mut row) = figures::places(table.right).nth(taken) else {
        return;
    };
    let record = Figure {
        label: Label::Best,
        value: Number::result(best.category(), result),
        colour: theme.quiet,
    };
    record.draw(canvas, row.cut_left(RECORD), Align::Left);
    if let Some(behind) = behind {
        let pace = Figure {
            label: Label::AgainstBest,
            value: Number::Gap(behind),
            colour: if behind > 0 { theme.danger } else { theme.good },
        };
        row.cut_left(space::TIGHT);
        pace.draw(canvas, row, Align::Left);
    }
}

/// The core game lists its few keys beside the well. The others run theirs along the foot.
fn draw_keys(canvas: &mut Canvas, table: Table, bindings: &Bindings) {
    let mut keys = hints::for_piece(table.game.rules(), bindings);
    let ways_out = [
        Hint::bound(bindings, &[Action::Restart], Verb::Restart),
        Hint::bound(bindings, &[Action::Pause], Verb::Pause),
    ];
    if table.is_narrow {
        keys.extend(ways_out);
        hints::footer(canvas, &keys);
    } else if table.mode.row().is_core {
        keys.extend(ways_out);
        hints::column(canvas, &keys, table.left.right_part(KEY_LIST), KEY_LIST_ROW);
    } else {
        let height = keycaps::ROW * ways_out.len() as f32 + space::SNUG;
        hints::column(canvas, &ways_out, table.right.above(height), keycaps::ROW);
        hints::footer(canvas, &keys);
    }
}
