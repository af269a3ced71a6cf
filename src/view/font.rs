//! The embedded fonts, and how wide text is in them.

use fontdue::{Font, FontSettings, Metrics};
use std::sync::LazyLock;

/// The height of a capital, as a share of the font size.
pub const CAP_HEIGHT: f32 = 0.69;
/// The depth of a descender, as a share of the font size.
pub const DESCENT: f32 = 0.2;

static OXANIUM: LazyLock<Font> =
    LazyLock::new(|| load(include_bytes!("../../assets/Oxanium-SemiBold.ttf")));

/// The letters of other scripts' keyboards. It is loaded when the first of them is needed.
static FALLBACK: LazyLock<Font> =
    LazyLock::new(|| load(include_bytes!("../../assets/NotoSans-Bold-Subset.ttf")));

fn load(bytes: &[u8]) -> Font {
    Font::from_bytes(bytes, FontSettings::default()).expect("the embedded fonts are valid")
}

/// The font that has a letter. Where neither has, Oxanium draws a box.
fn font_for(letter: char) -> &'static Font {
    if !OXANIUM.has_glyph(letter) && FALLBACK.has_glyph(letter) {
        &FALLBACK
    } else {
        &OXANIUM
    }
}

/// A letter's measures, and how much it covers of each pixel, row by row.
pub fn rasterize(letter: char, size: f32) -> (Metrics, Vec<u8>) {
    font_for(letter).rasterize(letter, size)
}

/// How far a letter moves the pen. Whole pixels keep the spacing even.
pub fn advance(letter: char, size: f32) -> f32 {
    font_for(letter).metrics(letter, size).advance_width.round()
}

/// The width of a text at a size.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| advance(letter, size)).sum()
}

/// The start of a text and an ellipsis, no wider than `most`.
pub fn shorten(text: &str, size: f32, most: f32) -> String {
    let mut room = most - advance('…', size);
    let mut start = String::new();
    for letter in text.chars() {
        room -= advance(letter, size);
        if room < 0.0 {
            break;
        }
        start.push(letter);
    }
    start + "…"
}

/// Breaks a text at spaces into lines no wider than `most`.
pub fn wrap(text: &str, size: f32, most: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if width(&format!("{line} {word}"), size) <= most => {
                line.push(' ');
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letters_of_other_keyboards_have_glyphs() {
        for letter in "ÉÖßĞıЯЁЇΖςזشԱაผ´¨^ˇ˛".chars() {
            assert!(font_for(letter).has_glyph(letter), "{letter}");
        }
    }

    #[test]
    fn a_letter_that_no_font_has_is_a_box() {
        let (metrics, coverage) = rasterize('\u{10000}', 40.0);
        let rows: Vec<&[u8]> = coverage.chunks(metrics.width).collect();
        let is_inked = |opacity: &u8| *opacity > 0;
        assert!(rows[0].iter().all(is_inked));
        assert!(rows.iter().all(|row| is_inked(&row[0])));
        assert!(!rows[rows.len() / 2].iter().all(is_inked));
    }
}
