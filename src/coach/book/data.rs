//! The openers that come with the game. `assets/openers.txt` explains its own format.

use super::error::OpenerError;
use super::opener::{Opener, Payoff, with_mirrors};
use super::plan::Planner;
use crate::engine::{Board, BoardError, Kind, RuleSet};
use std::sync::LazyLock;

const BOOK: &str = include_str!("../../../assets/openers.txt");

static OPENERS: LazyLock<Vec<Opener>> = LazyLock::new(|| {
    let sections = BOOK.split("\nopener ").skip(1);
    let read = |section| read_opener(section).expect("the tests read the whole book");
    sections.map(read).collect()
});

/// Every opener in the book, which is read on first use.
pub fn openers() -> &'static [Opener] {
    &OPENERS
}

/// The book's opener of this name.
pub fn named(name: &str) -> Option<&'static Opener> {
    openers().iter().find(|opener| opener.name() == name)
}

/// The drilled openers whose first bag can be built from these pieces, in this order.
pub fn fitting(first_bag: &[Kind], set: &RuleSet) -> Vec<&'static Opener> {
    let fits = |opener: &&Opener| opener.fits(first_bag, set);
    openers().iter().filter(fits).collect()
}

/// A slip in the book, for whoever is adding to it.
#[derive(Debug, thiserror::Error)]
enum Slip {
    #[error("{0:?} is not a payoff")]
    Payoff(String),
    #[error("{0}")]
    Picture(#[from] BoardError),
    #[error("{0}: {1:?}")]
    Stage(OpenerError, Box<Board>),
}

/// Reads from an opener's name to the next opener.
fn read_opener(section: &str) -> Result<Opener, Slip> {
    let mut lines = section.lines().map(str::trim);
    let mut opener = Opener {
        name: lines.next().unwrap_or_default().to_owned(),
        payoff: Payoff::Shape,
        perfect_rows: None,
        drilled: Vec::new(),
        known: Vec::new(),
    };
    let mut lines: Vec<&str> = lines.filter(|line| !line.starts_with('#')).collect();
    if let Some(words) = lines.first().and_then(|line| line.strip_prefix("payoff ")) {
        read_payoff(words, &mut opener)?;
        lines.remove(0);
    }

    let mut planner = Planner::default();
    for (index, part) in lines.split(|&line| line == "beyond").enumerate() {
        for (number, picture) in (1..).zip(read_pictures(part)?) {
            let added = planner.add(&picture, number);
            added.map_err(|error| Slip::Stage(error, picture.into()))?;
        }
        if index == 0 && opener.payoff != Payoff::Shape {
            opener.drilled = with_mirrors(&planner.plans());
        }
    }
    opener.known = with_mirrors(&planner.plans());
    Ok(opener)
}

fn read_payoff(words: &str, opener: &mut Opener) -> Result<(), Slip> {
    opener.perfect_rows = rows_of_perfect_clear(words);
    opener.payoff = match words {
        "spin single" => Payoff::SpinSingle,
        "spin double" => Payoff::SpinDouble,
        "spin triple" => Payoff::SpinTriple,
        _ if opener.perfect_rows.is_some() => Payoff::PerfectClear,
        _ => return Err(Slip::Payoff(words.to_owned())),
    };
    Ok(())
}

fn rows_of_perfect_clear(words: &str) -> Option<u32> {
    let rows = words.strip_prefix("perfect clear of ")?;
    rows.strip_suffix(" rows")?.parse().ok()
}

/// Reads pictures that stand side by side, in rows with empty lines between them.
fn read_pictures(lines: &[&str]) -> Result<Vec<Board>, BoardError> {
    let mut pictures = Vec::new();
    for block in lines.split(|line| line.is_empty()) {
        let Some(floor) = block.last() else { continue };
        for place in 0..floor.split_whitespace().count() {
            let rows: Vec<&str> = block
                .iter()
                .map(|line| line.split_whitespace().nth(place).unwrap_or_default())
                .collect();
            pictures.push(Board::from_picture(&rows)?);
        }
    }
    Ok(pictures)
}
