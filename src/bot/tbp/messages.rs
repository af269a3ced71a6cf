//! The messages, and the position that both ends keep in step by exchanging them.

use crate::bot::{Placement, Situation};
use crate::engine::{Block, Board, Chain, Facing, Kind, Piece, ROWS, Spin, WIDTH};
use serde::{Deserialize, Serialize};

/// What a game says to a bot.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules,
    Start(Start),
    Stop,
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Kind,
    },
    Quit,
    /// The protocol has both ends ignore what they do not know.
    #[serde(other)]
    Unknown,
}

/// What a bot says to a game.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info(Info),
    Ready,
    Error,
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

/// How a bot describes itself. The game has no use for it, so takes whatever comes.
pub type Info = serde_json::Value;

#[derive(Debug, Serialize, Deserialize)]
pub struct Start {
    hold: Option<Kind>,
    queue: Vec<Kind>,
    combo: u32,
    back_to_back: bool,
    /// Floor first.
    board: Vec<[Option<char>; WIDTH]>,
    #[serde(skip_deserializing)]
    randomizer: serde_json::Value,
}

/// The protocol places pieces by the same pivots as the engine.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    #[serde(default)]
    spin: Spin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Location {
    r#type: Kind,
    orientation: Facing,
    x: i16,
    y: i16,
}

impl From<Move> for Placement {
    fn from(
        Move {
            location:
                Location {
                    r#type,
                    orientation,
                    x,
                    y,
                },
            spin,
        }: Move,
    ) -> Placement {
        Placement {
            piece: Piece {
                kind: r#type,
                facing: orientation,
                x: x.into(),
                y: y.into(),
            },
            spin,
        }
    }
}

impl From<Placement> for Move {
    fn from(
        Placement {
            piece: Piece { kind, facing, x, y },
            spin,
        }: Placement,
    ) -> Move {
        let location = Location {
            r#type: kind,
            orientation: facing,
            x: x as i16,
            y: y as i16,
        };
        Move { location, spin }
    }
}

/// The position as the protocol knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub board: Board,
    pub hold: Option<Kind>,
    /// Starts with the piece in play.
    pub queue: Vec<Kind>,
    pub chain: Chain,
}

impl Shared {
    pub fn of(situation: &Situation) -> Shared {
        let queue = [&[situation.piece.kind], &situation.previews[..]].concat();
        Shared {
            board: situation.board.clone(),
            hold: situation.hold,
            queue,
            chain: situation.chain,
        }
    }

    pub fn from_start(start: Start) -> Shared {
        let mut board = Board::default();
        for (y, row) in (0..).zip(start.board.iter().take(ROWS)) {
            (0..)
                .zip(row)
                .for_each(|(x, cell)| board.set(x, y, cell.map(|_| Block::Garbage)));
        }
        let chain = Chain {
            clears: start.combo,
            b2b: start.back_to_back.into(),
        };
        Shared {
            board,
            hold: start.hold,
            queue: start.queue,
            chain,
        }
    }

    /// `bag` is what the bag still holds after the queue.
    pub fn to_start(&self, bag: &[Kind]) -> Start {
        let mut board = vec![[None; WIDTH]; ROWS];
        for (x, y, block) in self.board.blocks() {
            let letter = if block == Block::Garbage {
                'G'
            } else {
                block.letter()
            };
            board[y as usize][x as usize] = Some(letter);
        }
        Start {
            hold: self.hold,
            queue: self.queue.clone(),
            combo: self.chain.clears,
            back_to_back: self.chain.b2b > 0,
            board,
            randomizer: serde_json::json!({"type": "seven_bag", "bag_state": bag}),
        }
    }

    pub fn situation(&self) -> Option<Situation> {
        let (&current, previews) = self.queue.split_first()?;
        let situation = Situation::new(self.board.clone(), current, previews.to_vec());
        Some(Situation {
            hold: self.hold,
            chain: self.chain,
            ..situation
        })
    }

    /// The position after a move, unless its piece is not at hand or does not fit.
    pub fn after(mut self, Placement { piece, spin }: Placement) -> Option<Shared> {
        let mut queue = self.queue.into_iter();
        let mut played = queue.next()?;
        if played != piece.kind {
            played = self.hold.replace(played).or_else(|| queue.next())?;
        }
        if played != piece.kind || self.board.hit(piece) {
            return None;
        }
        self.board.put(piece);
        let lines = self.board.clear_lines().len();
        crate::engine::Scoring::Standard.lock(
            &mut self.chain,
            crate::engine::Landing {
                lines: lines as u32,
                spin,
                ..Default::default()
            },
        );
        Some(Shared {
            queue: queue.collect(),
            ..self
        })
    }
}
