//! A replay's first line: how the game was set up.

use super::{VERSION, position};
use crate::engine::{Board, Chain, Game, Goal, Handling, Kind, Mode, Rules, Setup};
use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// How a game starts, and what it counts for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// The mode it is listed under. The rules in `setup` decide how it plays.
    pub mode: Mode,
    /// The rules, timings and position.
    pub setup: Setup,
    /// When it began, in seconds since 1970.
    pub date: Option<i64>,
    /// Whether it can set a record: nothing about its start was chosen or made easier.
    pub ranked: bool,
    /// Who sits in the second seat.
    pub rival: Option<Rival>,
}

/// The opponent in a round of Versus. It never names a program to run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rival {
    /// The built-in bot's level, or 0 for the outside bot.
    pub level: u8,
    /// Its speed in pieces a minute.
    pub pace: u32,
    /// Rounds won before this one, by seat.
    pub wins: [u8; 2],
}

impl Rival {
    /// Rounds that win a match.
    pub const FIRST_TO: u8 = 3;
}

impl Header {
    /// A mode's own start, with the default timings and seed 0.
    pub fn new(mode: Mode) -> Header {
        Header {
            mode,
            setup: Setup::new(mode.rules()),
            date: None,
            ranked: false,
            rival: None,
        }
    }

    /// A Practice game that plays on from this moment, with the same pieces to come.
    pub fn taking_over(game: &Game) -> Header {
        let mut header = Header::new(Mode::Practice);
        let current = game.piece().map(|piece| piece.kind);
        header.setup = Setup {
            seed: game.dealer().seed(),
            queue: current
                .into_iter()
                .chain(game.dealer().upcoming())
                .collect(),
            board: game.board().clone(),
            hold: game.hold(),
            chain: game.chain(),
            ..header.setup
        };
        header
    }

    /// Reads the line. What it leaves out takes the mode's and the game's defaults.
    pub fn parse(line: Value) -> Result<Header> {
        let Value::Object(fields) = line else {
            bail!("the first line must be a {{...}} header")
        };
        let mut fields = Fields(
            fields
                .into_iter()
                .map(|(k, v)| (k.to_lowercase(), v))
                .collect(),
        );
        let version: u64 = fields
            .take("ochimono")?
            .context("the header lacks \"ochimono\":1")?;
        ensure!(
            version <= VERSION,
            "replay version {version} needs a newer Ochimono"
        );
        ensure!(version > 0, "there is no replay version 0");
        let name: String = fields
            .take("mode")?
            .context("the header lacks a \"mode\"")?;
        let modes = Mode::NAMES.join(", ");
        let mode = Mode::named(&name).with_context(|| format!("no mode {name:?}; try {modes}"))?;
        let header = Header {
            mode,
            setup: fields.take_setup(mode)?,
            date: fields.take("date")?,
            ranked: fields.take("ranked")?.unwrap_or(false),
            rival: fields.take("rival")?,
        };
        match fields.0.keys().next() {
            Some(key) => bail!("the header has an unknown field {key:?}"),
            None => Ok(header),
        }
    }

    /// Writes the line, with the rules and timings spelled out so that no later default matters.
    pub fn to_line(&self) -> String {
        let Setup {
            rules,
            handling,
            seed,
            queue,
            board,
            hold,
            chain,
        } = &self.setup;
        let fields = [
            ("ochimono", json!(VERSION)),
            ("mode", json!(self.mode)),
            ("date", json!(self.date)),
            ("ranked", json!(self.ranked)),
            ("seed", json!(seed)),
            (
                "queue",
                json!((!queue.is_empty()).then(|| Kind::spell(queue.iter().copied()))),
            ),
            (
                "board",
                json!((!board.stack().is_empty()).then(|| board.picture())),
            ),
            ("hold", json!(hold)),
            (
                "chain",
                json!((*chain != Chain::default()).then_some(chain)),
            ),
            ("rival", json!(self.rival)),
            ("handling", json!(handling)),
            ("rules", json!(rules)),
        ];
        let present = fields.iter().filter(|(_, value)| !value.is_null());
        let pairs: Vec<String> = present
            .map(|(key, value)| format!("\"{key}\":{value}"))
            .collect();
        format!("{{{}}}", pairs.join(","))
    }
}

/// The header's fields that have not been read yet.
struct Fields(Map<String, Value>);

impl Fields {
    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        let value = self.0.remove(key).map_or(Value::Null, lowercase);
        serde_json::from_value(value).map_err(|error| anyhow!("{key:?}: {error}"))
    }

    fn take_setup(&mut self, mode: Mode) -> Result<Setup> {
        let mut letters = |key| -> Result<Vec<Kind>> {
            let text: String = self.take(key)?.unwrap_or_default();
            Kind::parse_queue(&text).with_context(|| format!("{key:?}"))
        };
        let (queue, hold) = (letters("queue")?, letters("hold")?);
        ensure!(hold.len() <= 1, "\"hold\" takes one piece");
        Ok(Setup {
            rules: self.take_rules(mode)?,
            handling: self.take_handling()?,
            seed: self.take("seed")?.unwrap_or(0),
            queue,
            board: self.take_board()?,
            hold: hold.first().copied(),
            chain: self.take("chain")?.unwrap_or_default(),
        })
    }

    fn take_board(&mut self) -> Result<Board> {
        // Not through `take`: letter case matters in a fumen.
        if let Some(Value::String(text)) = self.0.get("board").cloned() {
            self.0.remove("board");
            return Ok(position::parse(&text)?);
        }
        Ok(Board::from_picture(
            &self.take::<Vec<String>>("board")?.unwrap_or_default(),
        )?)
    }

    fn take_handling(&mut self) -> Result<Handling> {
        let handling: Handling = self.take("handling")?.unwrap_or_default();
        let Handling {
            das_ms,
            arr_ms,
            soft_drop_ms,
            das_cut_ms,
            drop_guard_ms,
        } = handling;
        in_range("das_ms", das_ms, 0, Handling::MAX_DAS_MS)?;
        in_range("arr_ms", arr_ms, 0, Handling::MAX_MS)?;
        in_range("soft_drop_ms", soft_drop_ms, 0, Handling::MAX_MS)?;
        in_range("das_cut_ms", das_cut_ms, 0, Handling::MAX_MS)?;
        in_range("drop_guard_ms", drop_guard_ms, 0, Handling::MAX_MS)?;
        Ok(handling)
    }

    fn take_rules(&mut self, mode: Mode) -> Result<Rules> {
        let mut merged = json!(mode.rules());
        for (key, value) in self
            .take::<Map<String, Value>>("rules")?
            .unwrap_or_default()
        {
            merged[key] = value;
        }
        let rules: Rules = serde_json::from_value(merged).context("\"rules\"")?;
        in_range("level", rules.level, 1, Rules::MAX_START_LEVEL)?;
        in_range("previews", rules.previews, 0, Rules::MAX_PREVIEWS)?;
        if let Goal::Dig { shown, .. } = rules.goal {
            in_range("shown", shown, 1, 18)?;
        }
        Ok(rules)
    }
}

fn in_range<T: PartialOrd + std::fmt::Display>(
    name: &str,
    value: T,
    low: T,
    high: T,
) -> Result<()> {
    ensure!(
        value >= low && value <= high,
        "{name} is {value}; it runs from {low} to {high}"
    );
    Ok(())
}

/// Typed files may use either letter case in any name.
fn lowercase(value: Value) -> Value {
    match value {
        Value::String(text) => text.to_lowercase().into(),
        Value::Object(fields) => fields
            .into_iter()
            .map(|(key, value)| (key.to_lowercase(), lowercase(value)))
            .collect(),
        other => other,
    }
}
