//! A replay's later lines: `[ms, "command"]`, or `[ms, "command", 2]` for the second player.

use super::position;
use crate::engine::{Button, Command, Edit, Kind, Move, Ms, Seat};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use std::borrow::Cow;
use std::fmt;

const BUTTONS: [(&str, Button); 9] = [
    ("left", Button::Left),
    ("right", Button::Right),
    ("down", Button::Down),
    ("soft", Button::Soft),
    ("hard", Button::Hard),
    ("cw", Button::Cw),
    ("ccw", Button::Ccw),
    ("flip", Button::Flip),
    ("hold", Button::Hold),
];

/// The entries that are a single word.
static WORDS: [(&str, Act); 16] = [
    ("left", Act::Command(Command::Move(Move::Left))),
    ("right", Act::Command(Command::Move(Move::Right))),
    ("down", Act::Command(Command::Move(Move::Down))),
    ("sonic", Act::Command(Command::Move(Move::Sonic))),
    ("hard", Act::Command(Command::Move(Move::Hard))),
    ("cw", Act::Command(Command::Move(Move::Cw))),
    ("ccw", Act::Command(Command::Move(Move::Ccw))),
    ("flip", Act::Command(Command::Move(Move::Flip))),
    ("hold", Act::Command(Command::Move(Move::Hold))),
    ("release", Act::Command(Command::ReleaseAll)),
    ("respawn", Act::Command(Command::Respawn)),
    ("forfeit", Act::Command(Command::Forfeit)),
    ("finish", Act::Command(Command::Finish)),
    ("undo", Act::Undo),
    ("redo", Act::Redo),
    ("end", Act::End),
];

/// What an entry does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// Changes the game.
    Command(Command),
    /// Takes back the last lock or edit.
    Undo,
    /// Takes back the last undo.
    Redo,
    /// Says what a lock left behind, so that a reader can tell if it went another way.
    Check {
        /// Which of the seat's locks, from 1.
        lock: usize,
        /// Its checksum.
        sum: u32,
    },
    /// Only runs the clock.
    End,
}

/// One line of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The time in the file, which unlike game time does not go back at an undo.
    pub ms: Ms,
    /// Whose it is.
    pub seat: Seat,
    /// What it does.
    pub act: Act,
}

#[derive(Deserialize)]
#[serde(expecting = "an entry such as [120, \"left\"]")]
struct Line<'a>(
    Ms,
    #[serde(borrow)] Cow<'a, str>,
    #[serde(default)] Option<usize>,
);

impl Entry {
    /// Reads one line.
    pub fn parse(line: &[u8]) -> Result<Entry> {
        let Line(ms, text, player) = serde_json::from_slice(line)?;
        let player = player.unwrap_or(1);
        ensure!(
            matches!(player, 1 | 2),
            "there is no player {player}; use 1 or 2"
        );
        Ok(Entry {
            ms,
            seat: player - 1,
            act: Act::parse(text.trim())?,
        })
    }
}

impl Act {
    fn parse(text: &str) -> Result<Act> {
        let button = |sign| look_up(&BUTTONS, text.strip_prefix(sign)?);
        let command = button('+')
            .map(Command::Press)
            .or_else(|| button('-').map(Command::Release));
        if let Some(act) = command.map(Act::Command).or_else(|| look_up(&WORDS, text)) {
            return Ok(act);
        }
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let edit = match word.to_lowercase().as_str() {
            "check" => return parse_check(rest).context("a check needs a number and a checksum"),
            "board" => Edit::Board(position::parse(rest)?.into()),
            "queue" => Edit::Queue(Kind::parse_queue(rest)?),
            "gravity" => Edit::Gravity(
                look_up(&[("on", true), ("off", false)], rest).context("gravity is on or off")?,
            ),
            _ => bail!(
                "unknown command {:?}",
                text.chars().take(40).collect::<String>()
            ),
        };
        Ok(Act::Command(Command::Edit(edit)))
    }
}

fn parse_check(text: &str) -> Option<Act> {
    let (lock, sum) = text.split_once(' ')?;
    Some(Act::Check {
        lock: lock.parse().ok()?,
        sum: u32::from_str_radix(sum, 16).ok()?,
    })
}

fn look_up<T: Clone>(table: &[(&str, T)], name: &str) -> Option<T> {
    table
        .iter()
        .find(|row| row.0.eq_ignore_ascii_case(name))
        .map(|row| row.1.clone())
}

fn name_of<'a, T: PartialEq>(table: &[(&'a str, T)], value: &T) -> &'a str {
    table
        .iter()
        .find(|row| row.1 == *value)
        .expect("the table names every such value")
        .0
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Act::Command(Command::Press(button)) => write!(f, "+{}", name_of(&BUTTONS, button)),
            Act::Command(Command::Release(button)) => write!(f, "-{}", name_of(&BUTTONS, button)),
            Act::Command(Command::Edit(edit)) => match edit {
                Edit::Board(board) => write!(f, "board {}", board.picture().join("/")),
                Edit::Queue(queue) => write!(f, "queue {}", Kind::spell(queue.iter().copied())),
                Edit::Gravity(on) => write!(f, "gravity {}", if *on { "on" } else { "off" }),
            },
            Act::Check { lock, sum } => write!(f, "check {lock} {sum:08x}"),
            word => f.write_str(name_of(&WORDS, word)),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let player = if self.seat == 0 { "" } else { ",2" };
        write!(f, "[{},\"{}\"{player}]", self.ms, self.act)
    }
}
