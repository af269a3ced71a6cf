//! Practice's tools on screen: their keys, the bot's advice, and the queue being typed.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::{Rect, size};
use super::hints::{self, Hint};
use super::layout::space;
use super::pen::{BODY, SMALL, pen};
use super::route::Route;
use super::table::{BOX, Table};
use super::theme::Theme;
use super::{keycaps, widgets};
use crate::app::{Advice, Target, Tools};
use crate::bot::{self, route};
use crate::engine::{Gravity, Placement, Status};
use crate::settings::{Action, Bindings, Key};
use crate::text::{PracticeText, Verb};

const TOOL_ROW: f32 = 28.0;
const PROMPT_WIDTH: f32 = 232.0;
const PROMPT_HEADING: f32 = 32.0;
const PROMPT_FIELD: f32 = 40.0;

pub fn draw(canvas: &mut Canvas, tools: &Tools, table: Table, bindings: &Bindings) {
    canvas.target(table.well.area, Target::Cell(0, 0));
    draw_tool_keys(canvas, tools, table, bindings);
    match &tools.advice {
        Some(advice) => {
            if tools.draft.is_none() {
                let plan = bot::overlay(table.board, plan_of(advice));
                table.well.draw_plan(canvas, &plan);
            }
            explain(canvas, advice, table, bindings);
        }
        None => draw_tip(canvas, table),
    }
    if matches!(table.game.status(), Status::Lost(_)) {
        let keys = [
            Hint::bound(bindings, &[Action::Undo], Verb::Undo),
            Hint::bound(bindings, &[Action::Restart], Verb::Restart),
        ];
        prompt(canvas, PracticeText::ToppedOut, &keys, 0.0);
    }
    if let Some(text) = &tools.typing {
        let keys = [
            Hint::fixed(&[Key::ENTER], Verb::Deal),
            Hint::fixed(&[Key::ESCAPE], Verb::Cancel),
        ];
        let field = prompt(canvas, PracticeText::TypePieces, &keys, PROMPT_FIELD);
        widgets::typed(canvas, text, field.inset(space::TIGHT));
    }
}

fn plan_of(advice: &Advice) -> &[Placement] {
    match advice {
        Advice::Hint(placement) | Advice::Fault(placement, _) => std::slice::from_ref(placement),
        Advice::PerfectClear(line) => line,
        Advice::Thinking | Advice::NoPerfectClear => &[],
    }
}

/// A column of keys beside the previews. A tool that is switched on is lit.
fn draw_tool_keys(canvas: &mut Canvas, tools: &Tools, table: Table, bindings: &Bindings) {
    let has_gravity = table.game.rules().gravity != Gravity::None;
    let keys = [
        (Action::Undo, Verb::Undo),
        (Action::Redo, Verb::Redo),
        (Action::Hint, Verb::Hint),
        (Action::PerfectClear, Verb::FindPerfectClear),
        (Action::Queue, Verb::Queue),
        (Action::Gravity, Verb::Gravity { is_on: has_gravity }),
        (Action::Drill, Verb::Drill { is_on: tools.drill }),
        (Action::Copy, Verb::Copy),
        (Action::Paste, Verb::Paste),
    ];
    let mut column = table.right;
    column.cut_left(BOX + space::SNUG);
    for ((action, verb), row) in keys.into_iter().zip(column.rows(TOOL_ROW)) {
        let colour = match verb {
            Verb::Gravity { is_on: true } | Verb::Drill { is_on: true } => canvas.theme.good,
            _ => canvas.theme.quiet,
        };
        Hint::bound(bindings, &[action], verb).draw(canvas, row, colour);
    }
}

fn draw_tip(canvas: &mut Canvas, table: Table) {
    let style = pen(SMALL, canvas.theme.quiet);
    let height = canvas.height(PracticeText::PaintTip, table.right.w, style);
    let mut area = table.right.bottom_part(height);
    canvas.paragraph(PracticeText::PaintTip, &mut area, style);
}

/// Says what the advice is, and shows the keys that reach it from where the piece is now.
fn explain(canvas: &mut Canvas, advice: &Advice, table: Table, bindings: &Bindings) {
    let width = table.right.w;
    let style = pen(SMALL, colour_of(advice, canvas.theme));
    let route = plan_of(advice).first().map(|&target| {
        let presses = route::keys(table.game, target);
        Route::new(canvas, presses.as_deref(), bindings, width)
    });
    // Room for two rows of keys keeps the words in place while a usual route shortens.
    let keys_height = route.as_ref().map_or(0.0, Route::height);
    let height = canvas.height(advice, width, style) + keys_height.max(2.0 * keycaps::ROW);
    let mut area = table.clear_right_foot(canvas, height);
    canvas.paragraph(advice, &mut area, style);
    if let Some(route) = route {
        route.draw(canvas, area);
    }
}

fn colour_of(advice: &Advice, theme: &Theme) -> Colour {
    match advice {
        Advice::Thinking => theme.quiet,
        Advice::Hint(_) | Advice::PerfectClear(_) => theme.good,
        Advice::NoPerfectClear | Advice::Fault(..) => theme.warning,
    }
}

/// A small panel over the game. Returns the room, of this height, between its heading and keys.
fn prompt(canvas: &mut Canvas, heading: PracticeText, keys: &[Hint], room: f32) -> Rect {
    let height = PROMPT_HEADING + room + keycaps::ROW;
    let mut area = canvas.page.middle(size(PROMPT_WIDTH, height));
    canvas.dim();
    widgets::panel(canvas, area.inset(-space::USUAL), canvas.theme.line);
    let style = pen(BODY, canvas.theme.text).centred();
    canvas.text(heading, area.cut_top(PROMPT_HEADING), style);
    hints::centred(canvas, keys, area.cut_bottom(keycaps::ROW));
    area
}
