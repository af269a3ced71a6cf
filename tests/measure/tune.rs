//! Tunes one column of the bot's weights, and prints it as it goes.
//!
//! Each round nudges every weight at random, lets the nudge play against its opposite on the same
//! pieces, and moves toward whichever did better. Attack is tuned by self-play in Versus and by
//! playing alone, and the other styles by playing alone.
//!
//!     cargo run --release --example tune -- attack --rounds 20000

use clap::{Parser, ValueEnum};
use ochimono::bot::{Budget, Builtin, Feature, Style, Weights, duel};
use ochimono::engine::{Game, Mode, Random, Status};

/// Rounds in which the result plays the weights that it started from.
const CHECKS: u32 = 200;
const COUNT: usize = Feature::ALL.len();

#[derive(Clone, Copy, ValueEnum)]
enum Goal {
    Attack,
    Points,
    Dig,
}

#[derive(Parser)]
struct Tuner {
    goal: Goal,
    #[arg(long, default_value_t = 20_000)]
    rounds: u32,
    /// Nodes for each piece
    #[arg(long, default_value_t = 3000)]
    nodes: usize,
    /// How far a clear result moves the weights, as a share of the nudge
    #[arg(long, default_value_t = 0.02)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Tuner {
    /// How much better the first weights did than the second, roughly from -1 to 1.
    fn margin(&self, pair: [Weights; 2], seed: u64) -> f64 {
        let [mut a, mut b] = pair.map(|w| Builtin::strongest(w, Budget::Nodes(self.nodes)));
        let alone = |mode, bot: &mut Builtin, measure: fn(&Game) -> f64| {
            measure(
                duel::play(mode, seed, &mut [bot], 150)
                    .timeline
                    .arena()
                    .game(ochimono::engine::Seat::First),
            )
        };
        let margin = match self.goal {
            Goal::Attack => {
                let together = versus(&mut a, &mut b, seed) - versus(&mut b, &mut a, seed);
                together / 2.0 + alone(Mode::Practice, &mut a, attack)
                    - alone(Mode::Practice, &mut b, attack)
            }
            Goal::Points => {
                let total = |bot: &mut Builtin| {
                    alone(Mode::Ultra, bot, points) + alone(Mode::Classic, bot, points)
                };
                total(&mut a) - total(&mut b)
            }
            Goal::Dig => alone(Mode::Dig, &mut a, digging) - alone(Mode::Dig, &mut b, digging),
        };
        margin.clamp(-1.5, 1.5)
    }
}

/// A win says little for the time it takes, so the difference in attack counts as well.
fn versus(first: &mut Builtin, second: &mut Builtin, seed: u64) -> f64 {
    let played = duel::play(Mode::Versus, seed, &mut [first, second], 250);
    let arena = played.timeline.arena();
    let attack = |seat: usize| f64::from(arena.games()[seat].stats().attack);
    let win = arena.winner().map_or(0.0, |seat| {
        if seat == ochimono::engine::Seat::First {
            1.0
        } else {
            -1.0
        }
    });
    win + (attack(0) - attack(1)) / 40.0
}

/// Self-play alone favours combos, which need garbage to feed on.
fn attack(game: &Game) -> f64 {
    f64::from(game.stats().attack) / 16.0
}

fn points(game: &Game) -> f64 {
    game.stats().score as f64 / 8000.0
}

fn digging(game: &Game) -> f64 {
    let pieces = if game.status() == Status::Finished {
        game.stats().pieces
    } else {
        150
    };
    -f64::from(pieces) / 12.0
}

fn rounded(values: [f64; COUNT]) -> Weights {
    Weights(values.map(|value| value.round() as i32))
}

fn main() {
    let tuner = Tuner::parse();
    let style = [Style::Attack, Style::Points, Style::Dig][tuner.goal as usize];
    let mut values = style.weights().0.map(f64::from);
    // A weight of zero stays zero: the style does not use it. The reward that it is named for
    // stays too, and so fixes the unit.
    let sizes: [f64; COUNT] = std::array::from_fn(|i| match Feature::ALL[i] {
        _ if values[i] == 0.0 => 0.0,
        Feature::Attack | Feature::Points | Feature::Dug => 0.0,
        _ => values[i].abs() * 0.25 + values[i].abs().sqrt() * 1.5,
    });
    let mut random = Random(tuner.seed);
    for round in 1..=tuner.rounds {
        let nudge = sizes.map(|size| if random.below(2) == 0 { size } else { -size });
        let nudged = |amount: f64| std::array::from_fn(|i| values[i] + amount * nudge[i]);
        let margin = tuner.margin([nudged(1.0), nudged(-1.0)].map(rounded), random.bits());
        let cooling = 1.0 - 0.8 * f64::from(round) / f64::from(tuner.rounds);
        values = nudged(margin * tuner.rate * cooling);
        if round % 500 == 0 || round == tuner.rounds {
            let named = Feature::ALL
                .iter()
                .zip(rounded(values).0)
                .map(|(f, w)| format!("{f:?}={w}"));
            println!("{round}: {}", named.collect::<Vec<_>>().join(" "));
        }
    }
    let pair = [rounded(values), style.weights()];
    let total: f64 = (0..CHECKS).map(|_| tuner.margin(pair, random.bits())).sum();
    println!(
        "mean margin over the old weights in {CHECKS} rounds: {:+.2}",
        total / f64::from(CHECKS)
    );
}
