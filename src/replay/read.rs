//! From the bytes of a replay file to a [`Timeline`].

use super::{Entry, Header, MAX_BYTES, Timeline};
use crate::engine::{LONGEST_GAME_MS, Ms};
use anyhow::{Context, Result, ensure};

/// A replay that has been played through.
#[derive(Debug)]
pub struct Loaded {
    /// The game, standing at its last moment.
    pub timeline: Timeline,
    /// The number of the last line, if a crash cut it short and it was dropped.
    pub torn_line: Option<usize>,
    /// How many bytes come before that line; all of them if there is none.
    pub intact_bytes: usize,
}

/// Why a file is not a replay.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ReplayError {
    #[error("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("line 1: the file is empty")]
    Empty,
    #[error("line 1: the file is UTF-16; save it as UTF-8")]
    Utf16,
    #[error("line {number}: {cause}")]
    Line { number: usize, cause: String },
}

/// Reads a replay and plays it to its end.
pub fn read(file: &[u8]) -> Result<Loaded, ReplayError> {
    if file.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    if file.starts_with(b"\xff\xfe") || file.starts_with(b"\xfe\xff") {
        return Err(ReplayError::Utf16);
    }
    let text = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let (text, torn) = split_torn_line(text);
    let numbered = (1..).zip(text.split(|&byte| byte == b'\n'));
    let mut lines = numbered
        .clone()
        .filter(|(_, line)| !line.trim_ascii().is_empty());

    let (number, first) = lines.next().ok_or(ReplayError::Empty)?;
    let header = serde_json::from_slice(first)
        .context("not a header of one line of JSON")
        .and_then(Header::parse);
    let header = header.map_err(at_line(number))?;

    // Every line is read before any is played, so that a bad file is refused at once.
    let mut entries: Vec<(usize, Entry)> = Vec::new();
    for (number, line) in lines {
        let previous = entries.last().map_or(Ms::MIN, |(_, entry)| entry.ms);
        entries.push((
            number,
            parse_entry(line, previous).map_err(at_line(number))?,
        ));
    }
    let mut timeline = Timeline::unrecorded(header);
    for (number, entry) in entries {
        timeline.load(entry).map_err(at_line(number))?;
    }
    let intact_bytes = file.len() - torn;
    timeline.record_from(intact_bytes);
    Ok(Loaded {
        timeline,
        torn_line: (torn > 0).then(|| numbered.count()),
        intact_bytes,
    })
}

fn parse_entry(line: &[u8], previous: Ms) -> Result<Entry> {
    let entry = Entry::parse(line)?;
    let ms = entry.ms;
    ensure!(
        ms.unsigned_abs() <= LONGEST_GAME_MS as u64,
        "{ms} ms is past the limit of 100 hours"
    );
    ensure!(
        ms >= previous,
        "{ms} ms comes after {previous} ms; entries go in time order"
    );
    Ok(entry)
}

/// Splits off a last entry that stops halfway, and returns the rest and how many bytes went.
fn split_torn_line(text: &[u8]) -> (&[u8], usize) {
    // After a power cut, some file systems leave zeros where the last write should be.
    let end = text
        .iter()
        .rposition(|&byte| byte != 0 && !byte.is_ascii_whitespace());
    let written = &text[..end.map_or(0, |last| last + 1)];
    let start = written
        .iter()
        .rposition(|&byte| byte == b'\n')
        .map_or(0, |newline| newline + 1);
    let parsed = serde_json::from_slice::<serde_json::Value>(&written[start..]);
    let is_entry = !written[..start].trim_ascii().is_empty();
    let intact = match text[written.len()..].iter().position(|&byte| byte == 0) {
        _ if is_entry && parsed.is_err_and(|error| error.is_eof()) => start,
        Some(zeros) => written.len() + zeros,
        None => text.len(),
    };
    (&text[..intact], text.len() - intact)
}

fn at_line(number: usize) -> impl Fn(anyhow::Error) -> ReplayError {
    // serde_json sees each line alone, so its own line number is always 1.
    move |error| {
        let cause = format!("{error:#}").replace(" at line 1 column ", " at column ");
        ReplayError::Line { number, cause }
    }
}
