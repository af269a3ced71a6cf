//! The coach's verdict in a well: the placement that was played, beside the better one.

use super::canvas::Canvas;
use super::colour::Colour;
use super::geometry::Rect;
use super::layout::space;
use super::pen::{SMALL, pen};
use super::route::Route;
use super::table::Table;
use super::well::numbered_cell;
use crate::bot;
use crate::coach::{Grade, Verdict};
use crate::engine::{Board, Cells, Kind, Lock};
use crate::settings::Bindings;
use crate::text::ReviewText;

/// How many placements of the better line are shown.
const PLAN_SHOWN: usize = 3;
/// The margin round the dot on a played cell.
const DOT_MARGIN: f32 = 7.0;
const LEGEND_ROW: f32 = 22.0;
const SWATCH: f32 = 14.0;

/// A placement, and what the coach makes of it.
#[derive(Clone, Copy)]
pub struct Judged<'a> {
    pub verdict: &'a Verdict,
    pub lock: &'a Lock,
}

impl Judged<'_> {
    /// Draws it in the well, with a legend beside it. Where the column is wide enough, the keys for
    /// the better placement follow; beside a narrow one the screen must find room for them.
    pub fn draw(self, canvas: &mut Canvas, table: Table, bindings: &Bindings) {
        self.draw_in_well(canvas, table);
        let route = if table.is_narrow {
            None
        } else {
            self.route(canvas, bindings, table.right.w)
        };
        let needed = 2.0 * LEGEND_ROW + space::TIGHT + route.as_ref().map_or(0.0, Route::height);
        let mut area = table.clear_right_foot(canvas, needed.max(table.under_previews().h));
        self.draw_legend(canvas, &mut area);
        if let Some(route) = route {
            area.cut_top(space::TIGHT);
            route.draw(canvas, area);
        }
    }

    /// The keys for the better placement, if the played one was poor.
    pub fn route(self, canvas: &Canvas, bindings: &Bindings, width: f32) -> Option<Route> {
        if self.verdict.grade <= Grade::Good {
            return None;
        }
        Some(Route::new(canvas, &self.verdict.keys, bindings, width))
    }

    /// What was played, dotted; and if there was better, that and what would follow it, numbered.
    fn draw_in_well(self, canvas: &mut Canvas, table: Table) {
        let theme = canvas.theme;
        let played = self.lock.piece.cells();
        let plan = self.better_plan(table.game.board());
        table.well.draw_plan(canvas, &plan);
        table.well.outline(canvas, played, theme.text);
        for (x, y) in played {
            let has_number = plan
                .iter()
                .any(|&(_, cells)| numbered_cell(cells) == (x, y));
            if !has_number {
                let dot = table.well.cell(x, y).inset(DOT_MARGIN);
                canvas.fill(dot, theme.grade(self.verdict.grade));
            }
        }
    }

    fn has_better(self) -> bool {
        let is_same = self.verdict.best[0].same_as(self.lock.placement());
        self.verdict.grade != Grade::Best && !is_same
    }

    fn better_plan(self, board: &Board) -> Vec<(Kind, Cells)> {
        if !self.has_better() {
            return Vec::new();
        }
        let best = &self.verdict.best;
        let mut plan = bot::overlay(board, &best[..best.len().min(PLAN_SHOWN)]);
        // What follows the first is left out from where it would lie on the played piece.
        let played = self.lock.piece.cells();
        let is_clear = |cells: &Cells| !cells.iter().any(|cell| played.contains(cell));
        let following = plan.iter().skip(1).take_while(|(_, cells)| is_clear(cells));
        plan.truncate(1 + following.count());
        plan
    }

    fn draw_legend(self, canvas: &mut Canvas, area: &mut Rect) {
        let theme = canvas.theme;
        let dot = theme.grade(self.verdict.grade);
        legend_row(canvas, area, ReviewText::Played, theme.text, dot);
        if self.has_better() {
            legend_row(
                canvas,
                area,
                ReviewText::Better,
                theme.good,
                theme.background,
            );
        }
    }
}

fn legend_row(canvas: &mut Canvas, area: &mut Rect, name: ReviewText, edge: Colour, dot: Colour) {
    let mut row = area.cut_top(LEGEND_ROW);
    let swatch = row.cut_left(SWATCH).middle_row(SWATCH);
    canvas.stroke(swatch, space::HAIR, edge);
    canvas.fill(swatch.inset(space::TIGHT), dot);
    row.cut_left(space::SNUG);
    canvas.text(name, row, pen(SMALL, canvas.theme.quiet));
}
