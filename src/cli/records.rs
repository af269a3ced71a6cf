//! `ochimono records`: each mode's best, worked out from the stored replays.

use crate::engine::{Measure, Mode, Variant};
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
    #[serde(skip)]
    measure: Option<Measure>,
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
            measure: category.measure(),
        }
    }
}

impl ModeRecords {
    fn of(mode: Mode, catalogue: &Catalogue) -> ModeRecords {
        let mut variants = BTreeMap::new();
        for category in Category::all_of(mode) {
            let record = Record::of(category, catalogue);
            if !category.is_usual() && record.games > 0 {
                let name = category
                    .variant
                    .map_or(category.rules.name(), Variant::name);
                variants.insert(name, record);
            }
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
        print(&mut out, mode.name(), &records.usual)?;
        for (variant, record) in &records.variants {
            print(&mut out, &format!("{} {variant}", mode.name()), record)?;
        }
    }
    Ok(())
}

fn print(out: &mut impl Write, name: &str, record: &Record) -> io::Result<()> {
    let best = match (record.best, record.measure) {
        (None, _) => "-".to_owned(),
        (Some(ms), Some(Measure::Time | Measure::Endurance)) => {
            format!("{:.3} s", ms as f64 / 1000.0)
        }
        (Some(level), Some(Measure::Level)) => format!("level {level}"),
        (Some(points), _) => points.to_string(),
    };
    writeln!(out, "{name:<18}{best:>12}{:>8}", record.games)
}
