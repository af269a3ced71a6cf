//! `ochimono solve`: how many queues of a pattern have a perfect clear.

use super::terminal::{note, progress, write_json};
use crate::bot::perfect_clear::{self, Chance, MAX_ROWS, Pattern, Puzzle};
use crate::engine::{Board, HEIGHT};
use crate::job::Cancel;
use crate::replay::position;
use anyhow::Result;
use serde::Serialize;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// The queues to try, such as '*p7' or 'T,[SZO]p2,[^T]!'
    pattern: Pattern,
    /// Rows joined by /, top row first, or a fumen
    #[arg(long, value_parser = position::parse)]
    board: Option<Board>,
    /// The most rows that the clear may use, full ones included
    #[arg(long, value_name = "N", default_value_t = MAX_ROWS)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=HEIGHT as i64))]
    lines: u32,
    /// Play the pieces in the order that they come
    #[arg(long)]
    no_hold: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    solved: u64,
    queues: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let puzzle = Puzzle {
        board: arguments.board.clone().unwrap_or_default(),
        rows: arguments.lines,
        has_hold: !arguments.no_hold,
    };
    let height = puzzle.board.stack().len();
    if height > puzzle.rows as usize {
        note(format!("the board is {height} rows high; raise --lines"));
    }

    let bar = progress(0, "queues")?;
    let show = |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    };
    let chance = perfect_clear::count(&puzzle, &arguments.pattern, &Cancel::default(), show);
    bar.finish_and_clear();
    let Chance { solved, orders } = chance?;

    let mut out = io::stdout();
    if arguments.json {
        let queues = orders;
        write_json(&mut out, &Report { solved, queues })?;
    } else {
        let percent = 100.0 * solved as f64 / orders as f64;
        writeln!(out, "{solved} of {orders} queues, {percent:.2}%")?;
    }
    Ok(())
}
