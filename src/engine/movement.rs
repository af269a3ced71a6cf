//! How a piece gets about a board: shifts, drops, and turns by the Super Rotation System.

use super::{Board, Facing, Kind, Move, Piece, Spin};

type Offset = (i32, i32);

/// The rotation system as offsets for each facing. A kick is the old facing's minus the new one's.
/// The first column also moves the I and O, whose centres lie between cells, back into place.
#[rustfmt::skip]
const fn offsets(kind: Kind) -> [[Offset; 5]; 4] {
    match kind {
        Kind::I => [[( 0, 0), (-1, 0), ( 2,  0), (-1,  0), ( 2,  0)],
                    [(-1, 0), ( 0, 0), ( 0,  0), ( 0,  1), ( 0, -2)],
                    [(-1, 1), ( 1, 1), (-2,  1), ( 1,  0), (-2,  0)],
                    [( 0, 1), ( 0, 1), ( 0,  1), ( 0, -1), ( 0,  2)]],
        Kind::O => [[(0, 0); 5], [(0, -1); 5], [(-1, -1); 5], [(-1, 0); 5]],
        _       => [[( 0, 0); 5],
                    [( 0, 0), ( 1, 0), ( 1, -1), ( 0,  2), ( 1,  2)],
                    [( 0, 0); 5],
                    [( 0, 0), (-1, 0), (-1, -1), ( 0,  2), (-1,  2)]],
    }
}

/// A flip tries in place, up, right and left.
const FLIP_KICKS: [Offset; 4] = [(0, 0), (0, 1), (1, 0), (-1, 0)];

/// How far each of the five tries of a quarter turn moves the pivot.
pub fn kicks(kind: Kind, from: Facing, to: Facing) -> [Offset; 5] {
    let table = offsets(kind);
    let (from, to) = (table[from as usize], table[to as usize]);
    std::array::from_fn(|i| (from[i].0 - to[i].0, from[i].1 - to[i].1))
}

/// A rotation that fitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Where the piece ended up.
    pub piece: Piece,
    /// Whether a kick lifted it.
    pub lifted: bool,
    /// What it would score as if it locked there.
    pub spin: Spin,
}

/// Turns the piece by 1, 2 or 3 quarters clockwise, with the first kick that fits.
pub fn rotate(board: &Board, piece: Piece, quarters: usize) -> Option<Turn> {
    let facing = piece.facing.turned(quarters);
    let quarter_kicks = kicks(piece.kind, piece.facing, facing);
    let (home_x, home_y) = quarter_kicks[0];
    let flip_kicks = FLIP_KICKS.map(|(x, y)| (home_x + x, home_y + y));
    let tries: &[Offset] = if quarters == 2 {
        &flip_kicks
    } else {
        &quarter_kicks
    };
    tries.iter().enumerate().find_map(|(attempt, &(dx, dy))| {
        let piece = Piece { facing, ..piece }.moved(dx, dy);
        let turn = || Turn {
            piece,
            lifted: dy > home_y,
            spin: spin(board, piece, attempt == 4),
        };
        (!board.hit(piece)).then(turn)
    })
}

/// The four corners round a T's centre, starting with the two on the side that it points to.
pub fn corners(facing: Facing) -> [Offset; 4] {
    let mut clockwise = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
    clockwise.rotate_left(facing as usize);
    clockwise
}

fn spin(board: &Board, piece: Piece, fifth_kick: bool) -> Spin {
    if piece.kind != Kind::T {
        return Spin::None;
    }
    let solid = corners(piece.facing).map(|(x, y)| board.is_solid(piece.x + x, piece.y + y));
    if solid.iter().filter(|&&corner| corner).count() < 3 {
        Spin::None
    } else if (solid[0] && solid[1]) || fifth_kick {
        Spin::Full
    } else {
        Spin::Mini
    }
}

/// The piece one step along, if it fits there.
pub fn shift(board: &Board, piece: Piece, dx: i32, dy: i32) -> Option<Piece> {
    Some(piece.moved(dx, dy)).filter(|&moved| !board.hit(moved))
}

/// The piece as far along as it goes.
pub fn slide(board: &Board, mut piece: Piece, dx: i32, dy: i32) -> Piece {
    while let Some(moved) = shift(board, piece, dx, dy) {
        piece = moved;
    }
    piece
}

/// Where the piece would land: its ghost.
pub fn landing(board: &Board, piece: Piece) -> Piece {
    slide(board, piece, 0, -1)
}

/// Where a move takes the piece and what spin that leaves it with, or `None` if it stays put.
pub fn step(board: &Board, piece: Piece, step: Move) -> Option<(Piece, Spin)> {
    let turn = |quarters| rotate(board, piece, quarters).map(|turn| (turn.piece, turn.spin));
    let moved = match step {
        Move::Cw => return turn(1),
        Move::Flip => return turn(2),
        Move::Ccw => return turn(3),
        Move::Left => shift(board, piece, -1, 0),
        Move::Right => shift(board, piece, 1, 0),
        Move::Down => shift(board, piece, 0, -1),
        Move::Sonic | Move::Hard => Some(landing(board, piece)).filter(|&landed| landed != piece),
        Move::Hold => None,
    };
    moved.map(|piece| (piece, Spin::None))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn turned(rows: &[&str], piece: Piece, quarters: usize) -> (Vec<String>, Spin) {
        let mut board = Board::from_picture(rows).unwrap();
        let turn = rotate(&board, piece, quarters).unwrap();
        board.put(turn.piece);
        (board.picture(), turn.spin)
    }

    #[test]
    fn a_square_turns_on_the_spot() {
        let square = Piece::new(Kind::O, 0, 0);
        for quarters in 1..4 {
            let turn = rotate(&Board::default(), square, quarters).unwrap();
            assert_eq!(
                (turn.piece.footprint(), turn.lifted),
                (square.footprint(), false)
            );
        }
    }

    #[test]
    fn an_i_kicks_up_off_the_floor() {
        let (picture, _) = turned(&[], Piece::new(Kind::I, 4, 0), 1);
        assert_eq!(picture, ["......I..."; 4]);
    }

    #[test]
    fn a_flip_on_the_floor_goes_one_row_up() {
        let (picture, _) = turned(&[], Piece::new(Kind::T, 4, 0), 2);
        assert_eq!(picture, ["...TTT....", "....T....."]);
    }

    #[test]
    #[rustfmt::skip]
    fn the_fifth_kick_makes_a_spin_triple() {
        let (picture, spin) = turned(&["XX........",
                                       "X.........",
                                       "X.XXXXXXXX",
                                       "X..XXXXXXX",
                                       "X.XXXXXXXX"], Piece::new(Kind::T, 2, 3), 1);
        assert_eq!(picture[2..], ["XTXXXXXXXX",
                                  "XTTXXXXXXX",
                                  "XTXXXXXXXX"]);
        assert_eq!(spin, Spin::Full);
    }

    #[test]
    #[rustfmt::skip]
    fn one_open_front_corner_makes_a_mini() {
        let (picture, spin) = turned(&[".XXXXXXXXX"], Piece::new(Kind::T, 1, 1), 1);
        assert_eq!(picture, ["T.........",
                             "TT........",
                             "TXXXXXXXXX"]);
        assert_eq!(spin, Spin::Mini);
    }
}
