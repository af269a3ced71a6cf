//! What the coach says.

use super::english::{capitalised, counted};
use super::japanese::opener_name;
use super::language::Say;
use crate::coach::{Aim, Gain, Grade, Habit, Reason, Remark};
use crate::engine::Clear;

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

    fn japanese(&self) -> String {
        match self {
            Grade::Best => "最善手",
            Grade::Good => "好手",
            Grade::Inaccuracy => "疑問手",
            Grade::Mistake => "悪手",
            Grade::Blunder => "大悪手",
        }
        .into()
    }
}

/// Each completes "This placement ...".
impl Say for Reason {
    fn english(&self) -> String {
        let words = match self {
            Reason::ExtraPresses(1) => "takes an extra key press",
            Reason::ExtraPresses(count) => return format!("takes {count} extra key presses"),
            Reason::TopsOut => "leads to a top-out",
            Reason::SpoilsOpener(name) => return format!("spoils the opener {name}"),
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
            Reason::EndsCombo => "ends the combo",
            Reason::GivesUpClear(clear) => return format!("gives up a {}", clear.english()),
            Reason::ForcesHole => "leaves the next pieces no clean place",
            Reason::ForcesPlainClear => "forces a plain clear",
            Reason::SlowsDigging => "slows the digging",
        };
        words.to_owned()
    }

    fn japanese(&self) -> String {
        match self {
            Reason::ExtraPresses(count) => return format!("入力が{count}回多い"),
            Reason::TopsOut => "窒息につながる",
            Reason::SpoilsOpener(name) => return format!("{}が崩れる", opener_name(name)),
            Reason::MissesPerfectClear => "パフェを見逃している",
            Reason::MissesClear(clear) => return format!("{}を見逃している", clear.japanese()),
            Reason::BreaksB2b => "BtBが切れる",
            Reason::CoversWell => "縦穴をふさぐ",
            Reason::LeavesHole => "穴ができる",
            Reason::LeavesOverhang => "余計な屋根ができる",
            Reason::BlocksSpinSlot => "スピンの形をつぶす",
            Reason::GivesUpPerfectClear => "パフェがなくなる",
            Reason::MissesGarbageRow => "掘れる段を見逃している",
            Reason::MissesRepair => "穴を直す機会を逃す",
            Reason::BuriesHole => "穴がさらに埋まる",
            Reason::LetsGarbageIn => "せり上がりを受ける",
            Reason::PlainClear => "弱い消し方で地形を使う",
            Reason::FillsWell => "縦穴を埋める",
            Reason::WastesT => "Tミノを無駄にする",
            Reason::LeavesPit => "Iミノ待ちの溝ができる",
            Reason::StacksTooHigh => "高く積みすぎる",
            Reason::MissesSpinSetup => "スピンの形を作り損ねる",
            Reason::WastesI => "Iミノを無駄にする",
            Reason::RoughSurface => "地形がでこぼこになる",
            Reason::EndsCombo => "RENが途切れる",
            Reason::GivesUpClear(clear) => return format!("{}がなくなる", clear.japanese()),
            Reason::ForcesHole => "ネクストの置き場がなくなる",
            Reason::ForcesPlainClear => "弱い消し方しか残らない",
            Reason::SlowsDigging => "掘りが遅くなる",
        }
        .into()
    }
}

/// Each completes "This placement ...".
impl Say for Aim {
    fn english(&self) -> String {
        match self {
            Aim::Clear(clear) => format!("works towards a {}", clear_name(*clear)),
            Aim::ComboWell => "builds a well for a combo".into(),
            Aim::Tuck => "leaves room for a tuck".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Aim::Clear(clear) => format!("{}を狙っている", clear_in_japanese(*clear)),
            Aim::ComboWell => "RENの地形を組んでいる".into(),
            Aim::Tuck => "差し込みの余地を残している".into(),
        }
    }
}

/// Each completes "This placement ...".
impl Say for Remark {
    fn english(&self) -> String {
        match self {
            Remark::Fault(reason) => reason.english(),
            Remark::Opener(name) => format!("follows the opener {name}"),
            Remark::Aim(aim) => aim.english(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Remark::Fault(reason) => reason.japanese(),
            Remark::Opener(name) => format!("{}の手順どおり", opener_name(name)),
            Remark::Aim(aim) => aim.japanese(),
        }
    }
}

/// Each completes "The better line has ...".
impl Say for Gain {
    fn english(&self) -> String {
        let some = |number: u32, thing| counted(number as usize, thing);
        match *self {
            Gain::Survival => "a way to stay alive".into(),
            Gain::Clear { clear, pieces } => format!("a {} {}", clear_name(clear), when(pieces)),
            Gain::Attack { lines, pieces } => {
                format!("{} of attack {}", some(lines, "more line"), when(pieces))
            }
            Gain::Digging { rows, pieces } => {
                format!("{} dug {}", some(rows, "more row"), when(pieces))
            }
            Gain::FewerHoles { holes, pieces } => {
                format!("{} {}", some(holes, "fewer hole"), when(pieces))
            }
            Gain::Slot { pieces } => format!("a spin slot {}", when(pieces)),
            Gain::Opener => "the opener still on course".into(),
            Gain::B2b => "back-to-back still running".into(),
            Gain::LowerStack { rows, pieces } => {
                format!("a stack {} lower {}", some(rows, "row"), when(pieces))
            }
            Gain::FlatterStack { pieces } => format!("a flatter stack {}", when(pieces)),
            Gain::Saves(kind) => format!("the {} kept for later", kind.letter()),
        }
    }

    fn japanese(&self) -> String {
        let when = when_in_japanese;
        match *self {
            Gain::Survival => "生き残れる".into(),
            Gain::Clear { clear, pieces } => {
                format!("{}{}", when(pieces), clear_in_japanese(clear))
            }
            Gain::Attack { lines, pieces } => format!("{}火力が{lines}段増える", when(pieces)),
            Gain::Digging { rows, pieces } => format!("{}{rows}段多く掘れる", when(pieces)),
            Gain::FewerHoles { holes, pieces } => format!("{}穴が{holes}個減る", when(pieces)),
            Gain::Slot { pieces } => format!("{}スピンの形ができる", when(pieces)),
            Gain::Opener => "テンプレを続けられる".into(),
            Gain::B2b => "BtBが続く".into(),
            Gain::LowerStack { rows, pieces } => format!("{}地形が{rows}段低くなる", when(pieces)),
            Gain::FlatterStack { pieces } => format!("{}地形が平らになる", when(pieces)),
            Gain::Saves(kind) => format!("{}ミノを温存できる", kind.letter()),
        }
    }
}

impl Say for Habit {
    fn english(&self) -> String {
        let fault = capitalised(&self.reason.english());
        match self.times {
            1 => format!("{fault}, once"),
            times => format!("{fault}, {times} times"),
        }
    }

    fn japanese(&self) -> String {
        format!("{}（{}回）", self.reason.japanese(), self.times)
    }
}

/// What a clear is called, where emptying the board outshines how it was done.
pub(super) fn clear_name(clear: Clear) -> String {
    if clear.perfect {
        "perfect clear".into()
    } else {
        clear.english()
    }
}

/// The same in Japanese.
pub(super) fn clear_in_japanese(clear: Clear) -> String {
    if clear.perfect {
        "パフェ".into()
    } else {
        clear.japanese()
    }
}

/// How soon something comes, by the number of the piece that brings it.
fn when(pieces: usize) -> String {
    match pieces {
        ..=1 => "at once".into(),
        2 => "in two pieces".into(),
        3 => "in three pieces".into(),
        4 => "in four pieces".into(),
        5 => "in five pieces".into(),
        6 => "in six pieces".into(),
        _ => format!("in {pieces} pieces"),
    }
}

fn when_in_japanese(pieces: usize) -> String {
    match pieces {
        ..=1 => "すぐに".into(),
        _ => format!("{pieces}手で"),
    }
}
