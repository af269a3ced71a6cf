//! The file as TOML.

use super::problem::FileFault;
use std::ops::Range;
use std::path::Path;
use std::{fs, io};
use toml_edit::{Document, Item};

/// Version 2 names a key by its place. On Linux, version 1 named it by the keyboard's layout.
pub const VERSION: i64 = 2;

/// Reads the file, if there is one.
pub fn read(path: &Path) -> Result<Option<Document<String>>, FileFault> {
    let text = match fs::read_to_string(path) {
        Err(error) if is_missing(&error) => return Ok(None),
        text => text?,
    };
    let document = Document::parse(text.clone()).map_err(|error| FileFault::NotToml {
        line: line_number(&text, error.span()),
        cause: error.message().replace('\n', "; "),
    })?;
    match version(&document) {
        version if version > VERSION => Err(FileFault::TooNew(version)),
        _ => Ok(Some(document)),
    }
}

/// A file that does not say is of the first version.
pub fn version(document: &Document<String>) -> i64 {
    document
        .get("version")
        .and_then(Item::as_integer)
        .unwrap_or(1)
}

pub fn line_number(text: &str, span: Option<Range<usize>>) -> usize {
    let before = text.bytes().take(span.map_or(0, |span| span.start));
    before.filter(|&byte| byte == b'\n').count() + 1
}

fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}
