//! `ochimono perft`: the move generator's count, and its speed.

use crate::bot::movegen;
use crate::engine::{Board, Kind};
use crate::replay::position;
use anyhow::{Result, ensure};
use std::io::{self, Write};
use std::time::Instant;

/// A longer queue would take centuries.
const LONGEST_QUEUE: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    /// The pieces, such as IOLJSZT; at most 12
    #[arg(value_parser = parse_queue)]
    queue: std::vec::Vec<Kind>,
    /// Rows joined by /, top row first, or a fumen
    #[arg(long, value_parser = position::parse)]
    board: Option<Board>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn parse_queue(text: &str) -> Result<Vec<Kind>> {
    let queue = Kind::parse_queue(text)?;
    ensure!(
        (1..=LONGEST_QUEUE).contains(&queue.len()),
        "give 1 to {LONGEST_QUEUE} pieces"
    );
    Ok(queue)
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let began = Instant::now();
    let nodes = movegen::perft(
        &arguments.board.clone().unwrap_or_default(),
        &arguments.queue,
    );
    let seconds = began.elapsed().as_secs_f64();
    let line = match arguments.json {
        true => serde_json::json!({"nodes": nodes, "seconds": seconds}).to_string(),
        false => {
            let rate = nodes as f64 / seconds / 1e6;
            format!("{nodes} nodes in {seconds:.3} s, {rate:.0} million a second")
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
