//! A lesson's picture: a board, with digits where the answer's pieces go.
//!
//! ```text
//! .2........     The rows that clear are left in, so a later piece may seem to be in two parts.
//! .2........
//! .2...111..
//! XXXXXX1XXX
//! X2XXXXXXXX
//! ```

use crate::engine::{Board, Cells, Facing, Kind, Piece};

/// The board before the answer is played.
pub fn board(picture: &[String]) -> Option<Board> {
    let without_digits = |row: &String| row.replace(|cell: char| cell.is_ascii_digit(), ".");
    let rows: Vec<String> = picture.iter().map(without_digits).collect();
    Board::from_picture(&rows).ok()
}

/// The board with the answer's pieces on it, and the full rows left in.
pub fn answered(picture: &[String]) -> Option<Board> {
    let mut rows = picture.to_vec();
    for (digit, cells) in ('1'..='9').zip(footprints(picture)) {
        let letter = kind_of(cells)?.letter().to_string();
        for row in &mut rows {
            *row = row.replace(digit, &letter);
        }
    }
    Board::from_picture(&rows).ok()
}

fn kind_of(footprint: Cells) -> Option<Kind> {
    let (x, y) = footprint[0];
    let covers = |piece: Piece| {
        let (first_x, first_y) = piece.footprint()[0];
        piece.moved(x - first_x, y - first_y).footprint() == footprint
    };
    Kind::ALL.into_iter().find(|&kind| {
        let turned = Facing::ALL.map(|facing| Piece {
            facing,
            ..Piece::new(kind, 0, 0)
        });
        turned.into_iter().any(covers)
    })
}

/// Where each piece of the answer locks, on the board as it is by then.
pub fn footprints(picture: &[String]) -> Vec<Cells> {
    ('1'..='9')
        .map_while(|digit| footprint(picture, digit))
        .collect()
}

fn footprint(picture: &[String], digit: char) -> Option<Cells> {
    let is_still_empty = |cell: char| cell == '.' || (digit..='9').contains(&cell);
    let rows_left = picture.iter().filter(|row| row.contains(is_still_empty));
    let mut cells = Vec::new();
    for (y, row) in (0..).zip(rows_left.rev()) {
        for (x, cell) in (0..).zip(row.chars()) {
            if cell == digit {
                cells.push((x, y));
            }
        }
    }
    cells.sort_unstable();
    cells.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_piece_sinks_by_the_rows_that_have_cleared() {
        let picture = [
            ".2........",
            ".2........",
            ".2...111..",
            "XXXXXX1XXX",
            "X2XXXXXXXX",
        ];
        let found = footprints(&picture.map(String::from));
        assert_eq!(found[1..], [[(1, 0), (1, 1), (1, 2), (1, 3)]]);
    }
}
