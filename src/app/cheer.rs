//! Which placements are events, and what each sounds like.

use super::output::Sound;
use crate::engine::{Lock, Spin};

/// A combo is long from this count on.
const LONG_COMBO: u32 = 4;

/// Something about a placement that is celebrated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cheer {
    PerfectClear,
    LevelUp,
    Spin,
    Quad,
    LongCombo,
}

impl Cheer {
    /// All that a placement has earned, the rarest first.
    pub fn all_of(lock: &Lock) -> impl Iterator<Item = Cheer> {
        use Cheer::*;
        let all = [PerfectClear, LevelUp, Spin, Quad, LongCombo].into_iter();
        all.filter(|cheer| cheer.is_earned_by(lock))
    }

    /// The rarest of them.
    pub fn of(lock: &Lock) -> Option<Cheer> {
        Cheer::all_of(lock).next()
    }

    /// Whether a placement has earned this one.
    pub fn is_earned_by(self, lock: &Lock) -> bool {
        let clear = lock.clear;
        match self {
            Cheer::PerfectClear => clear.perfect,
            Cheer::LevelUp => lock.new_level.is_some(),
            Cheer::Spin => clear.spin != Spin::None && clear.lines > 0,
            Cheer::Quad => clear.lines >= 4,
            Cheer::LongCombo => clear.combo >= Some(LONG_COMBO),
        }
    }

    pub(super) fn sound(self) -> Sound {
        match self {
            Cheer::PerfectClear => Sound::Perfect,
            Cheer::LevelUp => Sound::LevelUp,
            Cheer::Spin => Sound::SpinClear,
            Cheer::Quad => Sound::Quad,
            Cheer::LongCombo => Sound::LongCombo,
        }
    }
}
