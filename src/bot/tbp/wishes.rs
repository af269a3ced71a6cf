//! From what an outside bot would like to play to what it does play.
//!
//! The protocol tells a bot nothing of kicks, spins or where pieces start. So a bot is not at fault
//! for a move that goes wrong only because of those.

use crate::bot::options::options;
use crate::bot::route;
use crate::bot::situation::Situation;
use crate::engine::{Kind, Piece, Placement, RuleSet, Spin};

/// The first wish that can be played. Failing that, the next best thing to one that is excusable.
pub fn grant(situation: &Situation, wishes: &[Placement]) -> Option<Placement> {
    for way in [playable, nearest_to_standard, topping_out] {
        for &wish in wishes {
            if let Some(granted) = way(situation, wish) {
                return Some(granted);
            }
        }
    }
    None
}

/// The placement, if its cells can be reached. Bots differ on spins, so the engine names the spin.
fn playable(situation: &Situation, wish: Placement) -> Option<Placement> {
    let mut spins = vec![Spin::Full, Spin::Mini, Spin::None];
    // A bot knows no spins but the T's, and gets the best that its other pieces can make.
    if wish.piece.kind == Kind::T {
        spins.retain(|&spin| spin != wish.spin);
        spins.insert(0, wish.spin);
    }
    let mut readings = spins.into_iter().map(|spin| Placement { spin, ..wish });
    readings.find(|&reading| route::from_spawn(situation, reading).is_some())
}

/// For a wish that only Standard's kicks reach, the closest place that these rules allow.
fn nearest_to_standard(situation: &Situation, wish: Placement) -> Option<Placement> {
    if situation.set.kicks == RuleSet::STANDARD.kicks {
        return None;
    }
    let as_standard = Situation {
        set: RuleSet::STANDARD,
        ..situation.clone()
    };
    playable(&as_standard, wish)?;
    let mut choices = options(situation);
    choices.retain(|choice| choice.piece.kind == wish.piece.kind);
    let distance_to_wish = |choice: &Placement| distance(choice.piece, wish.piece);
    choices.into_iter().min_by_key(distance_to_wish)
}

/// A wish for a held piece that has no room to spawn. Holding for it loses the game.
fn topping_out(situation: &Situation, wish: Placement) -> Option<Placement> {
    let kind = wish.piece.kind;
    let has_no_room = situation.swap() == Some(kind) && situation.start_of(kind).is_none();
    has_no_room.then_some(wish)
}

/// How far the cells of one piece are from those of another, in all.
fn distance(a: Piece, b: Piece) -> i32 {
    let pairs = a.footprint().into_iter().zip(b.footprint());
    pairs
        .map(|((ax, ay), (bx, by))| (ax - bx).abs() + (ay - by).abs())
        .sum()
}
