//! A stream's options: those that become the engine's rules, and those that only the playout needs.

use super::known_options;
use super::pace::{Growth, Levels, frames_to_ms};
use super::shifts::Repeat;
use crate::engine::{
    Fixed, GarbageRules, Goal, HalfKicks, LeagueScoring, ROWS, RuleSet, Rules, Scoring, Spin,
    Spins, Surge,
};
use crate::formats::error::Refusal;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::ops::RangeInclusive;

const VERSIONS: RangeInclusive<u32> = 15..=CURRENT_VERSION;
const CURRENT_VERSION: u32 = 19;

/// The rules have changed without a new version: on 16 February 2025, and on 6 May 2025.
const OPENER_GREW: i64 = 1_739_664_000;
const CANCELLING_BEGAN_TO_ROLL: i64 = 1_746_489_600;

/// No count of lines, pieces or resets in a real game's options comes near this.
const MOST: u32 = 10_000;

pub struct Options {
    pub seed: i64,
    /// Whether the first piece is never an S, a Z or an O.
    pub avoids_overhang: bool,
    pub set: RuleSet,
    pub goal: Goal,
    pub previews: usize,
    pub has_hold: bool,
    pub handling: Handling,
    /// In rows a frame.
    pub gravity: Growth,
    pub multiplier: Growth,
    pub levels: Option<Levels>,
    pub lock_frames: f64,
    pub lock_resets: u32,
    pub has_garbage: bool,
    pub garbage_frames: u32,
    /// Whether an attack that is cancelled whole moves the hole, as one that has entered does.
    pub cancelling_rolls: bool,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Handling {
    #[serde(flatten)]
    pub repeat: Repeat,
    /// How many times faster than gravity soft drop is.
    pub sdf: f64,
    /// Whether hard drop is ignored just after a piece has locked by itself.
    #[serde(default)]
    pub safelock: bool,
    /// Whether instant soft drop comes before a slide.
    #[serde(default)]
    pub may20g: bool,
    #[serde(default)]
    pub irs: AtSpawn,
    #[serde(default)]
    pub ihs: AtSpawn,
}

/// What a turn key or the hold key does to a piece as it spawns.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AtSpawn {
    #[default]
    Off,
    /// It acts if it was pressed during the wait before the spawn, and there is none.
    Tap,
    /// It acts if it is down.
    Hold,
}

/// Before version 19 the objective was one option.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Objective {
    #[serde(rename = "type")]
    kind: Option<String>,
    count: u32,
    time: u32,
}

impl Options {
    /// Reads the options of a game played at `date`.
    pub fn read(options: Map<String, Value>, date: Option<i64>) -> Result<Options, Refusal> {
        let mut unread = Unread(options);
        let version: u32 = unread.require("version")?;
        if !VERSIONS.contains(&version) {
            return Err(Refusal::option("version", version));
        }
        let is_old = version < CURRENT_VERSION;
        let is_before = |change| is_old || date.is_some_and(|date| date < change);
        if is_old {
            // An old file shows whether attacks cancelled in flight, by numbering them or not.
            unread.take::<Value>("passthrough")?;
        }
        let garbage_frames = unread.count("garbagespeed", 20)?;
        let garbage = unread.garbage(garbage_frames, is_before(OPENER_GREW))?;
        let options = Options {
            seed: unread.require("seed")?,
            avoids_overhang: unread.flag("no_szo", false)?,
            set: unread.rule_set(garbage, is_old)?,
            goal: unread.goal()?,
            previews: Rules::MAX_PREVIEWS.min(unread.count("nextcount", 5)? as usize),
            has_hold: unread.flag("display_hold", true)?,
            handling: unread.handling()?,
            gravity: unread.growth("g", 0.02, "gincrease", "gmargin")?,
            multiplier: unread.growth(
                "garbagemultiplier",
                1.0,
                "garbageincrease",
                "garbagemargin",
            )?,
            levels: unread.levels()?,
            lock_frames: unread.amount("locktime", 30.0)?,
            lock_resets: unread.count("lockresets", 15)?,
            has_garbage: unread.flag("hasgarbage", false)?,
            garbage_frames,
            cancelling_rolls: !is_before(CANCELLING_BEGAN_TO_ROLL),
        };
        let Unread(rest) = unread;
        for (name, value) in &rest {
            known_options::check(name, value)?;
        }
        Ok(options)
    }
}

/// The options that have not been read yet. A file leaves out those that have their usual value.
struct Unread(Map<String, Value>);

impl Unread {
    fn rule_set(&mut self, garbage: GarbageRules, is_old: bool) -> Result<RuleSet, Refusal> {
        let has_clutch = self.flag("clutch", true)?;
        let mut set = RuleSet {
            expects_half_turns: self.flag("allow180", false)?,
            spins: self.spins()?,
            scoring: Scoring::League(self.scoring(is_old)?),
            garbage,
            // The old clutch only spared a piece that locked above the well.
            clutch: has_clutch && !is_old,
            ..RuleSet::LEAGUE
        };
        if !set.expects_half_turns {
            set.kicks.half = HalfKicks::Forbidden;
        }
        Ok(set)
    }

    fn spins(&mut self) -> Result<Spins, Refusal> {
        let name: Option<String> = self.take("spinbonuses")?;
        let when_stuck = |stuck_t, stuck_other| Spins {
            stuck_t,
            stuck_other,
            ..RuleSet::LEAGUE.spins
        };
        match name.as_deref() {
            None | Some("T-spins") => Ok(when_stuck(Spin::None, Spin::None)),
            Some("all-mini") => Ok(when_stuck(Spin::None, Spin::Mini)),
            Some("all-mini+") => Ok(when_stuck(Spin::Mini, Spin::Mini)),
            Some("all") => Ok(when_stuck(Spin::None, Spin::Full)),
            Some("all+") => Ok(when_stuck(Spin::Mini, Spin::Full)),
            Some(other) => Err(Refusal::option("spinbonuses", Value::from(other))),
        }
    }

    fn scoring(&mut self, is_old: bool) -> Result<LeagueScoring, Refusal> {
        let surge = Surge {
            after: self.count("b2bcharge_at", 4)?,
            base: self.count("b2bcharge_base", 0)?,
        };
        // This can only change the attack, and a round whose attack differs is refused for that.
        self.take::<bool>("allclear_b2b_sends")?;
        Ok(LeagueScoring {
            multiplier: Fixed::ONE,
            chaining: self.flag("b2bchaining", is_old)?,
            surge: self.flag("b2bcharging", false)?.then_some(surge),
            perfect_attack: self.count("allclear_garbage", 10)?,
            perfect_b2b: self.count("allclear_b2b", 0)?,
            perfect_b2b_adds: self.flag("allclear_b2b_dupes", true)?,
            garbage_bonus: self.flag("garbagespecialbonus", false)?,
        })
    }

    fn garbage(&mut self, frames: u32, has_short_opener: bool) -> Result<GarbageRules, Refusal> {
        let cap = self
            .count("garbagecap", 8)?
            .min(self.count("garbagecapmax", 40)?);
        Ok(GarbageRules {
            travel_ms: frames_to_ms(frames.into()) as u32,
            most_rows: cap.min(ROWS as u32),
            opener_pieces: self
                .count("openerphase", 0)?
                .saturating_sub(has_short_opener.into()),
        })
    }

    fn goal(&mut self) -> Result<Goal, Refusal> {
        let old: Objective = self.take("objective")?.unwrap_or_default();
        let lines = self.count("objective_count", old.count)?;
        let ms = self.take("objective_time")?.unwrap_or(old.time);
        match self.take("objective_type")?.or(old.kind).as_deref() {
            None | Some("none") => Ok(Goal::Endless),
            Some("lines") if lines > 0 => Ok(Goal::Lines(lines)),
            Some("timed") => Ok(Goal::Time(ms.into())),
            Some(other) => Err(Refusal::option("objective_type", Value::from(other))),
        }
    }

    fn handling(&mut self) -> Result<Handling, Refusal> {
        let mut handling: Handling = self.require("handling")?;
        if self.flag("room_handling", false)? {
            handling.repeat.arr = self.amount("room_handling_arr", 2.0)?;
            handling.repeat.das = self.amount("room_handling_das", 10.0)?;
            handling.sdf = self.amount("room_handling_sdf", 6.0)?;
        }
        Ok(handling)
    }

    fn growth(
        &mut self,
        name: &str,
        usual: f64,
        rate: &str,
        margin: &str,
    ) -> Result<Growth, Refusal> {
        Ok(Growth {
            value: self.amount(name, usual)?,
            per_second: self.amount(rate, 0.0)?,
            after_frame: self.amount(margin, 0.0)?,
        })
    }

    fn levels(&mut self) -> Result<Option<Levels>, Refusal> {
        let old_base = self.amount("gbase", 0.8)?;
        let old_step = self.amount("gspeed", 0.007)?;
        let levels = Levels {
            level: self.count("startinglevel", 1)?.max(1),
            rows: 0,
            length: self.amount("levelspeed", 1.0)?,
            base: self.amount("levelgbase", old_base)?,
            step: self.amount("levelgspeed", old_step)?,
        };
        Ok(self.flag("levels", false)?.then_some(levels))
    }

    fn flag(&mut self, name: &str, usual: bool) -> Result<bool, Refusal> {
        Ok(self.take(name)?.unwrap_or(usual))
    }

    fn count(&mut self, name: &str, usual: u32) -> Result<u32, Refusal> {
        match self.take(name)?.unwrap_or(usual) {
            count @ ..=MOST => Ok(count),
            count => Err(Refusal::option(name, count)),
        }
    }

    fn amount(&mut self, name: &str, usual: f64) -> Result<f64, Refusal> {
        match self.take(name)?.unwrap_or(usual) {
            amount @ 0.0.. => Ok(amount),
            amount => Err(Refusal::option(name, amount)),
        }
    }

    fn require<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Refusal> {
        self.take(name)?.ok_or(Refusal::Damaged)
    }

    fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Refusal> {
        let Unread(options) = self;
        let value = options.remove(name).unwrap_or_default();
        Option::deserialize(&value).map_err(|_| Refusal::option(name, value))
    }
}
