use super::*;
use crate::bot::route;
use crate::engine::{Block, Cells, Move, Random, Spawn, Spin, movement};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, HashSet};

/// Every resting set of cells with its best spin, by trying the engine's moves one at a time.
fn plain_search(board: &Board, start: Piece) -> Vec<(Cells, Spin)> {
    let (mut seen, mut open) = (HashSet::new(), vec![(start, Spin::None)]);
    let mut best = BTreeMap::new();
    while let Some((piece, spin)) = open.pop() {
        if !seen.insert((piece, spin)) {
            continue;
        }
        if board.hit(piece.moved(0, -1)) {
            let known = best.entry(piece.footprint()).or_insert(spin);
            *known = spin.max(*known);
        }
        let moves = [Move::Left, Move::Right, Move::Down, Move::Cw, Move::Ccw];
        open.extend(moves.into_iter().filter_map(|step| {
            movement::step(board, piece, step, &crate::engine::RuleSet::STANDARD)
                .map(|p| (p.piece, p.spin))
        }));
    }
    best.into_iter().collect()
}

fn rubble(seed: u64, height: i32, percent: usize) -> Board {
    let (mut board, mut random) = (Board::default(), Random(seed));
    for (x, y) in (0..height).flat_map(|y| (0..10).map(move |x| (x, y))) {
        board.set(
            x,
            y,
            (random.below(100) < percent).then_some(Block::Garbage),
        );
    }
    board
}

fn sorted(found: &[Placement]) -> Vec<(Cells, Spin)> {
    let mut all: Vec<_> = found
        .iter()
        .map(|p| (p.piece.footprint(), p.spin))
        .collect();
    all.sort();
    all
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_generator_equals_a_plain_search(
        seed: u64, height in prop_oneof![0..12, 0..=40], percent in 10..60_usize, inside: bool,
    ) {
        let board = rubble(seed, height, percent);
        let spawn = if inside { Spawn::Inside } else { Spawn::Above };
        let starts = Kind::ALL.map(|kind| spawn.place(&board, kind, None));
        for start in starts.into_iter().filter(|&start| !board.hit(start)) {
            let (rows, mut found, mut portable) = (Rows::of(&board), Vec::new(), Vec::new());
            placements(&rows, start, &mut found);
            prop_assert_eq!(sorted(&found), plain_search(&board, start), "{:?}{:?}", start, board);
            List { rows: &rows, start, found: &mut portable }.run::<lanes::Plain>();
            prop_assert_eq!(portable, found);
        }
    }

    #[test]
    fn a_route_leads_to_every_placement(seed: u64, height in 0..8, kind in 0..7_usize) {
        let (board, start) = (rubble(seed, height, 35), Piece::new(Kind::ALL[kind], 4, 19));
        let mut found = Vec::new();
        placements(&Rows::of(&board), start, &mut found);
        for target in found {
            let moves = route::find(&board, (start, Spin::None), target).unwrap();
            let (piece, spin) = moves.into_iter().fold((start, Spin::None), |at, step| {
                movement::step(&board, at.0, step, &crate::engine::RuleSet::STANDARD).map(|p| (p.piece, p.spin)).unwrap_or(at)
            });
            let arrived = Placement { piece, spin };
            prop_assert!(arrived.same_as(target));
        }
    }

    #[test]
    fn bulk_counting_agrees_with_the_engine(seed: u64, height in 0..22, kinds: [u8; 2]) {
        let board = rubble(seed, height, if height < 4 { 85 } else { 40 });
        let [first, second] = kinds.map(|index| Kind::ALL[usize::from(index) % 7]);
        let landings = |board: &Board, kind| match Spawn::Above.place(board, kind, None) {
            start if board.hit(start) => Vec::new(),
            start => plain_search(board, start),
        };
        let expected = landings(&board, first).into_iter().map(|(cells, _)| {
            let mut after = board.clone();
            cells.into_iter().for_each(|(x, y)| after.set(x, y, Some(Block::Garbage)));
            after.clear_lines();
            landings(&after, second).len() as u64
        });
        prop_assert_eq!(perft(&board, &[first, second]), expected.sum::<u64>());
    }
}

#[test]
fn perft_counts_the_known_sequences() {
    let queue = Kind::parse_queue("IOLJS").unwrap();
    let counts = [1, 2, 3, 4, 5].map(|depth| perft(&Board::default(), &queue[..depth]));
    assert_eq!(counts, [17, 153, 5266, 188_374, 3_497_187]);
}
