//! Random boards and rule sets for the bot's property tests.

use crate::engine::{
    Block, Board, HalfKicks, Kicks, QuarterKicks, Random, RuleSet, Spin, Spins, WIDTH,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A board with about `percent` of the cells under `height` filled.
pub fn rubble(seed: u64, height: i32, percent: usize) -> Board {
    let mut board = Board::default();
    let mut random = Random(seed);
    for y in 0..height {
        for x in 0..WIDTH as i32 {
            let is_filled = random.below(100) < percent;
            board.set(x, y, is_filled.then_some(Block::Garbage));
        }
    }
    board
}

/// Standard, League, or any mixture of kicks and spins.
pub fn any_rule_set() -> impl Strategy<Value = RuleSet> {
    prop_oneof![Just(RuleSet::STANDARD), Just(RuleSet::LEAGUE), mixture()]
}

prop_compose! {
    fn mixture()(
        quarter in select(vec![QuarterKicks::Srs, QuarterKicks::SrsPlus]),
        half in select(vec![
            HalfKicks::Forbidden,
            HalfKicks::Standard,
            HalfKicks::OneStep,
            HalfKicks::League,
        ]),
        expects_half_turns in any::<bool>(),
        flat_last_kick in any::<bool>(),
        stuck_t in select(vec![Spin::None, Spin::Mini, Spin::Full]),
        stuck_other in select(vec![Spin::None, Spin::Mini, Spin::Full]),
    ) -> RuleSet {
        RuleSet {
            kicks: Kicks { quarter, half },
            expects_half_turns,
            spins: Spins { flat_last_kick, stuck_t, stuck_other },
            ..RuleSet::LEAGUE
        }
    }
}
