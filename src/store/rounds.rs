//! Which files are the rounds of one match.
//!
//! Nothing in a file names its match. A round's successor has the next seed, the same opponent and
//! rules, starts from the score that the round left, and begins no earlier.

use super::stored::Stored;
use crate::engine::RuleSetName;
use crate::replay::{Controller, Score};
use rustc_hash::FxHashMap;

/// Where a round starts.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct RoundStart {
    seed: u64,
    score: Score,
    rival: Controller,
    rules: RuleSetName,
}

fn start_of(stored: &Stored) -> Option<RoundStart> {
    let game = stored.summary()?;
    Some(RoundStart {
        seed: game.seed,
        score: game.round?.before,
        rival: game.round?.rival,
        rules: game.rules,
    })
}

fn start_after(stored: &Stored) -> Option<RoundStart> {
    let game = stored.summary().filter(|game| !game.is_unfinished())?;
    Some(RoundStart {
        seed: game.seed.wrapping_add(1),
        score: game.round?.after,
        ..start_of(stored)?
    })
}

/// A match goes on from its last round only, or a lost round could be played again.
pub fn mark_what_can_continue(newest_first: &mut [Stored]) {
    let mut last_begun: FxHashMap<RoundStart, i64> = FxHashMap::default();
    for stored in newest_first.iter().rev() {
        last_begun.extend(start_of(stored).map(|start| (start, stored.date)));
    }
    for stored in newest_first {
        let successor = start_after(stored).and_then(|start| last_begun.get(&start));
        let is_followed = successor.is_some_and(|&date| date >= stored.date);
        stored.can_continue = !is_followed && stored.summary().is_some_and(|game| game.has_more());
    }
}

/// The rounds of a game's match, from the first on. A game that is no round stands alone.
pub fn whole_match<'a>(newest_first: &'a [Stored], game: &'a Stored) -> Vec<&'a Stored> {
    let mut rounds = vec![game];
    while let Some(earlier) = predecessor(newest_first, rounds[0]) {
        rounds.insert(0, earlier);
    }
    while let Some(later) = successor(newest_first, rounds[rounds.len() - 1]) {
        rounds.push(later);
    }
    rounds
}

fn follows(later: &Stored, earlier: &Stored) -> bool {
    later.date >= earlier.date && start_of(later).is_some_and(|at| start_after(earlier) == Some(at))
}

/// Matches that are played on one chosen seed look alike, so it is the nearest that counts.
fn predecessor<'a>(newest_first: &'a [Stored], round: &Stored) -> Option<&'a Stored> {
    newest_first.iter().find(|other| follows(round, other))
}

fn successor<'a>(newest_first: &'a [Stored], round: &Stored) -> Option<&'a Stored> {
    let mut oldest_first = newest_first.iter().rev();
    let nearest = oldest_first.find(|other| follows(other, round))?;
    (predecessor(newest_first, nearest)?.file == round.file).then_some(nearest)
}
