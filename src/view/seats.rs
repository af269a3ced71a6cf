//! Who sits at each table of a match, and the rounds that each has won.

use super::canvas::Canvas;
use super::layout::space;
use super::pen::{BODY, pen};
use super::table::Table;
use super::widgets::SMALL_CORNER;
use crate::replay::{Header, Rival};
use crate::text::Player;

const NAME_ROW: f32 = 26.0;
const MARK_HEIGHT: f32 = 10.0;

pub fn draw(canvas: &mut Canvas, tables: &[Table], header: &Header, wins: [u8; 2]) {
    let rival = match &header.rival {
        Some(rival) => Player::of_level(rival.level),
        None => Player::Opponent,
    };
    for (table, player) in tables.iter().zip([Player::You, rival]) {
        draw_seat(canvas, *table, player, wins[table.seat]);
    }
}

fn draw_seat(canvas: &mut Canvas, table: Table, player: Player, wins: u8) {
    let theme = canvas.theme;
    let mut heading = table.heading();
    let name_row = heading.cut_top(NAME_ROW);
    canvas.text(player, name_row, pen(BODY, theme.text).right());

    let marks = heading.top_part(MARK_HEIGHT).inset_x(-space::HAIR);
    for (round, mark) in marks.columns(Rival::FIRST_TO.into()).enumerate() {
        let is_won = round < wins.into();
        let colour = if is_won { theme.accent } else { theme.raised };
        canvas.plate(mark.inset_x(space::HAIR), SMALL_CORNER, colour);
    }
}
