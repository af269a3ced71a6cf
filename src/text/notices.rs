//! The words of the messages at the foot of the window.

use super::english::counted;
use super::japanese::amount;
use super::language::Say;
use crate::app::Notice;
use crate::settings::{Action, Bindings, Layout, Setting, Values};
use crate::store::Trouble;
use crate::training::Purpose;

/// Of a longer path only the end is quoted, so that what is said about it stays in sight.
const LONGEST_PATH: usize = 160;

/// A notice, with the label of the key that it speaks of.
pub struct NoticeText<'a> {
    notice: &'a Notice,
    key: Option<String>,
}

impl<'a> NoticeText<'a> {
    pub fn new(notice: &'a Notice, bindings: &Bindings, layout: &Layout) -> NoticeText<'a> {
        let key = match *notice {
            Notice::Restarted => bindings.shown_key(Action::Undo),
            Notice::WouldGiveUpRecord(action) => bindings.shown_key(action),
            _ => None,
        };
        let key = key.map(|key| layout.label(key));
        NoticeText { notice, key }
    }
}

impl Say for NoticeText<'_> {
    fn english(&self) -> String {
        match self.notice {
            Notice::SoundOn => "Sound on".into(),
            Notice::SoundOff => "Sound off".into(),
            Notice::NothingToUndo => "Nothing to undo".into(),
            Notice::NothingToRedo => "Nothing to redo".into(),
            Notice::DrillOn => "Finesse drill: a piece placed with extra presses comes back".into(),
            Notice::DrillOff => "Finesse drill off".into(),
            Notice::Restarted => match &self.key {
                Some(key) => format!("Back at the start. {key} takes that back"),
                None => "Back at the start".into(),
            },
            Notice::CopiedBoard => "Copied the board as a fumen".into(),
            Notice::CopiedPieces(pieces) => {
                format!("Copied {} as a fumen", counted(*pieces, "piece"))
            }
            Notice::CannotCopy(cause) => format!("Cannot copy: {cause}"),
            Notice::PastedBoard => "Pasted the board".into(),
            Notice::PastedPages(pages) => format!("Pasted {}", counted(*pages, "page")),
            Notice::CannotPaste(cause) => format!("Cannot paste: {cause}"),
            Notice::ClipboardEmpty => "Cannot paste: the clipboard holds no text".into(),
            Notice::ClipboardFailed => "The clipboard did not answer".into(),
            Notice::CoachStillLooking => "The coach is still looking".into(),
            Notice::NoLaterMistake => "No later mistake".into(),
            Notice::NoEarlierMistake => "No earlier mistake".into(),
            Notice::WouldGiveUpRecord(_) => {
                let key = self.key.as_deref().unwrap_or("that key");
                format!("This game could still set a record. Press {key} again to give that up.")
            }
            Notice::PadUnplugged => "A pad was unplugged".into(),
            Notice::KeysReset => "Every key is back to its default".into(),
            Notice::OutOfRange(setting) => range_in_english(*setting),
            Notice::SavedTo(path) => format!("Saved to {}", end_of(&path.to_string_lossy())),
            Notice::SideClaimed => {
                "The mistakes that the coach finds on this side become cards in Train".into()
            }
            Notice::NothingDue => "No card is due".into(),
            Notice::Added(Purpose::Opener) => "Added the opener".into(),
            Notice::Added(Purpose::Puzzle) => "Added the puzzle".into(),
            Notice::CannotAdd(cause) => cause.english(),
            Notice::WouldDrop => "Press Tab again to remove it for good".into(),
            Notice::Dropped => "Removed".into(),
            Notice::CannotDeal => "No pieces were found that solve this".into(),
            Notice::BotFailed(why) => {
                let why = why.english();
                format!("The bot {why}. The TBP program is set under Settings, Game.")
            }
            Notice::Settings(problem) => problem.to_string(),
            Notice::Trouble(trouble) => trouble.english(),
            Notice::CannotOpen { file, cause } if file.is_empty() => {
                format!("Cannot open the pasted code: {cause}")
            }
            Notice::CannotOpen { file, cause } => format!("{}: {cause}", end_of(file)),
            Notice::CannotContinue { file, cause } => {
                format!("Cannot continue {}: {cause}", end_of(file))
            }
            Notice::RoundRefused(round) => format!("Round {}: {}", round.number, round.cause),
            Notice::CannotDelete(cause) => format!("Cannot delete the game: {cause}"),
            Notice::CannotSaveCopy(cause) => format!("Cannot save a copy: {cause}"),
        }
    }

    fn japanese(&self) -> String {
        match self.notice {
            Notice::SoundOn => "サウンド：オン".into(),
            Notice::SoundOff => "サウンド：オフ".into(),
            Notice::NothingToUndo => "これ以上戻せません".into(),
            Notice::NothingToRedo => "これ以上進められません".into(),
            Notice::DrillOn => "最適化ドリル：余計な入力で置いたミノはやり直しになります".into(),
            Notice::DrillOff => "最適化ドリル：オフ".into(),
            Notice::Restarted => match &self.key {
                Some(key) => format!("最初に戻りました。{key}で取り消せます"),
                None => "最初に戻りました".into(),
            },
            Notice::CopiedBoard => "盤面をテト譜としてコピーしました".into(),
            Notice::CopiedPieces(pieces) => {
                format!("{}をテト譜としてコピーしました", amount(*pieces, "手"))
            }
            Notice::CannotCopy(cause) => format!("コピーできません：{}", cause.japanese()),
            Notice::PastedBoard => "盤面を貼り付けました".into(),
            Notice::PastedPages(pages) => format!("{}を貼り付けました", amount(*pages, "ページ")),
            Notice::CannotPaste(cause) => format!("貼り付けできません：{}", cause.japanese()),
            Notice::ClipboardEmpty => "貼り付けできません：クリップボードに文字がありません".into(),
            Notice::ClipboardFailed => "クリップボードが応答しません".into(),
            Notice::CoachStillLooking => "コーチはまだ解析中です".into(),
            Notice::NoLaterMistake => "これより後にミスはありません".into(),
            Notice::NoEarlierMistake => "これより前にミスはありません".into(),
            Notice::WouldGiveUpRecord(_) => {
                let key = self.key.as_deref().unwrap_or("同じキー");
                format!(
                    "このゲームはまだ記録を狙えます。もう一度{key}を押すと記録の対象外になります。"
                )
            }
            Notice::PadUnplugged => "パッドの接続が切れました".into(),
            Notice::KeysReset => "すべてのキーを初期設定に戻しました".into(),
            Notice::OutOfRange(setting) => range_in_japanese(*setting),
            Notice::SavedTo(path) => format!("{} に保存しました", end_of(&path.to_string_lossy())),
            Notice::SideClaimed => {
                "この側でコーチが見つけたミスは、トレーニングのカードになります".into()
            }
            Notice::NothingDue => "いま復習するカードはありません".into(),
            Notice::Added(Purpose::Opener) => "開幕テンプレを追加しました".into(),
            Notice::Added(Purpose::Puzzle) => "パズルを追加しました".into(),
            Notice::CannotAdd(cause) => cause.japanese(),
            Notice::WouldDrop => "もう一度Tabを押すと完全に削除します".into(),
            Notice::Dropped => "削除しました".into(),
            Notice::CannotDeal => "解けるツモが見つかりませんでした".into(),
            Notice::BotFailed(why) => {
                let why = why.japanese();
                format!("ボット{why}。TBPプログラムは「設定」の「ゲーム」で指定します。")
            }
            Notice::Settings(problem) => problem.japanese(),
            Notice::Trouble(trouble) => trouble.japanese(),
            Notice::CannotOpen { file, cause } if file.is_empty() => {
                format!("貼り付けたコードを開けません：{}", cause.japanese())
            }
            Notice::CannotOpen { file, cause } => format!("{}：{}", end_of(file), cause.japanese()),
            Notice::CannotContinue { file, cause } => {
                format!("{} を再開できません：{}", end_of(file), cause.japanese())
            }
            Notice::RoundRefused(round) => {
                format!("ラウンド{}：{}", round.number, round.cause.japanese())
            }
            Notice::CannotDelete(cause) => format!("ゲームを削除できません：{}", cause.japanese()),
            Notice::CannotSaveCopy(cause) => {
                format!("コピーを保存できません：{}", cause.japanese())
            }
        }
    }
}

impl Say for Trouble {
    fn english(&self) -> String {
        match self {
            Trouble::Settings(fault) => format!("Cannot save the settings: {fault}"),
            Trouble::Games(cause) => format!("Cannot save games: {cause}"),
            Trouble::Training(fault) => format!(
                "training.json: {fault}. It is left as it is, and your training is not saved."
            ),
            Trouble::Deleted => {
                "The file of this game was deleted, so it has been written again.".into()
            }
        }
    }

    fn japanese(&self) -> String {
        match self {
            Trouble::Settings(fault) => format!("設定を保存できません：{}", fault.japanese()),
            Trouble::Games(cause) => format!("ゲームを保存できません：{}", cause.japanese()),
            Trouble::Training(fault) => format!(
                "training.json：{}。ファイルは変更せず、トレーニングの結果は保存しません。",
                fault.japanese()
            ),
            Trouble::Deleted => {
                "このゲームのファイルが削除されていたため、保存し直しました。".into()
            }
        }
    }
}

fn range_in_english(setting: Setting) -> String {
    let name = setting.english();
    match setting.values() {
        Values::Number { low, high, .. } => {
            format!("{name} takes a whole number from {low} to {high}")
        }
        Values::Colour => format!("{name} takes a colour such as #38cfe0"),
        _ => format!("{name} does not take that"),
    }
}

fn range_in_japanese(setting: Setting) -> String {
    let name = setting.japanese();
    match setting.values() {
        Values::Number { low, high, .. } => {
            format!("「{name}」は{low}から{high}までの整数で指定してください")
        }
        Values::Colour => format!("「{name}」の色は#38cfe0のように指定してください"),
        _ => format!("「{name}」にその値は使えません"),
    }
}

fn end_of(path: &str) -> String {
    match path.char_indices().nth_back(LONGEST_PATH) {
        Some((start, _)) => format!("…{}", &path[start..]),
        None => path.to_owned(),
    }
}
