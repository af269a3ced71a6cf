//! What the coach says.

use super::language::Say;
use crate::coach::{Grade, Reason};

impl Say for Grade {
    fn english(&self) -> String {
        let name = match self {
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        };
        name.to_owned()
    }
}

/// Each completes "This placement ...".
impl Say for Reason {
    fn english(&self) -> String {
        let words = match self {
            Reason::ExtraPresses(1) => "takes an extra key press",
            Reason::ExtraPresses(count) => return format!("takes {count} extra key presses"),
            Reason::TopsOut => "leads to a top-out",
            Reason::MissesPerfectClear => "misses a perfect clear",
            Reason::MissesClear(clear) => return format!("misses a {}", clear.english()),
            Reason::BreaksB2b => "breaks back-to-back",
            Reason::CoversWell => "covers the well",
            Reason::LeavesHole => "leaves a hole",
            Reason::LeavesOverhang => "leaves an overhang",
            Reason::BlocksSpinSlot => "blocks the spin slot",
            Reason::GivesUpPerfectClear => "gives up a perfect clear",
            Reason::MissesGarbageRow => "misses a garbage row",
            Reason::MissesRepair => "misses a chance to fix a hole",
            Reason::BuriesHole => "buries a hole deeper",
            Reason::LetsGarbageIn => "lets garbage in",
            Reason::PlainClear => "spends rows on a plain clear",
            Reason::FillsWell => "fills the well",
            Reason::WastesT => "wastes the T",
            Reason::LeavesPit => "leaves a gap that only an I fills",
            Reason::StacksTooHigh => "stacks too high",
            Reason::MissesSpinSetup => "misses a spin setup",
            Reason::WastesI => "wastes the I",
            Reason::RoughSurface => "leaves a rough surface",
            Reason::FitsBadly => "fits the next pieces badly",
        };
        words.to_owned()
    }
}
