//! The words of the messages at the foot of the window.

use super::english::counted;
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
            Notice::CannotSaveCopy(cause) => format!("Cannot save a copy: {cause}"),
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
}

fn range_in_english(setting: Setting) -> String {
    let name = setting.english();
    match setting.values() {
        Values::Number { low, high, .. } => {
            format!("{name} takes a whole number from {low} to {high}")
        }
        _ => format!("{name} does not take that"),
    }
}

fn end_of(path: &str) -> String {
    match path.char_indices().nth_back(LONGEST_PATH) {
        Some((start, _)) => format!("…{}", &path[start..]),
        None => path.to_owned(),
    }
}
