//! The game screen.

use super::canvas::{Canvas, PAGE, WIDE_PAGE, Window};
use super::figures::{self, Record};
use super::hints::{self, Hint};
use super::layout::space;
use super::pen::{GIANT, LARGE, pen};
use super::seats::Nameplate;
use super::table::{BOX, Motion, Table, WELL};
use super::theme::Theme;
use super::{call_out, dialog, keycaps, people, practice, results, scenery};
use crate::app::Play;
use crate::engine::Ms;
use crate::play::Session;
use crate::settings::{Action, Bindings, Settings};
use crate::store::Catalogue;
use crate::text::{Number, Verb};

/// The core game lists its keys in a column of this width, in rows of this height.
const KEY_LIST: f32 = 136.0;
const KEY_LIST_ROW: f32 = 30.0;
/// The countdown stands in the middle of this much of the well's top.
const COUNTDOWN: f32 = 200.0;

pub fn draw<'a>(
    window: Window<'a>,
    play: &Play,
    settings: &Settings,
    catalogue: &Catalogue,
    now: Ms,
) -> Canvas<'a> {
    let session = play.session();
    let motion = Motion::new(&play.live.feedback, now, settings);
    let mut canvas = backdrop(window, play, settings, motion);
    if let Some(shown) = &play.dialog
        && let Some(outcome) = shown.shown_results()
    {
        results::draw(&mut canvas, shown, outcome, session, settings, motion);
        return canvas;
    }

    let header = session.timeline.header();
    let band = canvas.page.middle_row(WELL.h);
    let mut tables = Table::all(session.timeline.arena(), header, band, settings);
    if let Some(draft) = play.tools.draft() {
        tables[header.main_seat() as usize].board = draft;
    }
    for &table in &tables {
        draw_table(&mut canvas, table, play, catalogue, motion);
    }
    let own = Table::at(&tables, header.main_seat());
    own.draw_rule_set(&mut canvas);
    if header.setup.rules.tools {
        practice::draw(&mut canvas, &play.tools, own, settings.bindings());
    }
    match &play.dialog {
        Some(shown) => dialog::draw(&mut canvas, shown, play.is_hidden(), settings.bindings()),
        None if play.tools.typing.is_some() => {}
        None if play.is_between_people() => {
            people::draw_keys(&mut canvas, own.game.rules(), settings)
        }
        None => draw_keys(&mut canvas, own, settings.bindings()),
    }
    canvas
}

/// The page, with the scenery on it.
fn backdrop<'a>(
    window: Window<'a>,
    play: &Play,
    settings: &Settings,
    motion: Motion,
) -> Canvas<'a> {
    let session = play.session();
    let is_match = session.timeline.arena().games().len() > 1;
    let page = if is_match {
        window.widest_page()
    } else if play.has_ended() {
        WIDE_PAGE
    } else {
        window.roomiest_page(PAGE.h)
    };
    let theme = Theme::of_mode(session.timeline.header().mode, settings);
    let theme = scenery::theme_of(play.game(), session.seat(), theme, motion);
    let mut canvas = Canvas::new(window, page, theme);
    scenery::draw(&mut canvas);
    if !is_match && !play.has_ended() {
        scenery::draw_moon(&mut canvas, play.game().level());
    }
    canvas
}

fn draw_table(
    canvas: &mut Canvas,
    table: Table,
    play: &Play,
    catalogue: &Catalogue,
    motion: Motion,
) {
    if play.is_hidden() {
        table.draw_hidden(canvas);
    } else {
        table.draw(canvas, motion);
    }
    let mut record = None;
    if table.is_narrow {
        draw_nameplate(canvas, table, play.session());
    } else {
        draw_title(canvas, table);
        let behind = play.behind_best(catalogue);
        record = catalogue
            .best(table.category)
            .map(|best| Record { best, behind });
    }
    // A fumen's pages stand where the figures would.
    if play.tools.pages.is_none() {
        figures::draw(canvas, table, record);
    }
    figures::draw_streak(canvas, table);
    match play.count() {
        Some(count) if table.is_person => draw_count(canvas, table, count),
        _ => call_out::draw(canvas, table, motion),
    }
}

/// On the core game's grid it could not be read, so there it stands beside the well.
fn draw_count(canvas: &mut Canvas, table: Table, count: Ms) {
    let area = if table.is_core() {
        table.under_previews().left_part(BOX).top_part(BOX)
    } else {
        table.well.area.top_part(COUNTDOWN)
    };
    let style = pen(GIANT, canvas.theme.accent).centred();
    canvas.text(Number::Count(count as u64), area, style);
}

fn draw_nameplate(canvas: &mut Canvas, table: Table, session: &Session) {
    let nameplate = Nameplate {
        header: session.timeline.header(),
        name: session.names[table.seat].as_ref(),
        score: session.timeline.score(),
        ink: canvas.theme.text,
    };
    nameplate.draw(canvas, table);
    nameplate.draw_handicap(canvas, table);
}

/// What is being played. In the core game it heads the list of keys.
fn draw_title(canvas: &mut Canvas, table: Table) {
    let mode = table.category.mode;
    if table.is_core() {
        let area = table.heading().right_part(KEY_LIST);
        canvas.text(mode, area, pen(LARGE, canvas.theme.accent));
    } else {
        table.draw_name_of_game(canvas);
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
    } else if table.is_core() {
        keys.extend(ways_out);
        hints::column(canvas, &keys, table.left.right_part(KEY_LIST), KEY_LIST_ROW);
    } else {
        let height = keycaps::ROW * ways_out.len() as f32 + space::SNUG;
        hints::column(canvas, &ways_out, table.right.above(height), keycaps::ROW);
        hints::footer(canvas, &keys);
    }
}
