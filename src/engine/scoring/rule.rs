//! The one function that scores a lock, for the game and for the bot.

use super::clear::{Chain, Clear, Landing};
use super::league::LeagueScoring;
use super::standard;
use serde::{Deserialize, Serialize};

/// A rule set's points and attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// Fixed tables.
    Standard,
    /// Multiplied combos and a charging back-to-back.
    League(LeagueScoring),
}

impl Scoring {
    /// Counts a lock into the chain, and returns what it achieved.
    #[inline(always)]
    pub fn lock(&self, chain: &mut Chain, landing: Landing) -> Clear {
        if landing.lines == 0 {
            chain.clears = 0;
            return Clear {
                spin: landing.spin,
                points: standard::base_points(landing),
                ..Clear::default()
            };
        }
        let combo = chain.clears;
        chain.clears = chain.clears.saturating_add(1);
        match self {
            Scoring::Standard => standard::score(chain, landing, combo),
            Scoring::League(options) => options.score(chain, landing, combo),
        }
    }

    /// The lines that a back-to-back has stored, to be sent when it ends.
    #[inline]
    pub fn stored_surge(&self, chain: Chain) -> u32 {
        match self {
            Scoring::Standard => 0,
            Scoring::League(options) => options.stored_surge(chain),
        }
    }
}
