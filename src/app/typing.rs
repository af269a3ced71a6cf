//! A line of text being typed, and reading it as a path.

use super::input::{Input, Shortcut};
use super::output::{Effect, Output};
use crate::settings::Key;
use std::path::PathBuf;

const MOST_LETTERS: usize = 1000;

/// What comes before the path in a link. On Windows the third slash is no part of `C:/games`.
const FILE_LINK: &str = if cfg!(windows) { "file:///" } else { "file://" };

/// Applies a letter, a backspace or a paste to the text.
pub fn type_into(text: &mut String, input: &Input, out: &mut Output) {
    match input {
        Input::Text(letter) => add(text, *letter),
        Input::Paste(pasted) => {
            for letter in pasted.trim().chars().take(MOST_LETTERS) {
                add(text, letter);
            }
        }
        Input::Shortcut(Shortcut::Paste) => out.emit(Effect::AskClipboard),
        Input::Press(Key::BACKSPACE) | Input::Repeat(Key::BACKSPACE) => _ = text.pop(),
        _ => {}
    }
}

fn add(text: &mut String, letter: char) {
    if !letter.is_control() && text.chars().count() < MOST_LETTERS {
        text.push(letter);
    }
}

/// A path as people type or paste one: perhaps in quotes, as a `file://` link, or from `~`.
pub fn path_from(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    if let Some(link) = text.strip_prefix(FILE_LINK) {
        let decoded = percent_encoding::percent_decode_str(link).decode_utf8_lossy();
        return PathBuf::from(decoded.as_ref());
    }
    let path = PathBuf::from(text);
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
