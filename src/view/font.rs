//! The embedded font, Oxanium SemiBold, and how wide text is in it.

use fontdue::{Font, FontSettings};
use std::sync::LazyLock;

/// The height of a capital, and the depth of a descender, as shares of the font size.
pub const CAP_HEIGHT: f32 = 0.69;
pub const DESCENT: f32 = 0.2;

/// The game's one font.
pub fn font() -> &'static Font {
    static FONT: LazyLock<Font> = LazyLock::new(|| {
        let bytes: &[u8] = include_bytes!("../../assets/Oxanium-SemiBold.ttf");
        Font::from_bytes(bytes, FontSettings::default()).expect("the embedded font is valid")
    });
    &FONT
}

/// How far a letter moves the pen. Whole pixels keep the spacing even.
pub fn advance(letter: char, size: f32) -> f32 {
    font().metrics(letter, size).advance_width.round()
}

/// The width of a text at a size.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| advance(letter, size)).sum()
}

/// The start of a text and an ellipsis, no wider than `most`.
pub fn shorten(text: &str, size: f32, most: f32) -> String {
    let mut room = most - width("…", size);
    let fits = |letter: &char| {
        room -= advance(*letter, size);
        room >= 0.0
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Breaks a text at spaces into lines no wider than `most`.
pub fn wrap(text: &str, size: f32, most: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size) <= most => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
