//! From text to pages.

use super::action::Action;
use super::comment;
use super::digits::Reader;
use super::error::{FumenError, MAX_PAGES};
use super::field::{Change, Field};
use super::link::{self, Found};
use super::page::Page;
use super::quiz::Caption;
use crate::engine::Board;

/// Reads every page of the fumen in `text`, which may be a link or a sentence. There is at least one.
pub fn read(text: &str) -> Result<Vec<Page>, FumenError> {
    let found = link::find(text)?;
    let count = count_pages(&found)?;
    if count > MAX_PAGES {
        return Err(FumenError::TooManyPages);
    }
    let mut decoder = Decoder::new(&found);
    (0..count).map(|_| decoder.next_page()).collect()
}

/// Reads only the first page of a whole fumen, however many it has.
pub fn first_page(text: &str) -> Result<Page, FumenError> {
    let found = link::find(text)?;
    count_pages(&found)?;
    Decoder::new(&found).next_page()
}

/// Counts up to the last page that ends where a word ends. Any words after that are prose.
fn count_pages(found: &Found) -> Result<usize, FumenError> {
    let mut decoder = Decoder::new(found);
    let mut decoded = 0;
    let mut whole = None;
    while let Ok(stored) = decoder.read_stored() {
        stored.action.apply(&mut decoder.field);
        decoded += 1;
        if found
            .word_ends
            .binary_search(&decoder.reader.position())
            .is_ok()
        {
            whole = Some(decoded);
        }
    }
    whole.ok_or(FumenError::Damaged)
}

/// What a page stores besides its field.
struct Stored {
    action: Action,
    comment: Option<String>,
}

/// Each page is stored as what has changed, so pages are read in order.
struct Decoder<'a> {
    reader: Reader<'a>,
    rows: usize,
    field: Field,
    /// How many of the coming pages store no field.
    unchanged_pages: usize,
    caption: Caption,
}

impl<'a> Decoder<'a> {
    fn new(found: &'a Found) -> Decoder<'a> {
        Decoder {
            reader: Reader::new(&found.digits),
            rows: found.rows,
            field: Field::empty(found.rows),
            unchanged_pages: 0,
            caption: Caption::of(""),
        }
    }

    fn next_page(&mut self) -> Result<Page, FumenError> {
        let Stored { action, comment } = self.read_stored()?;
        if let Some(comment) = &comment {
            self.caption = Caption::of(comment);
        }
        let page = Page {
            board: self.field.board(),
            piece: action.piece.filter(|&piece| !Board::default().hit(piece)),
            comment: comment.unwrap_or_else(|| self.caption.inherited()),
            locks: action.locks,
        };
        action.apply(&mut self.field);
        if action.locks {
            self.caption.lock(action.piece.map(|piece| piece.kind));
        }
        Ok(page)
    }

    /// Brings the field up to date, and reads the rest of the page.
    fn read_stored(&mut self) -> Result<Stored, FumenError> {
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
        } else {
            let change = self.field.read_changes(&mut self.reader)?;
            if change == Change::None {
                self.unchanged_pages = self.reader.take(1)?;
            }
        }
        let action = Action::read(&mut self.reader, self.rows)?;
        let mut comment = None;
        if action.has_comment {
            comment = Some(comment::read(&mut self.reader)?);
        }
        Ok(Stored { action, comment })
    }
}
