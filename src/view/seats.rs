//! Who sits at each table of a match, and the rounds that each has won.

use super::canvas::Canvas;
use super::geometry::Rect;
use super::layout::space;
use super::pen::{BODY, pen};
use super::table::Table;
use super::widgets::SMALL_CORNER;
use crate::engine::Seat;
use crate::replay::{Controller, Header, Score};
use crate::text::{Player, Verbatim};

const NAME_ROW: f32 = 26.0;
const MARK_HEIGHT: f32 = 10.0;

pub fn draw(canvas: &mut Canvas, tables: &[Table], header: &Header, score: Option<Score>) {
    for &table in tables {
        let mut heading = table.heading();
        draw_name(canvas, heading.cut_top(NAME_ROW), header, table.seat);
        if let Some(score) = score {
            draw_wins(canvas, heading, score.wins[table.seat]);
        }
    }
}

fn draw_name(canvas: &mut Canvas, row: Rect, header: &Header, seat: Seat) {
    let style = pen(BODY, canvas.theme.text).right();
    let player = &header.players[seat];
    if let Some(name) = &player.name {
        canvas.text(Verbatim(name.as_str()), row, style);
        return;
    }
    let player = match player.controller {
        Controller::Person if seat == header.main_seat() => Player::You,
        Controller::Person => Player::Opponent,
        Controller::Builtin { level, .. } => Player::Bot { level },
        Controller::Program { .. } => Player::OutsideBot,
    };
    canvas.text(player, row, style);
}

fn draw_wins(canvas: &mut Canvas, heading: Rect, wins: u8) {
    let theme = canvas.theme;
    let marks = heading.top_part(MARK_HEIGHT).inset_x(-space::HAIR);
    for (round, mark) in marks.columns(Score::FIRST_TO.into()).enumerate() {
        let is_won = round < wins.into();
        let colour = if is_won { theme.accent } else { theme.raised };
        canvas.plate(mark.inset_x(space::HAIR), SMALL_CORNER, colour);
    }
}
