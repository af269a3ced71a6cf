//! A piece joins the stack, rows clear, and the next piece arrives.

use super::{Falling, Game};
use crate::engine::{Block, Event, Goal, Kind, Lock, Loss, Spin, Status, finesse};

impl Game {
    /// Locks the piece where it is. `dropped` is how far a hard drop took it.
    pub(super) fn lock(&mut self, dropped: i32) {
        let Falling {
            piece,
            spawn,
            spin,
            presses,
            ..
        } = self.falling;
        let faults = finesse::faults(&self.board, spawn, piece, presses);

        self.board.put(piece);
        let rows = self.board.clear_lines();

        let clear = self
            .chain
            .lock(rows.len() as u32, spin, self.board.stack().is_empty());
        self.stats.score += clear.points() * u64::from(self.level());
        self.stats.lines += clear.lines;
        self.stats.dug += self.garbage.dig(&rows);
        self.stats.pieces += 1;
        self.stats.attack += clear.attack();
        self.stats.faults += faults;
        self.outgoing = self.garbage.cancel(clear.attack());
        self.last_locked = Some(piece);

        let (ms, held, checksum) = (self.now, self.hold_used, self.checksum());
        let lock = Lock {
            ms,
            piece,
            dropped,
            held,
            rows,
            clear,
            faults,
            checksum,
        };
        self.events.push(Event::Locked(lock));

        if self.rows_left() == Some(0) {
            return self.end(Status::Finished);
        }
        self.let_garbage_in(clear.lines > 0);
        self.next_piece();
    }

    pub(super) fn let_garbage_in(&mut self, after_clear: bool) {
        let rose = match self.rules.goal {
            Goal::Dig { rows, shown } => self
                .garbage
                .refill(&mut self.board, shown.min(rows - self.stats.dug)),
            _ if after_clear => Some(0),
            _ => self.garbage.rise(&mut self.board, self.now),
        };
        match rose {
            Some(0) => {}
            Some(rows) => self.events.push(Event::Rose(rows)),
            None => self.end(Status::Lost(Loss::Buried)),
        }
    }

    pub(super) fn next_piece(&mut self) {
        let kind = self.dealer.deal();
        self.hold_used = false;
        self.spawn(kind);
    }

    pub(super) fn spawn(&mut self, kind: Kind) {
        let piece = self.spawn_of(kind);
        self.falling = Falling::new(piece);
        self.move_to(piece, Spin::None);
        self.buttons.cut(self.ms());
        if self.board.hit(piece) {
            self.end(Status::Lost(Loss::Blocked));
        }
    }

    /// 32-bit FNV-1a over the stack's letters, floor first, and the score. Replays store it.
    fn checksum(&self) -> u32 {
        let cells = self.board.stack().as_flattened().iter();
        let letters = cells.map(|cell| cell.map_or('.', Block::letter) as u8);
        let bytes = letters.chain(self.stats.score.to_le_bytes());
        bytes.fold(0x811c_9dc5, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
        })
    }
}
