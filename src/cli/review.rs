//! `ochimono review`: the coach's verdicts in a terminal.

use super::open::Selection;
use super::terminal;
use crate::coach::{Grade, Review, Verdict};
use crate::engine::{Lock, Piece};
use crate::text::Say;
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
    selection: Selection,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let selected = arguments.selection.open(&arguments.file)?;
    let seat = selected.opened.seat;
    let timeline = Arc::new(selected.opened.timeline);
    let locks = timeline.locks(seat);

    let mut review = Review::start(&timeline, seat);
    let bar = terminal::progress(locks.len() as u64, "pieces")?;
    while review.wait() {
        bar.inc(1);
    }
    bar.finish_and_clear();

    if arguments.json {
        print_json(&review)?;
    } else {
        print_table(&review, locks)?;
    }
    Ok(())
}

fn print_json(review: &Review) -> io::Result<()> {
    let placements: Vec<Value> = review.verdicts().iter().flatten().map(to_json).collect();
    let report = json!({"accuracy": review.accuracy(), "placements": placements});
    writeln!(io::stdout(), "{report}")
}

fn to_json(verdict: &Verdict) -> Value {
    let why = verdict.why.map(|why| why.english()).unwrap_or_default();
    let best = verdict.best[0].piece;
    let best = json!({"piece": best.kind, "cells": best.footprint()});
    json!({"grade": verdict.grade, "why": why, "best": best})
}

fn print_table(review: &Review, locks: &[Lock]) -> io::Result<()> {
    let verdicts: Vec<&Verdict> = review.verdicts().iter().flatten().collect();
    let mut out = io::stdout().lock();
    for (index, (lock, verdict)) in locks.iter().zip(&verdicts).enumerate() {
        let number = index + 1;
        writeln!(out, "{number:>4}  {}", describe(lock, verdict).trim_end())?;
    }
    let tally = Grade::ALL.map(|grade| {
        let earned = verdicts.iter().filter(|verdict| verdict.grade == grade);
        format!("{} {}", grade.english(), earned.count())
    });
    writeln!(
        out,
        "accuracy {:.1}: {}",
        review.accuracy(),
        tally.join(", ")
    )
}

fn describe(lock: &Lock, verdict: &Verdict) -> String {
    let seconds = lock.ms as f64 / 1000.0;
    let played = place(lock.piece);
    let grade = verdict.grade.english();
    let advice = advice(lock, verdict);
    format!("{seconds:>7.2} s  {played:<28}{grade:<12}{advice}")
}

/// What was wrong, and where the piece should have gone if that is somewhere else.
fn advice(lock: &Lock, verdict: &Verdict) -> String {
    let Some(reason) = verdict.why else {
        return String::new();
    };
    let why = reason.english();
    let better = verdict.best[0].piece;
    if better.footprint() == lock.piece.footprint() {
        why
    } else if !lock.held && better.kind != lock.piece.kind {
        format!("{why}; better: hold, then {}", place(better))
    } else {
        format!("{why}; better: {}", place(better))
    }
}

/// Where a piece lies, counting columns and rows from 1 as players do.
fn place(piece: Piece) -> String {
    let [(left, _), .., (right, _)] = piece.footprint();
    let columns = if left == right {
        format!("column {}", left + 1)
    } else {
        format!("columns {}-{}", left + 1, right + 1)
    };
    let row = piece.bottom() + 1;
    format!("{} in {columns}, row {row}", piece.kind.letter())
}
