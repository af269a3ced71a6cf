//! Boards as people pass them around: rows joined by `/`, or a fumen string or link.

use crate::engine::{Block, Board, BoardError, Cell, Kind};
use fumen::{CellColor, Fumen};
use std::panic;
use std::sync::Once;

/// Longer fumens are refused: each three letters can ask for a whole page of memory.
const MAX_FUMEN_BYTES: usize = 100_000;

const COLOURS: [(CellColor, Cell); 9] = [
    (CellColor::Empty, None),
    (CellColor::Grey, Some(Block::Garbage)),
    (CellColor::I, Some(Block::Piece(Kind::I))),
    (CellColor::O, Some(Block::Piece(Kind::O))),
    (CellColor::T, Some(Block::Piece(Kind::T))),
    (CellColor::S, Some(Block::Piece(Kind::S))),
    (CellColor::Z, Some(Block::Piece(Kind::Z))),
    (CellColor::J, Some(Block::Piece(Kind::J))),
    (CellColor::L, Some(Block::Piece(Kind::L))),
];

/// Why a text is not a board.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum PositionError {
    #[error(transparent)]
    Rows(#[from] BoardError),
    #[error("no fumen here: one starts with v115@, and older versions are not read")]
    NoFumen,
    #[error("the fumen is damaged or cut short")]
    Damaged,
    #[error("the fumen is longer than {MAX_FUMEN_BYTES} letters")]
    TooLong,
}

/// Reads rows (top first, joined by `/` or line ends), or the first page of a fumen.
pub fn parse(text: &str) -> Result<Board, PositionError> {
    if text.contains(['@', '%', ':']) {
        return from_fumen(text);
    }
    let rows: Vec<&str> = text
        .split(['/', '\n'])
        .filter(|row| !row.trim().is_empty())
        .collect();
    Ok(Board::from_picture(&rows)?)
}

/// The board as a fumen, unless it is taller than the 23 rows that one can hold.
pub fn to_fumen(board: &Board) -> Option<String> {
    let mut fumen = Fumen::default();
    let field = &mut fumen.add_page().field;
    for (x, y, block) in board.blocks() {
        let (colour, _) = COLOURS.into_iter().find(|&(_, cell)| cell == Some(block))?;
        field.get_mut(y as usize)?[x as usize] = colour;
    }
    Some(fumen.encode())
}

fn from_fumen(text: &str) -> Result<Board, PositionError> {
    if text.len() > MAX_FUMEN_BYTES {
        return Err(PositionError::TooLong);
    }
    let fumen = decode(&fumen_in(text).ok_or(PositionError::NoFumen)?);
    let page = fumen.and_then(|fumen| fumen.pages.into_iter().next());
    let mut board = Board::default();
    for (y, row) in (0..).zip(page.ok_or(PositionError::Damaged)?.field) {
        for (x, found) in (0..).zip(row) {
            let known = COLOURS.into_iter().find(|&(colour, _)| colour == found);
            board.set(x, y, known.and_then(|(_, cell)| cell));
        }
    }
    Ok(board)
}

/// Picks the data out of a link. Links start it with `v`, `m` or `d`, and may escape its signs.
fn fumen_in(link: &str) -> Option<String> {
    let escapes = [("%40", "@"), ("%2B", "+"), ("%2F", "/"), ("%3F", "?")];
    let link = escapes
        .iter()
        .fold(link.to_owned(), |link, (escape, sign)| {
            link.replace(escape, sign)
                .replace(&escape.to_lowercase(), sign)
        });
    let data = link.split_once("115@")?.1.split(['#', '&']).next()?;
    Some(
        std::iter::once("v115@")
            .chain(data.split_whitespace())
            .collect(),
    )
}

/// The `fumen` crate panics on some junk, so its panics are caught and kept off the terminal.
fn decode(data: &str) -> Option<Fumen> {
    thread_local!(static DECODING: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !DECODING.get() {
                report(panic);
            }
        }));
    });
    DECODING.set(true);
    let decoded = panic::catch_unwind(|| Fumen::decode(data));
    DECODING.set(false);
    decoded.ok()?.ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_survives_a_fumen() {
        let board = parse("iots....../ZJLX.XXXXX").unwrap();
        assert_eq!(parse(&to_fumen(&board).unwrap()), Ok(board));
    }

    #[test]
    fn links_are_read_in_their_usual_forms() {
        for link in [
            "v115@bhI8KeAgH",
            " https://fumen.zui.jp/?d115@bhI8?KeAgH#english.js\n",
            "https://example.com/#?d=v115%40bhI8%3fKeAgH&lang=en",
        ] {
            assert_eq!(parse(link).unwrap().picture(), ["XXXXXXXXX."], "{link}");
        }
    }

    #[test]
    fn junk_gets_a_message() {
        for junk in ["v115@", "v115@/sicOx", "v115@bhI8", "v115@é"] {
            assert_eq!(parse(junk), Err(PositionError::Damaged), "{junk}");
        }
        assert_eq!(parse("v110@7eAA4G"), Err(PositionError::NoFumen));
    }

    #[test]
    fn a_board_too_tall_for_a_fumen_has_none() {
        assert_eq!(
            to_fumen(&Board::from_picture(&["X........."; 24]).unwrap()),
            None
        );
    }
}
