//! The built-in bot's play.

use crate::support::{game, position, quick_bot, seeded};
use ochimono::bot::{
    Budget, Builtin, Cancel, Player, Search, Situation, Skill, Style, duel, perfect_clear, route,
};
use ochimono::engine::{Board, Command, Kind, Mode, Move, Random, Spin, Status};
use ochimono::replay::{Header, Timeline};
use proptest::prelude::*;

fn situation(queue: &str, rows: &[&str]) -> Situation {
    Situation::of(&game("practice", &position(queue, rows), ""), 0).unwrap()
}

#[test]
fn a_node_budget_gives_the_same_plan_however_it_is_spent() {
    let start = || Search::new(&situation("TIOLJS", &[]), Style::Attack.weights());
    let (mut at_once, mut in_parts) = (start(), start());
    at_once.think(30_000);
    (1..=30).for_each(|part| _ = in_parts.think(part * 1000));
    assert_eq!(at_once.plan(), in_parts.plan());
}

#[test]
fn the_search_stops_by_itself_which_bounds_its_memory() {
    let mut search = Search::new(&situation("TIOLJSZ", &[]), Style::Attack.weights());
    assert!(!search.think(usize::MAX));
    assert!(search.nodes() < 2_100_000);
}

#[test]
#[rustfmt::skip]
fn it_holds_for_a_spin_and_plans_it() {
    let situation = situation("OTOOOO", &["XXXX......",
                                          "XXX...XXXX",
                                          "XXXX.XXXXX"]);
    let mut search = Search::new(&situation, Style::Attack.weights());
    search.think(20_000);
    assert!(search.plan().unwrap().line.iter().any(|placement| placement.spin == Spin::Full));
}

#[test]
fn it_clears_to_cancel_garbage_that_would_bury_it() {
    let tall = Situation {
        incoming: 8,
        ready: 8,
        ..situation("IOOOOO", &["XXXXXXXXX."; 14])
    };
    let choice = quick_bot(Style::Attack).choose(&tall).unwrap();
    assert_eq!(choice.piece.footprint(), [(9, 0), (9, 1), (9, 2), (9, 3)]);
}

#[test]
fn it_attacks_for_six_hundred_pieces_without_topping_out() {
    let mut bot = Builtin::strongest(Style::Attack.weights(), Budget::Nodes(10_000));
    let played = duel::play(Mode::Practice, 1, &mut [&mut bot], 600);
    let stats = played
        .timeline
        .arena()
        .game(ochimono::engine::Seat::First)
        .stats();
    assert!(stats.pieces == 600 && stats.attack >= 420, "{stats:?}");
}

#[test]
fn it_digs_eighteen_rows_in_under_seventy_pieces() {
    let played = duel::play(Mode::Dig, 1, &mut [&mut quick_bot(Style::Dig)], 70);
    let game = played.timeline.arena().game(ochimono::engine::Seat::First);
    assert_eq!(
        (game.status(), game.stats().dug, game.dig_rows()),
        (Status::Finished, 18, 0)
    );
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    for (low, high) in [(1, 3), (3, 5), (5, 7)] {
        let wins = (0..5).filter(|&seed| {
            let [mut weak, mut strong] =
                [low, high].map(|level| Builtin::new(Skill::of_level(level), seed));
            duel::play(Mode::Versus, seed, &mut [&mut weak, &mut strong], 1000)
                .timeline
                .arena()
                .winner()
                == Some(ochimono::engine::Seat::Second)
        });
        assert!(wins.count() >= 4, "level {high} against level {low}");
    }
}

#[test]
fn the_confidence_interval_is_wilsons() {
    let (low, high) = duel::confidence_interval(40.0, 100.0);
    assert_eq!(
        [low, high].map(|bound| (bound * 1000.0).round()),
        [309.0, 498.0]
    );
}

/// Four rows with a ragged gap of 16 to 24 cells, and a fresh bag.
fn low_start(seed: u64) -> Timeline {
    let (mut header, mut random) = (Header::new(Mode::Practice), Random(seed));
    let mut widths = [[6, 6, 6, 6], [3, 4, 4, 5], [4, 4, 6, 6], [4, 5, 5, 6]][random.below(4)];
    random.shuffle(&mut widths);
    header.setup.board =
        Board::from_picture(&widths.map(|n| format!("{:.<10}", "X".repeat(n)))).unwrap();
    header.setup.seed = seed;
    let mut timeline = Timeline::new(header);
    (0..random.below(2))
        .for_each(|_| _ = timeline.give(ochimono::engine::Seat::First, Command::Move(Move::Hold)));
    timeline
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn each_perfect_clear_that_is_claimed_plays_out(seed: u32) {
        let mut claimed = 0;
        for mut timeline in (0..25).map(|offset| low_start(u64::from(seed) + offset)) {
            let situation = Situation::of(timeline.arena().game(ochimono::engine::Seat::First), 0).unwrap();
            let Some(line) = perfect_clear::find(&situation, &Cancel::default()) else { continue };
            for placement in line {
                let moves = route::in_game(timeline.arena().game(ochimono::engine::Seat::First), placement).unwrap();
                moves.into_iter().for_each(|step| _ = timeline.give(ochimono::engine::Seat::First, Command::Move(step)));
            }
            prop_assert!(timeline.locks(ochimono::engine::Seat::First).last().unwrap().clear.perfect);
            claimed += 1;
        }
        prop_assert!(claimed > 0);
    }
}

#[test]
fn a_perfect_clear_may_end_with_the_held_piece() {
    let rows = ["XXXXXX....", "XXXXXX...."];
    let held = Situation {
        hold: Some(Kind::O),
        previews: Vec::new(),
        ..situation("O", &rows)
    };
    assert_eq!(
        perfect_clear::find(&held, &Cancel::default()).map(|line| line.len()),
        Some(2)
    );
    assert_eq!(
        perfect_clear::find(&Situation { hold: None, ..held }, &Cancel::default()),
        None
    );
}
