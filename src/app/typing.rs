//! A line of text being typed.

use super::input::{Input, Shortcut};
use super::output::{Effect, Output};
use crate::settings::Key;

const MOST_LETTERS: usize = 1000;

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
