//! Measures whether the coach is right, and how fast it is.
//!
//! The bot plays, and at every tenth piece a bad placement is planted: a plain drop, chosen at
//! random among those that seal a hole which was not there before. That rule owes nothing to the
//! bot's evaluation. The coach should flag those, and leave the bot's own placements alone.
//!
//!     cargo run --release --example coach [-- TBP-PROGRAM]
//!
//! With a program, it plays in place of the built-in bot, in the modes that such bots are for.

use ochimono::bot::{
    Budget, Builtin, Forfeit, LEVELS, Placement, Player, Situation, Style, duel, options,
};
use ochimono::bot::{Cancel, tbp::External};
use ochimono::coach::Review;
use ochimono::engine::{Board, HEIGHT, Mode, Random, movement};
use ochimono::replay::Timeline;
use std::sync::Arc;
use std::time::{Duration, Instant};

const GAMES: u64 = 10;
const PIECES: u32 = 100;
/// Not the coach's own budget, so that the two do not simply agree.
const PLAYER_NODES: usize = 60_000;

struct Planter {
    bot: Box<dyn Player>,
    random: Random,
    is_planted: Vec<bool>,
}

impl Player for Planter {
    fn choose(&mut self, situation: &Situation) -> Result<Placement, Forfeit> {
        let mut bad = if self.is_planted.len() % 10 == 9 {
            options(situation)
        } else {
            Vec::new()
        };
        bad.retain(|placement| seals_a_hole(&situation.board, *placement));
        self.is_planted.push(!bad.is_empty());
        bad.get(self.random.below(bad.len()))
            .copied()
            .map_or_else(|| self.bot.choose(situation), Ok)
    }
}

fn seals_a_hole(board: &Board, Placement { piece, .. }: Placement) -> bool {
    let mut after = board.clone();
    after.put(piece);
    let is_plain_drop = movement::landing(board, piece.moved(0, HEIGHT as i32)) == piece;
    is_plain_drop && after.clear_lines().is_empty() && sealed_cells(&after) > sealed_cells(board)
}

/// Empty cells with no way to the open air.
fn sealed_cells(board: &Board) -> usize {
    let (mut flooded, mut open) = (board.clone(), vec![(0, 39)]);
    while let Some((x, y)) = open.pop() {
        if !flooded.is_solid(x, y) {
            flooded.set(x, y, Some(ochimono::engine::Block::Garbage));
            open.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    400 - flooded.blocks().count()
}

fn review(timeline: Timeline) -> Review {
    let mut review = Review::start(&Arc::new(timeline));
    while review.wait() {}
    review
}

fn strong_player(mode: Mode, command: &[String]) -> Box<dyn Player> {
    match command {
        [] => Box::new(Builtin::strongest(
            Style::of(mode).weights(),
            Budget::Nodes(PLAYER_NODES),
        )),
        _ => Box::new(
            External::start(command, Duration::from_millis(20), Cancel::default()).unwrap(),
        ),
    }
}

fn planted_games(mode: Mode, command: &[String]) {
    // By whether a placement was planted: how many there were, and how many were flagged.
    let (mut all, mut flagged, mut seconds) = ([0; 2], [0; 2], 0.0);
    for seed in 200..200 + GAMES {
        let bot = strong_player(mode, command);
        let mut planter = Planter {
            bot,
            random: Random(seed),
            is_planted: Vec::new(),
        };
        let mut rival = Builtin::new(LEVELS[4], seed);
        let seats = if mode == Mode::Versus { 2 } else { 1 };
        let players: &mut [&mut dyn Player] = &mut [&mut planter, &mut rival];
        let timeline = duel::play(mode, seed, &mut players[..seats], PIECES).timeline;
        let began = Instant::now();
        let review = review(timeline);
        seconds += began.elapsed().as_secs_f64();
        for (verdict, &is_planted) in review.verdicts().iter().flatten().zip(&planter.is_planted) {
            all[usize::from(is_planted)] += 1;
            flagged[usize::from(is_planted)] += u32::from(verdict.grade.is_mistake());
        }
    }
    let [others, planted] = [0, 1].map(|i| {
        format!(
            "{} of {} ({:.1}%)",
            flagged[i],
            all[i],
            100.0 * f64::from(flagged[i]) / f64::from(all[i])
        )
    });
    let per_hundred = seconds * 100.0 / f64::from(all[0] + all[1]);
    println!(
        "{:<9} planted {planted:<20} others {others:<20} {per_hundred:.2} s per 100",
        mode.name()
    );
}

fn main() {
    use Mode::*;
    let command: Vec<String> = std::env::args().skip(1).collect();
    if !command.is_empty() {
        return [Practice, Versus]
            .into_iter()
            .for_each(|mode| planted_games(mode, &command));
    }
    for mode in [Practice, Versus, Marathon, Ultra, Classic, Sprint, Dig] {
        planted_games(mode, &[]);
    }
    for (level, skill) in (1..).zip(LEVELS) {
        let game = |seed| {
            duel::play(
                Practice,
                seed,
                &mut [&mut Builtin::new(skill, seed)],
                PIECES,
            )
        };
        let total: f64 = (0..GAMES)
            .map(|seed| review(game(seed).timeline).accuracy())
            .sum();
        println!("level {level}: accuracy {:.1}", total / GAMES as f64);
    }
}
