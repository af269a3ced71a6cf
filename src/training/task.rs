//! An aim with a known answer: what lessons and puzzles are made of.

use super::aim::Aim;
use super::standing::{Miss, Standing};
use crate::bot::{self, Situation, route};
use crate::engine::{Cells, Command, Event, Game, Lock, Placement, Setup};

/// An aim, and one way to reach it. Any other way with no more pieces passes too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    /// What has to be done.
    pub aim: Aim,
    /// The placements that "show me" shows.
    pub answer: Vec<Placement>,
}

impl Task {
    pub(super) fn check(&self, locks: &[Lock], game: &Game) -> Standing {
        let Some(lock) = locks.last() else {
            return Standing::Going(self.answer.clone());
        };
        let rest = self.rest_after(locks);
        if self.aim.is_outlined() && rest.is_none() {
            return Standing::Missed(Miss::OffOutline);
        }
        if let Some(miss) = self.aim.spoiled_by(lock, game) {
            return Standing::Missed(miss);
        }
        let is_last_piece = locks.len() >= self.answer.len();
        if self.aim.is_reached(lock, game, is_last_piece) {
            Standing::Solved
        } else if is_last_piece {
            Standing::Missed(Miss::OutOfPieces)
        } else {
            Standing::Going(rest.unwrap_or_default().to_vec())
        }
    }

    /// What is left of the answer, if the locks have kept to it.
    fn rest_after(&self, locks: &[Lock]) -> Option<&[Placement]> {
        let (begun, rest) = self.answer.split_at_checked(locks.len())?;
        let mut pairs = begun.iter().zip(locks);
        let is_kept = pairs.all(|(step, lock)| step.piece.footprint() == lock.piece.footprint());
        is_kept.then_some(rest)
    }
}

/// Plays a piece onto each of these sets of cells in turn, with a spin wherever one is possible.
/// There is no result if one of them is out of reach.
pub(super) fn play_through(setup: &Setup, footprints: &[Cells]) -> Option<Vec<Lock>> {
    let mut game = Game::new(setup);
    game.advance_to(0);
    let mut locks = Vec::new();
    for &footprint in footprints {
        let options = bot::options(&Situation::of(&game, 0)?);
        let target = options
            .into_iter()
            .filter(|option| option.piece.footprint() == footprint)
            .max_by_key(|option| option.spin as u8)?;
        for step in route::in_game(&game, target)? {
            game.apply(&Command::Move(step));
        }
        for event in game.take_events() {
            if let Event::Locked(lock) = event {
                locks.push(lock);
            }
        }
    }
    Some(locks)
}
