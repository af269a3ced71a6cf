//! Practice's tools on screen: their keys, the bot's advice, and the queue being typed.

use super::canvas::{BODY, Canvas, SMALL, pen};
use super::keycaps::{self, Hint};
use super::scene::rect;
use super::table::Table;
use super::widgets;
use crate::app::{Advice, Context, Target, Tools};
use crate::bot::Placement;
use crate::engine::{Gravity, Status};
use crate::store::{Action, Key};

/// Where words of advice go: under the previews and the call-outs.
const ADVICE_TOP: f32 = 404.0;
const ADVICE_WIDTH: f32 = 172.0;

fn plan_of(advice: &Advice) -> &[Placement] {
    match advice {
        Advice::Hint(placement) | Advice::Fault(placement, _) => std::slice::from_ref(placement),
        Advice::PerfectClear(line) => line,
        Advice::Thinking | Advice::NoPerfectClear => &[],
    }
}

/// The advised placements, in the well.
pub fn draw_advice(canvas: &mut Canvas, tools: &Tools, table: Table) {
    if let Some(advice) = tools.advice.as_ref().filter(|_| tools.draft.is_none()) {
        table
            .well
            .draw_plan(canvas, &crate::bot::overlay(table.board, plan_of(advice)));
    }
}

pub fn draw_tools(canvas: &mut Canvas, tools: &Tools, table: Table, context: &Context) {
    canvas.target(table.well.area, Target::Cell(0, 0));
    draw_tool_keys(canvas, tools, table, context);
    match &tools.advice {
        Some(advice) => explain(canvas, advice, table, context),
        None => {
            let style = pen(SMALL, canvas.theme.quiet).within(ADVICE_WIDTH);
            canvas.paragraph(
                "Click in the well to paint or erase cells.",
                (table.sides().1, 434.0),
                style,
            );
        }
    }
    if matches!(table.game.status(), Status::Lost(_)) {
        let hints = [
            Hint::bound(context, &[Action::Undo], "Undo"),
            Hint::bound(context, &[Action::Restart], "Restart"),
        ];
        prompt(canvas, "No room for the next piece", &hints, None);
    }
    if let Some(text) = &tools.typing {
        let hints = [
            Hint::fixed(&[Key::ENTER], "Deal"),
            Hint::fixed(&[Key::ESCAPE], "Cancel"),
        ];
        prompt(canvas, "Type pieces: I O T S Z J L", &hints, Some(text));
    }
}

fn draw_tool_keys(canvas: &mut Canvas, tools: &Tools, table: Table, context: &Context) {
    let has_gravity = table.game.rules().gravity != Gravity::None;
    let rows = [
        (Action::Undo, "Undo", false),
        (Action::Redo, "Redo", false),
        (Action::Hint, "Hint", false),
        (Action::PerfectClear, "Find PC", false),
        (Action::Queue, "Queue", false),
        (
            Action::Gravity,
            if has_gravity { "Gravity on" } else { "Gravity" },
            has_gravity,
        ),
        (
            Action::Drill,
            if tools.drill { "Drill on" } else { "Drill" },
            tools.drill,
        ),
        (Action::Copy, "Copy", false),
        (Action::Paste, "Paste", false),
    ];
    for (row, (action, label, is_on)) in rows.into_iter().enumerate() {
        let colour = if is_on {
            canvas.theme.good
        } else {
            canvas.theme.quiet
        };
        let place = (
            table.sides().1 + 82.0,
            table.well.area.y + 11.0 + 28.5 * row as f32,
        );
        Hint::bound(context, &[action], label).draw(canvas, place, 94.0, colour);
    }
}

/// Says what the advice is, and shows the keys that reach it from where the piece is now.
fn explain(canvas: &mut Canvas, advice: &Advice, table: Table, context: &Context) {
    let (theme, left) = (canvas.theme, table.sides().1);
    let (heading, colour) = match advice {
        Advice::Thinking => ("Thinking…".to_owned(), theme.quiet),
        Advice::Hint(_) => ("The bot would press".to_owned(), theme.good),
        Advice::PerfectClear(line) => (format!("Perfect clear in {}", line.len()), theme.good),
        Advice::NoPerfectClear => (
            "No perfect clear with these pieces in four rows.".to_owned(),
            theme.warning,
        ),
        Advice::Fault(_, faults) => (format!("{faults} too many. Shortest:"), theme.warning),
    };
    let y = canvas.paragraph(
        &heading,
        (left, ADVICE_TOP),
        pen(SMALL, colour).within(ADVICE_WIDTH),
    ) + 4.0;
    if let Some(&target) = plan_of(advice).first() {
        let area = rect(left, y, ADVICE_WIDTH, table.well.area.bottom() - y);
        keycaps::way_to(canvas, table.game, target, area, context);
    }
}

fn prompt(canvas: &mut Canvas, heading: &str, hints: &[Hint], typed: Option<&String>) {
    let area = rect(
        184.0,
        190.0,
        232.0,
        if typed.is_some() { 120.0 } else { 80.0 },
    );
    canvas.dim();
    widgets::panel(canvas, area, canvas.theme.line);
    canvas.text(
        heading,
        (area.centre().0, area.y + 24.0),
        pen(BODY, canvas.theme.text).centred().within(area.w - 20.0),
    );
    typed.inspect(|text| {
        widgets::typed(
            canvas,
            text,
            rect(area.x + 20.0, area.y + 44.0, 192.0, 30.0),
        )
    });
    keycaps::hint_rows(
        canvas,
        hints,
        rect(area.x, area.bottom() - 36.0, area.w, 26.0),
    );
}
