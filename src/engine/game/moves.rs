//! Commands arriving, and the piece moving.

use super::Game;
use crate::engine::{Board, Spin, Status, movement};
use crate::engine::{Button, Command, Dealer, Edit, Event, Gravity, Locking, Loss, Move, Piece};

impl Game {
    /// Carries out a command at the present moment. After the game is over it changes nothing.
    pub fn apply(&mut self, command: &Command) {
        if !self.is_playing() {
            return;
        }
        match command {
            Command::Press(button) => self.press(*button),
            Command::Release(button) => self.buttons.release(*button),
            Command::ReleaseAll => self.buttons.release_all(),
            Command::Move(step) if self.now >= 0 => self.make(*step),
            Command::Move(_) => {}
            Command::Respawn => {
                self.buttons.release_all();
                self.spawn(self.falling.piece.kind);
            }
            Command::Edit(edit) => self.edit(edit),
            Command::Forfeit => self.end(Status::Lost(Loss::Forfeit)),
            Command::Finish => self.end(Status::Finished),
        }
        self.push_held_keys();
    }

    fn press(&mut self, button: Button) {
        if self.buttons.press(button, self.now) {
            let step = button.first_move();
            if matches!(
                step,
                Move::Left | Move::Right | Move::Cw | Move::Ccw | Move::Flip
            ) {
                self.falling.presses += 1;
            }
            self.make(step);
        }
    }

    fn make(&mut self, step: Move) {
        match step {
            Move::Left => _ = self.shift(-1),
            Move::Right => _ = self.shift(1),
            Move::Down => _ = self.soft_drop(),
            Move::Sonic => while self.soft_drop() {},
            Move::Hard => self.hard_drop(),
            Move::Cw => self.rotate(1),
            Move::Flip => self.rotate(2),
            Move::Ccw => self.rotate(3),
            Move::Hold => self.swap_hold(),
        }
    }

    pub(super) fn shift(&mut self, dx: i32) -> bool {
        let Some(piece) = movement::shift(&self.board, self.falling.piece, dx, 0) else {
            return false;
        };
        self.reset_lock_delay();
        self.move_to(piece, Spin::None);
        self.events.push(Event::Shifted);
        true
    }

    fn rotate(&mut self, quarters: usize) {
        let Some(turn) = movement::rotate(&self.board, self.falling.piece, quarters) else {
            return;
        };
        if turn.lifted {
            // Otherwise leftover gravity could undo the kick on the next tick.
            self.falling.fall_counter = 0;
        }
        self.reset_lock_delay();
        self.move_to(turn.piece, turn.spin);
        self.buttons.cut(self.now);
        self.events.push(Event::Rotated(turn.spin));
    }

    pub(super) fn fall(&mut self) -> bool {
        let below = movement::shift(&self.board, self.falling.piece, 0, -1);
        below
            .inspect(|&piece| self.move_to(piece, Spin::None))
            .is_some()
    }

    pub(super) fn soft_drop(&mut self) -> bool {
        let fell = self.fall();
        self.stats.score += u64::from(fell);
        fell
    }

    fn hard_drop(&mut self) {
        let landed = movement::landing(&self.board, self.falling.piece);
        let rows = self.falling.piece.y - landed.y;
        if rows > 0 {
            self.move_to(landed, Spin::None);
        }
        self.stats.score += 2 * rows as u64;
        self.lock(rows);
    }

    fn swap_hold(&mut self) {
        if self.can_hold() {
            let held = self.hold.replace(self.falling.piece.kind);
            let kind = held.unwrap_or_else(|| self.dealer.deal());
            self.hold_used = true;
            self.events.push(Event::Held);
            self.spawn(kind);
        }
    }

    fn reset_lock_delay(&mut self) {
        self.falling.rest_ticks = 0;
        self.falling.resets = self.falling.resets.map(|used| used + 1);
    }

    pub(super) fn move_to(&mut self, piece: Piece, spin: Spin) {
        self.falling.piece = piece;
        self.falling.spin = spin;
        if piece.bottom() < self.falling.lowest {
            self.falling.lowest = piece.bottom();
            self.falling.resets = self.falling.resets.map(|_| 0);
        }
        if self.rules.locking != Locking::OnContact && self.is_resting() {
            self.falling.fall_counter = 0;
            self.falling.resets.get_or_insert(0);
        }
    }

    pub(super) fn is_resting(&self) -> bool {
        self.board.hit(self.falling.piece.moved(0, -1))
    }

    fn edit(&mut self, edit: &Edit) {
        match edit {
            Edit::Board(board) => {
                self.board = Board::clone(board);
                self.spawn(self.falling.piece.kind);
            }
            Edit::Queue(queue) => {
                self.dealer = Dealer::new(self.rules.pieces, queue, self.dealer.seed());
                self.next_piece();
            }
            Edit::Gravity(on) => {
                (self.rules.gravity, self.rules.locking) = match on {
                    true => (Gravity::STEADY, Locking::DELAY),
                    false => (Gravity::None, Locking::HardDrop),
                };
                self.falling.resets = self.is_resting().then_some(0);
            }
        }
    }
}
