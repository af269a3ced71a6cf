//! A well with what stands beside it: hold, previews, figures and call-outs.

use super::canvas::{BODY, Canvas, LARGE, SMALL, pen};
use super::scene::{Colour, rect};
use super::theme::is_core;
use super::well::{Well, loose_piece};
use super::{CELL, widgets, words};
use crate::app::{Context, Feedback};
use crate::engine::{Arena, Block, Board, Clear, Game, Goal, Gravity, HEIGHT, Mode, Seat, Spin};
use crate::store::{Setting, ThemeName};

/// The width of the hold and preview boxes.
const SIDE: f32 = 72.0;

/// One seat's part of the screen.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub well: Well,
    pub game: &'a Game,
    /// The stack to show, which differs from the game's only under a stroke of the mouse.
    pub board: &'a Board,
    pub ghost: bool,
    pub mode: Mode,
    pub seat: Seat,
    /// Two wells leave only narrow columns beside each.
    pub is_narrow: bool,
    pub context: &'a Context,
}

impl<'a> Table<'a> {
    /// A table for each seat, either side of `middle`, with the top of the wells at `top`.
    pub fn all(
        arena: &'a Arena,
        mode: Mode,
        (middle, top): (f32, f32),
        context: &'a Context,
    ) -> Vec<Table<'a>> {
        let is_narrow = arena.games().len() > 1;
        let lefts = if is_narrow {
            [middle - 290.0, middle + 90.0]
        } else {
            [middle - 100.0; 2]
        };
        let table = |(seat, game): (Seat, &'a Game)| {
            let well = Well::at(lefts[seat as usize], top, CELL);
            let ghost = context.settings.is_on(Setting::Ghost);
            Table {
                well,
                game,
                board: game.board(),
                ghost,
                mode,
                seat,
                is_narrow,
                context,
            }
        };
        Seat::BOTH
            .into_iter()
            .zip(arena.games())
            .map(table)
            .collect()
    }

    /// Draws it all. `in_well` goes over the stack and the piece in play.
    pub fn draw(self, canvas: &mut Canvas, feedback: &Feedback, in_well: impl FnOnce(&mut Canvas)) {
        let (settings, now) = (&self.context.settings, self.context.now);
        let is_still = settings.is_on(Setting::ReducedMotion);
        self.well.draw_board(canvas, self.board);
        // The core game in its own colours shows nothing but its cells.
        if !(is_core(self.mode) && canvas.theme.name == ThemeName::Tutorial) {
            let pulse = if is_still {
                0.0
            } else {
                (now / 50 % 20 - 10).abs() as f32 / 10.0
            };
            self.well.draw_danger(canvas, self.game, pulse);
            for (age, lock) in feedback.flashes(self.seat, now).filter(|_| !is_still) {
                self.well.draw_flash(canvas, lock, age);
            }
        }
        self.well.draw_piece(canvas, self.game, self.ghost);
        in_well(canvas);
        self.draw_hold_and_previews(canvas);
        self.draw_figures(canvas);
        let attacks = self
            .game
            .incoming()
            .map(|attack| (attack.lines, attack.ready_ms <= self.game.ms()));
        draw_meter(canvas, self.well, attacks);
        if let Some((age, clear)) = feedback.call_out(self.seat, now) {
            self.draw_call_out(
                canvas,
                clear,
                if is_still {
                    0.0
                } else {
                    (age * 4.0 - 3.0).max(0.0)
                },
            );
        }
    }

    /// The right edge of the column on the left, and the left edge of the one on the right.
    pub fn sides(self) -> (f32, f32) {
        let gap = if self.is_narrow { 16.0 } else { 24.0 };
        (
            self.well.area.x - gap,
            self.well.area.right() + if self.is_narrow { 10.0 } else { 22.0 },
        )
    }

    pub fn draw_hold_and_previews(self, canvas: &mut Canvas) {
        let (theme, rules, top) = (canvas.theme, self.game.rules(), self.well.area.y);
        let (left, right) = self.sides();
        let mut frame = |x: f32, label: &str, pieces: usize| {
            canvas.plate(
                rect(x, top, SIDE, 30.0 + 44.0 * pieces as f32),
                8.0,
                theme.panel,
            );
            canvas.text(
                label,
                (x + SIDE / 2.0, top + 15.0),
                pen(SMALL - 1.0, theme.quiet).centred(),
            );
        };
        if rules.hold {
            frame(left - SIDE, "HOLD", 1);
        }
        if rules.previews > 0 {
            frame(right, "NEXT", rules.previews);
        }
        if let Some(kind) = self.game.hold().filter(|_| rules.hold) {
            let block = if self.game.can_hold() {
                Block::Piece(kind)
            } else {
                Block::Garbage
            };
            loose_piece(canvas, kind, (left - SIDE / 2.0, top + 48.0), 14.0, block);
        }
        for (place, kind) in self.game.previews().enumerate() {
            let centre = (right + SIDE / 2.0, top + 48.0 + 44.0 * place as f32);
            loose_piece(canvas, kind, centre, 14.0, Block::Piece(kind));
        }
    }

    /// Where the room under the previews begins.
    pub fn under_previews(self) -> f32 {
        self.well.area.y + 38.0 + 44.0 * self.game.rules().previews as f32
    }

    /// Where a figure goes, counting up from the floor.
    pub fn figure_y(self, row: u8) -> f32 {
        self.well.area.bottom() - 28.0 - 48.0 * f32::from(row)
    }

    /// In the core game the figures stand on the right, and leave the left to the keys.
    fn draw_figures(self, canvas: &mut Canvas) {
        let ((left, right), figures) = (self.sides(), self.figures());
        let room = if self.is_narrow { SIDE } else { 160.0 };
        for (row, (label, value)) in (0..).zip(figures.iter().rev()) {
            let (y, value) = (self.figure_y(row), (&**value, canvas.theme.text));
            match is_core(self.mode) && !self.is_narrow {
                true => widgets::figure(canvas, (right, y), label, value, |pen| pen.within(room)),
                false => widgets::figure(canvas, (left, y), label, value, |pen| {
                    pen.right().within(room)
                }),
            }
        }
    }

    fn figures(self) -> Vec<(&'static str, String)> {
        let (game, stats) = (self.game, self.game.stats());
        let time = match game.rules().goal {
            Goal::Time(limit) => (
                "Time left",
                words::clock(limit.saturating_sub(game.ms()).max(0), 1),
            ),
            _ => (
                "Time",
                words::clock(
                    game.ms(),
                    usize::from(!self.is_narrow && !is_core(self.mode)),
                ),
            ),
        };
        let lines = match (game.rows_left(), game.rules().goal) {
            (Some(left), Goal::Dig { .. }) => ("Garbage left", left.to_string()),
            (Some(left), _) => ("Lines left", left.to_string()),
            (None, _) => ("Lines", stats.lines.to_string()),
        };
        let score = ("Score", words::thousands(stats.score));
        let pace = ("Pieces/s", words::pieces_a_second(stats.pieces, game.ms()));
        let faults = ("Faults", stats.faults.to_string());
        if self.is_narrow {
            let attack = ("Attack/min", words::per_minute(stats.attack, game.ms()));
            let sent = ("Sent", stats.attack.to_string());
            [faults, pace, sent, attack, time]
                .into_iter()
                .skip(self.seat as usize)
                .collect()
        } else if is_core(self.mode) {
            vec![score, lines, time]
        } else {
            let level = (game.rules().gravity == Gravity::ByLevel)
                .then(|| ("Level", game.level().to_string()));
            [("Finesse faults", faults.1), pace]
                .into_iter()
                .chain(level)
                .chain([score, lines, time])
                .collect()
        }
    }

    fn draw_call_out(self, canvas: &mut Canvas, clear: Clear, fade: f32) {
        let theme = canvas.theme;
        let mut lines: Vec<(String, f32, Colour)> = Vec::new();
        let name = clear.name().to_uppercase();
        let ink = if clear.spin == Spin::None {
            theme.text
        } else {
            theme.warning
        };
        let names: Vec<&str> = if self.is_narrow {
            name.split(' ').collect()
        } else {
            vec![&name]
        };
        lines.extend(names.into_iter().map(|word| {
            (
                word.to_owned(),
                if self.is_narrow { BODY } else { LARGE },
                ink,
            )
        }));
        let [b2b, perfect] = if self.is_narrow {
            ["B2B", "PERFECT"]
        } else {
            ["BACK-TO-BACK", "PERFECT CLEAR"]
        };
        lines.extend(clear.b2b.then(|| (b2b.to_owned(), SMALL, theme.accent)));
        let combo = clear.combo.filter(|&combo| combo > 0);
        lines.extend(combo.map(|combo| (format!("COMBO {combo}"), SMALL, theme.good)));
        lines.extend(
            clear
                .perfect
                .then(|| (perfect.to_owned(), SMALL, theme.warning)),
        );

        let room = if self.is_narrow { SIDE } else { 170.0 };
        let mut y = self.under_previews();
        for (text, size, ink) in lines {
            let style = pen(size, ink.mix(theme.background, fade)).within(room);
            canvas.text(&text, (self.sides().1, y + size / 2.0 + 2.0), style);
            y += size + 4.0;
        }
    }
}

/// Runs of lines on their way, beside the well, each with whether it is ready to enter.
pub fn draw_meter(canvas: &mut Canvas, well: Well, attacks: impl IntoIterator<Item = (u32, bool)>) {
    let mut row = 0;
    for (lines, is_ready) in attacks {
        let rows = lines.min(HEIGHT as u32 - row);
        row += rows;
        if rows > 0 {
            let (top, height) = (well.area.bottom() - row as f32 * CELL, rows as f32 * CELL);
            let colour = if is_ready {
                canvas.theme.danger
            } else {
                canvas.theme.warning
            };
            canvas.fill(
                rect(well.area.x - 10.0, top + 2.0, 5.0, height - 2.0),
                colour,
            );
        }
    }
}
