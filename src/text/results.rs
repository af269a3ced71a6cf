//! The words of the pause menu and of the results.

use super::english::counted;
use super::language::Say;
use super::number::Number;
use crate::app::{Choice, Topic};
use crate::bot::Forfeit;
use crate::engine::{Goal, Loss};

/// What stands above a dialog's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogText {
    Paused,
    AskRestart,
    GameWouldEnd,
    StackIsHidden,
}

impl Say for DialogText {
    fn english(&self) -> String {
        match self {
            DialogText::Paused => "Paused",
            DialogText::AskRestart => "Restart?",
            DialogText::GameWouldEnd => "This game would end.",
            DialogText::StackIsHidden => "The stack is hidden until you resume.",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            DialogText::Paused => "ポーズ",
            DialogText::AskRestart => "やり直しますか？",
            DialogText::GameWouldEnd => "いまのゲームは終了します。",
            DialogText::StackIsHidden => "再開するまで地形は隠れます。",
        }
        .into()
    }
}

/// A choice, in the words that suit its dialog.
pub struct ChoiceText<'a> {
    pub choice: Choice,
    pub topic: &'a Topic,
}

impl Say for ChoiceText<'_> {
    fn english(&self) -> String {
        match (self.choice, self.topic) {
            (Choice::Resume, Topic::ConfirmRestart) => "Keep playing",
            (Choice::Resume, _) => "Resume",
            (Choice::NextRound, _) => "Next round",
            (Choice::Restart, Topic::Results(_)) => "Play again",
            (Choice::Restart, _) => "Restart",
            (Choice::Review, Topic::Results(_)) => "Review with the coach",
            (Choice::Review, _) => "Review",
            (Choice::Watch, Topic::Results(_)) => "Watch the replay",
            (Choice::Watch, _) => "Watch",
            (Choice::Settings, _) => "Settings",
            (Choice::Menu, _) => "Menu",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match (self.choice, self.topic) {
            (Choice::Resume, Topic::ConfirmRestart) => "続ける",
            (Choice::Resume, _) => "再開",
            (Choice::NextRound, _) => "次のラウンド",
            (Choice::Restart, Topic::Results(_)) => "もう一度",
            (Choice::Restart, _) => "リトライ",
            (Choice::Review, Topic::Results(_)) => "コーチと振り返る",
            (Choice::Review, _) => "振り返る",
            (Choice::Watch, Topic::Results(_)) => "リプレイを見る",
            (Choice::Watch, _) => "リプレイ",
            (Choice::Settings, _) => "設定",
            (Choice::Menu, _) => "メニュー",
        }
        .into()
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    GameOver,
    RoundWon,
    RoundLost,
    MatchWon,
    MatchLost,
    Draw,
}

impl Say for Ending {
    fn english(&self) -> String {
        match self {
            Ending::Finished => "Finished",
            Ending::GameOver => "Game over",
            Ending::RoundWon => "Round won",
            Ending::RoundLost => "Round lost",
            Ending::MatchWon => "Match won",
            Ending::MatchLost => "Match lost",
            Ending::Draw => "A draw",
        }
        .into()
    }

    fn japanese(&self) -> String {
        match self {
            Ending::Finished => "フィニッシュ",
            Ending::GameOver => "ゲームオーバー",
            Ending::RoundWon => "ラウンド勝利",
            Ending::RoundLost => "ラウンド敗北",
            Ending::MatchWon => "あなたの勝ち",
            Ending::MatchLost => "あなたの負け",
            Ending::Draw => "引き分け",
        }
        .into()
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug)]
pub enum Cause<'a> {
    BotGaveUp(&'a Forfeit),
    Lost(Loss),
    Reached(Goal),
}

impl Say for Cause<'_> {
    fn english(&self) -> String {
        match self {
            Cause::BotGaveUp(Forfeit::CannotStart(_) | Forfeit::BadCommand) => {
                "The bot could not be started.".into()
            }
            Cause::BotGaveUp(why) => format!("The bot {}.", why.english()),
            Cause::Lost(Loss::Blocked) => "No room for the next piece.".into(),
            Cause::Lost(Loss::Buried) => "Garbage pushed the stack out of the top.".into(),
            Cause::Lost(Loss::Forfeit) => "You gave up.".into(),
            Cause::Reached(Goal::Lines(lines)) => format!("{lines} lines cleared."),
            Cause::Reached(Goal::Dig { rows, .. }) => format!("{rows} garbage rows cleared."),
            Cause::Reached(Goal::Time(_)) => "Time is up.".into(),
            Cause::Reached(Goal::Outlast) => "You outlasted the bot.".into(),
            Cause::Reached(Goal::Endless | Goal::Survive) => {
                "The game reached the limit of a replay.".into()
            }
        }
    }

    fn japanese(&self) -> String {
        match self {
            Cause::BotGaveUp(Forfeit::CannotStart(_) | Forfeit::BadCommand) => {
                "ボットを起動できませんでした。".into()
            }
            Cause::BotGaveUp(why) => format!("ボット{}。", why.japanese()),
            Cause::Lost(Loss::Blocked) => "次のミノが出られなくなりました。".into(),
            Cause::Lost(Loss::Buried) => "せり上がりで地形が上にあふれました。".into(),
            Cause::Lost(Loss::Forfeit) => "降参しました。".into(),
            Cause::Reached(Goal::Lines(lines)) => format!("{lines}ラインを消しました。"),
            Cause::Reached(Goal::Dig { rows, .. }) => format!("{rows}段を掘りきりました。"),
            Cause::Reached(Goal::Time(_)) => "タイムアップです。".into(),
            Cause::Reached(Goal::Outlast) => "ボットを倒しました。".into(),
            Cause::Reached(Goal::Endless | Goal::Survive) => {
                "リプレイの長さの上限に達しました。".into()
            }
        }
    }
}

/// The one large figure of the results.
#[derive(Clone, Copy, Debug)]
pub enum Headline {
    Result(Number),
    LinesToGo(u32),
    RowsToGo(u32),
    Rounds { won: u8, lost: u8 },
}

impl Say for Headline {
    fn english(&self) -> String {
        match self {
            Headline::Result(number) => number.english(),
            Headline::LinesToGo(lines) => format!("{} to go", counted(*lines as usize, "line")),
            Headline::RowsToGo(rows) => format!("{} to go", counted(*rows as usize, "row")),
            Headline::Rounds { won, lost } => format!("{won} – {lost}"),
        }
    }

    fn japanese(&self) -> String {
        match self {
            Headline::Result(number) => number.japanese(),
            Headline::LinesToGo(lines) => format!("残り{lines}ライン"),
            Headline::RowsToGo(rows) => format!("残り{rows}段"),
            Headline::Rounds { won, lost } => format!("{won} – {lost}"),
        }
    }
}

/// What a game did to the record. The number is the record as it stood before.
#[derive(Clone, Copy, Debug)]
pub enum RecordText {
    First,
    Beaten,
    Was(Number),
    Stands(Number),
    Studied,
    Unranked,
    UnrankedMatch,
}

impl Say for RecordText {
    fn english(&self) -> String {
        match self {
            RecordText::First => "Your first record!".into(),
            RecordText::Beaten => "New record!".into(),
            RecordText::Was(best) => format!("It was {}.", best.english()),
            RecordText::Stands(best) => format!("Your record: {}", best.english()),
            RecordText::Studied => "Coached or taken over before its end: no record.".into(),
            RecordText::Unranked => "A chosen start sets no record.".into(),
            RecordText::UnrankedMatch => "A slowed bot or a chosen start sets no record.".into(),
        }
    }

    fn japanese(&self) -> String {
        match self {
            RecordText::First => "初めての記録です！".into(),
            RecordText::Beaten => "自己ベスト更新！".into(),
            RecordText::Was(best) => format!("これまでは {}", best.japanese()),
            RecordText::Stands(best) => format!("自己ベスト：{}", best.japanese()),
            RecordText::Studied => "途中で振り返りや引き継ぎをしたため記録の対象外です。".into(),
            RecordText::Unranked => "開始条件を変えたゲームは記録の対象外です。".into(),
            RecordText::UnrankedMatch => "ボットの減速や開始条件の変更は記録の対象外です。".into(),
        }
    }
}
