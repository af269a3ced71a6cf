//! Set-ups for perfect clears, dealt with random pieces that can solve them.

use super::exercise::{Exercise, Goal};
use super::mirror;
use super::standing::Standing;
use crate::engine::{Board, Game, Kind, Mode, Random, Setup, WIDTH};
use crate::job::Cancel;
use serde::{Deserialize, Serialize};

const CELLS_OF_A_PIECE: usize = 4;

/// A stack from which the well can often be emptied. The easiest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum ClearSetup {
    TwoRows,
    OpenerWithI,
    OpenerHoldingI,
    Square,
    FivePieces,
    SixPieces,
}

impl ClearSetup {
    /// Every set-up.
    pub const ALL: [ClearSetup; 6] = {
        use ClearSetup::*;
        [
            TwoRows,
            OpenerWithI,
            OpenerHoldingI,
            Square,
            FivePieces,
            SixPieces,
        ]
    };

    /// The stack. All of its rows are to be cleared.
    #[rustfmt::skip]
    pub fn board(self) -> Board {
        let rows: &[&str] = match self {
            ClearSetup::TwoRows        => &["JJJJ......", "JJJJ......"],
            ClearSetup::OpenerWithI    => &["ILLL....SS", "ILOO...SST", "IJOO..ZZTT", "IJJJ...ZZT"],
            ClearSetup::OpenerHoldingI => &["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"],
            ClearSetup::Square         => &["XXXXXX....", "XXXXXX....", "XXXXXX....", "XXXXXX...."],
            ClearSetup::FivePieces     => &["ILLL......", "ILOO......", "IJOO....XX", "IJJJ....XX"],
            ClearSetup::SixPieces      => &[".......XXX", "........XX", "XX....XXXX", "XX.....XXX"],
        };
        Board::from_picture(rows).expect("the set-ups are boards")
    }

    /// The piece that building it leaves in hold.
    fn held(self) -> Option<Kind> {
        match self {
            ClearSetup::OpenerHoldingI => Some(Kind::I),
            ClearSetup::Square => Some(Kind::T),
            _ => None,
        }
    }

    /// How many pieces the clear takes.
    pub fn pieces(self) -> usize {
        let board = self.board();
        (board.stack().len() * WIDTH - board.blocks().count()) / CELLS_OF_A_PIECE
    }

    /// Draws bags until one can clear it. Half of the deals are mirrored.
    pub fn deal(self, random: &mut Random, cancel: &Cancel) -> Option<Exercise> {
        let is_mirrored = random.below(2) == 1;
        let mut exercise = Exercise {
            setup: Setup {
                board: self.board(),
                hold: self.held(),
                ..Setup::new(Mode::Practice.rules())
            },
            goal: Goal::PerfectClear {
                pieces: self.pieces(),
            },
        };
        if is_mirrored {
            exercise.setup.board = mirror::board(&exercise.setup.board);
        }
        while !cancel.is_requested() {
            exercise.setup.seed = random.bits();
            let standing = exercise.check(&[], &Game::new(&exercise.setup), cancel);
            if matches!(standing, Standing::Going(_)) {
                return Some(exercise);
            }
        }
        None
    }
}
