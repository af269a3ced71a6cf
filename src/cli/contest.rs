//! `ochimono match` and `ochimono solo`: bots measured against each other, or alone.

use crate::bot::duel::{self, Played};
use crate::bot::tbp::{External, split_command};
use crate::bot::{
    Budget, Builtin, Cancel, Forfeit, LEVELS, Placement, Player, Situation, Skill, Style,
};
use crate::engine::{Game, Mode};
use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use serde::Serialize;
use serde_json::json;
use std::io::{self, Write};
use std::time::Duration;

/// A game in which both bots place this many pieces is a draw.
const LONGEST_GAME: u32 = 3000;

#[derive(clap::Args)]
pub struct Match {
    /// `builtin`, a level from `builtin:1` to `builtin:8`, or a TBP command line
    #[arg(value_parser = Entrant::parse)]
    a: Entrant,
    /// The same, for its opponent
    #[arg(value_parser = Entrant::parse)]
    b: Entrant,
    /// How many games; each seed is played twice, with the first turn swapped
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
pub struct Solo {
    /// `builtin`, a level from `builtin:1` to `builtin:8`, or a TBP command line
    #[arg(value_parser = Entrant::parse)]
    bot: Entrant,
    /// How many pieces
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u32).range(1..=100_000))]
    pieces: u32,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args)]
struct Terms {
    /// Thinking time for each piece
    #[arg(long, value_name = "MS", default_value_t = 20, value_parser = value_parser!(u64).range(..=60_000))]
    think_ms: u64,
    /// The seed of the first game
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// A bot as named on the command line.
#[derive(Clone)]
struct Entrant {
    name: String,
    bot: Bot,
}

#[derive(Clone)]
enum Bot {
    Strongest,
    Level(Skill),
    Program(Vec<String>),
}

impl Entrant {
    fn parse(text: &str) -> Result<Entrant> {
        let bot = match text.strip_prefix("builtin:") {
            None if text == "builtin" => Bot::Strongest,
            None => Bot::Program(split_command(text).context("it is empty, or a quote is open")?),
            Some(level) => {
                let level: u8 = level.parse()?;
                ensure!(
                    (1..=LEVELS.len()).contains(&level.into()),
                    "levels run from 1 to 8"
                );
                Bot::Level(Skill::of_level(level))
            }
        };
        Ok(Entrant {
            name: text.to_owned(),
            bot,
        })
    }

    /// A fresh player for each game, so that one game's failure does not decide the next.
    fn start(&self, terms: &Terms, seed: u64) -> Result<Box<dyn Player>> {
        let think = Duration::from_millis(terms.think_ms);
        Ok(match &self.bot {
            Bot::Strongest => Box::new(Builtin::strongest(
                Style::Attack.weights(),
                Budget::Time(think),
            )),
            Bot::Level(skill) => Box::new(Builtin::new(*skill, seed)),
            Bot::Program(command) => match External::start(command, think, Cancel::default()) {
                Ok(bot) => Box::new(bot),
                Err(why @ Forfeit::CannotStart(_)) => bail!("{} {why}", self.name),
                Err(why) => Box::new(Failed(why)),
            },
        })
    }
}

/// A bot that failed before its first turn, and so forfeits on it.
struct Failed(Forfeit);

impl Player for Failed {
    fn choose(&mut self, _: &Situation) -> Result<Placement, Forfeit> {
        Err(self.0.clone())
    }
}

/// One bot's totals.
#[derive(Default, Serialize)]
struct Tally {
    name: String,
    wins: u32,
    forfeits: u32,
    pieces: u64,
    attack: u64,
    attack_per_piece: f64,
}

impl Tally {
    fn new(entrant: &Entrant) -> Tally {
        Tally {
            name: entrant.name.clone(),
            ..Tally::default()
        }
    }

    fn add(&mut self, game: &Game) {
        self.pieces += u64::from(game.stats().pieces);
        self.attack += u64::from(game.stats().attack);
        self.attack_per_piece = self.attack as f64 / self.pieces.max(1) as f64;
    }
}

impl Match {
    pub fn run(&self) -> Result<()> {
        let mut tallies = [&self.a, &self.b].map(Tally::new);
        let bar = super::terminal::progress(self.games.into(), "games")?;
        for game in 0..self.games {
            // Who is in each seat. Seat 0 has the first turn.
            let seated = if game % 2 == 0 { [0, 1] } else { [1, 0] };
            let Played { timeline, forfeit } = self.play(game, seated)?;
            for (seat, played) in timeline.arena().games().iter().enumerate() {
                tallies[seated[seat]].add(played);
                tallies[seated[seat]].wins +=
                    u32::from(timeline.arena().winner() == Some(crate::engine::Seat::BOTH[seat]));
            }
            if let Some((seat, why)) = forfeit {
                let tally = &mut tallies[seated[seat as usize]];
                tally.forfeits += 1;
                bar.suspend(|| {
                    super::terminal::note(format!(
                        "game {}: {} {why}, and forfeits",
                        game + 1,
                        tally.name
                    ))
                });
            }
            bar.set_message(format!("{}-{}", tallies[0].wins, tallies[1].wins));
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(self.print(&tallies)?)
    }

    fn play(&self, game: u32, seated: [usize; 2]) -> Result<Played> {
        let seed = self.terms.seed.wrapping_add(u64::from(game / 2));
        let start =
            |seat: usize| [&self.a, &self.b][seated[seat]].start(&self.terms, seed ^ seat as u64);
        let (mut first, mut second) = (start(0)?, start(1)?);
        Ok(duel::play(
            Mode::Versus,
            seed,
            &mut [&mut *first, &mut *second],
            LONGEST_GAME,
        ))
    }

    fn print(&self, tallies @ [a, b]: &[Tally; 2]) -> io::Result<()> {
        let (games, draws) = (self.games, self.games - a.wins - b.wins);
        let points = f64::from(a.wins) + f64::from(draws) / 2.0;
        let share = points / f64::from(games);
        let (low, high) = duel::confidence_interval(points, games.into());
        let mut out = io::stdout().lock();
        if self.terms.json {
            let report = json!({
                "games": games, "draws": draws, "a": a, "b": b,
                "a_score": share, "a_score_95": [low, high],
            });
            return writeln!(out, "{report}");
        }
        for (
            side,
            Tally {
                name,
                wins,
                attack_per_piece,
                ..
            },
        ) in ["A", "B"].iter().zip(tallies)
        {
            writeln!(
                out,
                "{wins:>4} wins  {attack_per_piece:.3} attack a piece  {side}: {name}"
            )?;
        }
        let [share, low, high] = [share, low, high].map(|share| (share * 100.0).round());
        writeln!(out, "{draws:>4} draws")?;
        writeln!(out, "A scores {share}% (95% interval: {low}% to {high}%)")
    }
}

impl Solo {
    pub fn run(&self) -> Result<()> {
        let mut player = self.bot.start(&self.terms, self.terms.seed)?;
        let played = duel::play(
            Mode::Practice,
            self.terms.seed,
            &mut [&mut *player],
            self.pieces,
        );
        if let Some((_, why)) = played.forfeit {
            bail!("{} {why}", self.bot.name);
        }
        let (game, mut tally) = (
            played.timeline.arena().game(crate::engine::Seat::First),
            Tally::new(&self.bot),
        );
        tally.add(game);
        let (
            Tally {
                pieces,
                attack,
                attack_per_piece,
                ..
            },
            topped_out,
        ) = (tally, !game.is_playing());
        let line = if self.terms.json {
            json!({"pieces": pieces, "attack": attack, "attack_per_piece": attack_per_piece, "topped_out": topped_out}).to_string()
        } else {
            let end = if topped_out { ", then topped out" } else { "" };
            format!("{attack} lines in {pieces} pieces, {attack_per_piece:.3} a piece{end}")
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }
}
