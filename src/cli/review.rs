//! `ochimono review`: the coach's verdicts in a terminal.

use crate::coach::{Grade, Review, Verdict};
use crate::engine::{Lock, Piece};
use anyhow::Result;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Arguments {
    /// A replay file
    file: PathBuf,
    #[command(flatten)]
    selection: super::open::Selection,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let timeline = Arc::new(arguments.selection.open(&arguments.file)?.opened.timeline);
    let mut review = Review::start(&timeline);
    let bar = super::terminal::progress(
        timeline.locks(crate::engine::Seat::First).len() as u64,
        "pieces",
    )?;
    while review.wait() {
        bar.inc(1);
    }
    bar.finish_and_clear();

    let verdicts: Vec<&Verdict> = review.verdicts().iter().flatten().collect();
    let mut out = io::stdout().lock();
    if arguments.json {
        let placements: Vec<Value> = verdicts.into_iter().map(to_json).collect();
        writeln!(
            out,
            "{}",
            json!({"accuracy": review.accuracy(), "placements": placements})
        )?;
        return Ok(());
    }
    for (number, (lock, verdict)) in (1..).zip(
        timeline
            .locks(crate::engine::Seat::First)
            .iter()
            .zip(&verdicts),
    ) {
        writeln!(out, "{number:>4}  {}", describe(lock, verdict).trim_end())?;
    }
    let count = |grade| {
        verdicts
            .iter()
            .filter(|verdict| verdict.grade == grade)
            .count()
    };
    let tally = Grade::ALL.map(|grade| format!("{} {}", grade.name(), count(grade)));
    Ok(writeln!(
        out,
        "accuracy {:.1}: {}",
        review.accuracy(),
        tally.join(", ")
    )?)
}

fn to_json(verdict: &Verdict) -> Value {
    let best = verdict.best[0].piece;
    let best = json!({"piece": best.kind, "cells": best.footprint()});
    json!({"grade": verdict.grade, "why": verdict.why, "best": best})
}

fn describe(lock: &Lock, verdict: &Verdict) -> String {
    let better = verdict.best[0].piece;
    let advice = match verdict.why.as_str() {
        why if why.is_empty() || better.footprint() == lock.piece.footprint() => why.to_owned(),
        why if !lock.held && better.kind != lock.piece.kind => {
            format!("{why}; better: hold, then {}", place(better))
        }
        why => format!("{why}; better: {}", place(better)),
    };
    let seconds = lock.ms as f64 / 1000.0;
    format!(
        "{seconds:>7.2} s  {:<28}{:<12}{advice}",
        place(lock.piece),
        verdict.grade.name()
    )
}

/// Where a piece lies, counting columns and rows from 1 as players do.
fn place(piece: Piece) -> String {
    let [(left, _), .., (right, _)] = piece.footprint();
    let columns = match left == right {
        true => format!("column {}", left + 1),
        false => format!("columns {}-{}", left + 1, right + 1),
    };
    format!(
        "{} in {columns}, row {}",
        piece.kind.letter(),
        piece.bottom() + 1
    )
}
