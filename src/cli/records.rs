//! `ochimono records`: each mode's best, worked out from the stored replays.

use crate::engine::{Measure, Mode, RuleSetName};
use crate::store::{Catalogue, Category, Home, Scan, Summary};
use anyhow::Result;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(clap::Args)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record {
    best: Option<i64>,
    games: usize,
}

/// A mode's record with its default options, and beside that those of its variants.
#[derive(Serialize)]
struct ModeRecords {
    #[serde(flatten)]
    usual: Record,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    variants: BTreeMap<&'static str, Record>,
}

impl Record {
    fn of(category: Category, catalogue: &Catalogue) -> Record {
        Record {
            best: catalogue.best(category).and_then(Summary::result),
            games: catalogue.summaries(category).count(),
        }
    }
}

impl ModeRecords {
    fn of(mode: Mode, catalogue: &Catalogue) -> ModeRecords {
        let mut variants = BTreeMap::new();
        let league = Record::of(
            Category {
                mode,
                rules: RuleSetName::League,
            },
            catalogue,
        );
        if league.games > 0 {
            variants.insert(RuleSetName::League.name(), league);
        }
        ModeRecords {
            usual: Record::of(Category::of(mode), catalogue),
            variants,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let catalogue = Scan::everything(&Home::locate());
    let records = Mode::ALL.map(|mode| (mode, ModeRecords::of(mode, &catalogue)));
    let mut out = io::stdout().lock();
    if arguments.json {
        let by_name = BTreeMap::from(records.map(|(mode, records)| (mode.name(), records)));
        return Ok(writeln!(out, "{}", serde_json::to_string(&by_name)?)?);
    }
    writeln!(out, "{:<18}{:>12}{:>8}", "mode", "best", "games")?;
    for (mode, records) in records {
        print(&mut out, mode.name(), mode, &records.usual)?;
        for (variant, record) in &records.variants {
            print(
                &mut out,
                &format!("{} {variant}", mode.name()),
                mode,
                record,
            )?;
        }
    }
    Ok(())
}

fn print(out: &mut impl Write, name: &str, mode: Mode, record: &Record) -> io::Result<()> {
    let best = match (record.best, mode.row().record) {
        (None, _) => "-".to_owned(),
        (Some(ms), Some(Measure::Time)) => format!("{:.3} s", ms as f64 / 1000.0),
        (Some(level), Some(Measure::Level)) => format!("level {level}"),
        (Some(points), _) => points.to_string(),
    };
    writeln!(out, "{name:<18}{best:>12}{:>8}", record.games)
}
