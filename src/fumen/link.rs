//! Finding a fumen in a link, a sentence or wrapped lines.

use super::digits::digit_of;
use super::error::{FumenError, MAX_BYTES};
use super::field::ROWS;
use percent_encoding::percent_decode_str;

/// A version differs only in the height of its field.
struct Version {
    /// Links put a `v`, `m` or `d` before this, which only chooses the editor's layout.
    marker: &'static str,
    rows: usize,
}

const VERSIONS: [Version; 2] = [
    Version {
        marker: "115@",
        rows: ROWS,
    },
    Version {
        marker: "110@",
        rows: 21,
    },
];

/// What follows the version marker, up to the first sign that no fumen has.
pub struct Found {
    /// The height of the field, without the garbage row.
    pub rows: usize,
    pub digits: Vec<usize>,
    /// How many digits come before each space, and before the end. A space may be a wrapped line
    /// or the start of the next word, so the fumen ends at one of these.
    pub word_ends: Vec<usize>,
}

pub fn find(text: &str) -> Result<Found, FumenError> {
    if text.len() > MAX_BYTES {
        return Err(FumenError::TooLong);
    }
    let text = percent_decode_str(text).decode_utf8_lossy();
    for version in VERSIONS {
        if let Some((_, data)) = text.split_once(version.marker) {
            return Ok(gather(data, version.rows));
        }
    }
    Err(FumenError::NoFumen)
}

fn gather(data: &str, rows: usize) -> Found {
    let mut digits = Vec::new();
    let mut word_ends = Vec::new();
    for letter in data.chars() {
        if let Some(digit) = digit_of(letter) {
            digits.push(digit);
        } else if letter.is_whitespace() {
            word_ends.push(digits.len());
        } else if letter != '?' {
            break;
        }
    }
    word_ends.push(digits.len());
    Found {
        rows,
        digits,
        word_ends,
    }
}
