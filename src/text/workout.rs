//! What is said while an exercise is played.

use super::english::counted;
use super::language::Say;
use super::viewer::VerdictText;
use crate::training::Miss;

/// A goal, or how a try stands.
#[derive(Clone, Copy, Debug)]
pub enum WorkoutText {
    Goal,
    Progress { number: usize, count: usize },
    Try(usize),
    PiecesLeft(usize),
    FindGoodPlacement,
    WhichOpener,
    TheBag,
    DoesNotFit,
    Dealing,
    HoldFirst,
    ClearStillThere,
    InOrder,
    Watch,
    YourTurn,
    Solved,
    Missed,
    TakenBack,
    Done,
    Tally { clean: usize, tried: usize },
}

impl Say for WorkoutText {
    fn english(&self) -> String {
        match *self {
            WorkoutText::Goal => "Goal".into(),
            WorkoutText::Progress { number, count } => format!("{number} of {count}"),
            WorkoutText::Try(number) => format!("Try {number}"),
            WorkoutText::PiecesLeft(pieces) => format!("{} left", counted(pieces, "piece")),
            WorkoutText::FindGoodPlacement => "Find a placement that the coach grades good.".into(),
            WorkoutText::WhichOpener => "Which opener fits this bag?".into(),
            WorkoutText::TheBag => "The bag, from first to last".into(),
            WorkoutText::DoesNotFit => "does not fit".into(),
            WorkoutText::Dealing => "Dealing…".into(),
            WorkoutText::HoldFirst => "Hold this piece first.".into(),
            WorkoutText::ClearStillThere => "The clear is still there.".into(),
            WorkoutText::InOrder => "Fill the outlines in order, from 1.".into(),
            WorkoutText::Watch => "Watch what these do:".into(),
            WorkoutText::YourTurn => "Your turn. Press:".into(),
            WorkoutText::Solved => "Solved".into(),
            WorkoutText::Missed => "Not this time".into(),
            WorkoutText::TakenBack => "Taken back".into(),
            WorkoutText::Done => "That is all for now".into(),
            WorkoutText::Tally { clean, tried } => {
                format!("{clean} of {tried} solved without a miss")
            }
        }
    }

    fn japanese(&self) -> String {
        match *self {
            WorkoutText::Goal => "目標".into(),
            WorkoutText::Progress { number, count } => format!("{number} / {count}"),
            WorkoutText::Try(number) => format!("{number}回目"),
            WorkoutText::PiecesLeft(pieces) => format!("残り{pieces}手"),
            WorkoutText::FindGoodPlacement => "好手以上の置き方を見つけよう。".into(),
            WorkoutText::WhichOpener => "このツモで組めるテンプレは？".into(),
            WorkoutText::TheBag => "1巡目のツモ順".into(),
            WorkoutText::DoesNotFit => "組めません".into(),
            WorkoutText::Dealing => "ツモを準備中…".into(),
            WorkoutText::HoldFirst => "まずホールドしよう。".into(),
            WorkoutText::ClearStillThere => "まだパフェが取れます。".into(),
            WorkoutText::InOrder => "枠の番号の順に置きます。".into(),
            WorkoutText::Watch => "お手本を見てみよう：".into(),
            WorkoutText::YourTurn => "この操作で置いてみよう：".into(),
            WorkoutText::Solved => "正解".into(),
            WorkoutText::Missed => "残念".into(),
            WorkoutText::TakenBack => "1手戻しました".into(),
            WorkoutText::Done => "おつかれさまでした".into(),
            WorkoutText::Tally { clean, tried } => format!("{tried}問中{clean}問をノーミスで正解"),
        }
    }
}

impl Say for Miss {
    fn english(&self) -> String {
        match self {
            Miss::OffOutline => "The piece is not on its outline.",
            Miss::Faults(faults) => {
                let faults = counted(*faults as usize, "finesse fault");
                return format!("{faults}: it can be done with fewer presses.");
            }
            Miss::Hole => "That leaves a hole.",
            Miss::TooHigh => "The stack is too high.",
            Miss::ComboEnded => "That piece cleared nothing.",
            Miss::GarbageEntered => "That cleared nothing, so the garbage came in.",
            Miss::OutOfPieces => "The pieces are used up.",
            Miss::ToppedOut => "There is no room for the next piece.",
            Miss::OffCourse => "That is not where the piece goes.",
            Miss::Stuck => "The pieces to come could not finish from there.",
            Miss::ClearGone => "No perfect clear is left.",
            Miss::Graded(verdict) => return VerdictText(verdict).english(),
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Miss::OffOutline => "ミノが枠からずれています。",
            Miss::Faults(faults) => {
                return format!("最適化ミス{faults}回。もっと少ない入力で置けます。");
            }
            Miss::Hole => "穴ができてしまいます。",
            Miss::TooHigh => "高く積みすぎです。",
            Miss::ComboEnded => "RENが途切れました。",
            Miss::GarbageEntered => "何も消さなかったので、せり上がりました。",
            Miss::OutOfPieces => "ミノを使い切りました。",
            Miss::ToppedOut => "次のミノが出られません。",
            Miss::OffCourse => "そのミノの置き場所が違います。",
            Miss::Stuck => "その形からは、残りのツモで組みきれません。",
            Miss::ClearGone => "パフェがなくなりました。",
            Miss::Graded(verdict) => return VerdictText(verdict).japanese(),
        }
        .into()
    }
}
