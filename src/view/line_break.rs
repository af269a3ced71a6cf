//! Breaking a text into lines.

use super::font;
use unicode_linebreak::linebreaks;

/// Breaks a text into lines no wider than `room`.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut lines: Vec<String> = Vec::new();
    for word in words(&text) {
        match lines.last_mut() {
            Some(line) if font::width(format!("{line}{word}").trim_end(), size) <= room => {
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
        .iter()
        .flat_map(|line| break_anywhere(line.trim_end(), size, room))
        .collect()
}

/// Makes one line of several again.
pub fn rejoin(lines: &[String]) -> String {
    let mut text = String::new();
    for line in lines {
        if text.ends_with(|last| !is_wide(last)) {
            text.push(' ');
        }
        text.push_str(line);
    }
    text
}

/// The parts of a text that stay whole, each with any space after it.
///
/// Unicode's rules say where Japanese may break, and keep such as 、。ー and っ off a line's start.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut start = 0;
    for (end, _) in linebreaks(text) {
        let (before, after) = text.split_at(end);
        if !belong_together(before, after) {
            words.push(&text[start..end]);
            start = end;
        }
    }
    words
}

/// Whether a break that Unicode allows would read badly: at a hyphen or a slash in Latin text, or
/// within a word of katakana, of kanji, or of a figure and its unit.
fn belong_together(before: &str, after: &str) -> bool {
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else {
        return false;
    };
    let is_latin = last != ' ' && !is_wide(last) && !is_wide(next);
    is_latin || is_of_a_noun(last) && is_of_a_noun(next)
}

fn is_wide(letter: char) -> bool {
    letter >= '\u{3000}'
}

/// Hiragana and punctuation stand between nouns, which are written in everything else.
fn is_of_a_noun(letter: char) -> bool {
    letter.is_alphanumeric() && !matches!(letter, 'ぁ'..='ゖ')
}

/// Breaks between letters what has no space to break at, such as a long path.
fn break_anywhere(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut used = 0.0;
    for letter in text.chars() {
        let advance = font::advance(letter, size);
        if used + advance > room && !line.is_empty() {
            lines.push(std::mem::take(&mut line));
            used = 0.0;
        }
        line.push(letter);
        used += advance;
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: f32 = 10.0;

    #[test]
    fn english_breaks_only_at_spaces() {
        assert_eq!(
            words("a back-to-back in 3–1 pieces/s"),
            ["a ", "back-to-back ", "in ", "3–1 ", "pieces/s"]
        );
    }

    #[test]
    fn japanese_nouns_stay_whole() {
        assert_eq!(
            words("Tスピンで2段、火力。"),
            ["Tスピン", "で", "2段、", "火力。"]
        );
    }

    #[test]
    fn japanese_loses_nothing_and_starts_no_line_with_a_closing_mark() {
        let text =
            "ミノを「ホールド」して、ゆっくり待ちましょう。コーチ（最善手）も、そう言っています。";
        for letters in 7..30 {
            let room = letters as f32 * SIZE;
            let lines = wrap(text, SIZE, room);
            assert_eq!(rejoin(&lines), text);
            for line in lines {
                assert!(font::width(&line, SIZE) <= room, "{line}");
                assert!(
                    !line.starts_with(['、', '。', 'ー', 'っ', 'ょ', '」', '）']),
                    "{line}"
                );
                assert!(!line.ends_with(['「', '（']), "{line}");
            }
        }
    }
}
