//! The bot's levels, and why a bot gave up.

use super::language::Say;
use crate::bot::{Forfeit, Level};

impl Say for Level {
    fn english(&self) -> String {
        let name = match self {
            Level::Sprout => "Sprout",
            Level::Novice => "Novice",
            Level::Casual => "Casual",
            Level::Steady => "Steady",
            Level::Keen => "Keen",
            Level::Expert => "Expert",
            Level::Master => "Master",
            Level::Oni => "Oni",
        };
        name.to_owned()
    }

    fn japanese(&self) -> String {
        match self {
            Level::Sprout => "若葉",
            Level::Novice => "見習い",
            Level::Casual => "一人前",
            Level::Steady => "中堅",
            Level::Keen => "腕利き",
            Level::Expert => "達人",
            Level::Master => "名人",
            Level::Oni => "鬼",
        }
        .into()
    }
}

/// Each completes "The bot ...", or "ボット...".
impl Say for Forfeit {
    fn english(&self) -> String {
        let words = match self {
            Forfeit::BadCommand => {
                "could not be started: its command is empty, or has an open quote"
            }
            Forfeit::CannotStart(cause) => return format!("could not be started: {cause}"),
            Forfeit::Refused(Some(reason)) => return format!("refused the rules: {reason}"),
            Forfeit::Refused(None) => "refused the rules",
            Forfeit::Hung => "stopped answering",
            Forfeit::Exited => "exited",
            Forfeit::Flooded => "flooded its output",
            Forfeit::Garbled => "sent a line that is not TBP",
            Forfeit::Illegal => "played an illegal move",
            Forfeit::NoMove => "found no move",
        };
        words.to_owned()
    }

    fn japanese(&self) -> String {
        match self {
            Forfeit::BadCommand => "を起動できません（コマンドが空か、引用符が閉じていません）",
            Forfeit::CannotStart(cause) => return format!("を起動できません（{cause}）"),
            Forfeit::Refused(Some(reason)) => return format!("がルールを拒否しました（{reason}）"),
            Forfeit::Refused(None) => "がルールを拒否しました",
            Forfeit::Hung => "が応答しなくなりました",
            Forfeit::Exited => "が終了しました",
            Forfeit::Flooded => "の出力が多すぎます",
            Forfeit::Garbled => "がTBPではない行を送りました",
            Forfeit::Illegal => "が反則の手を返しました",
            Forfeit::NoMove => "が置き方を見つけられませんでした",
        }
        .into()
    }
}
