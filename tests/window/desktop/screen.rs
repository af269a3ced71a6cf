//! Pixels, read from the XWD file that the server keeps its screen in.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

/// A field of the header and a pixel both take this many bytes.
const WORD: usize = 4;

// The places of fields in the header. A table of colours follows it, and then the pixels.
const HEADER_BYTES: usize = 0;
const BYTES_A_ROW: usize = 12;
const COLOUR_COUNT: usize = 19;
const BYTES_A_COLOUR: usize = 12;

/// An area of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub w: usize,
    pub h: usize,
}

impl Area {
    /// An area of this size in the middle.
    pub fn middle(self, w: usize, h: usize) -> Area {
        Area {
            x: self.x + (self.w - w) / 2,
            y: self.y + (self.h - h) / 2,
            w,
            h,
        }
    }
}

/// An area's pixels as `0xRRGGBB`, row by row.
pub fn pixels(path: &Path, area: Area) -> Vec<u32> {
    let file = File::open(path).unwrap();
    let header = read_words(&file, 0, COLOUR_COUNT + 1);
    let field = |place: usize| u32::from_be_bytes(header[place]) as usize;
    let first_pixel = field(HEADER_BYTES) + field(COLOUR_COUNT) * BYTES_A_COLOUR;

    let mut pixels = Vec::new();
    for y in area.y..area.y + area.h {
        let offset = first_pixel + y * field(BYTES_A_ROW) + area.x * WORD;
        for [blue, green, red, _] in read_words(&file, offset, area.w) {
            pixels.push(u32::from_be_bytes([0, red, green, blue]));
        }
    }
    pixels
}

fn read_words(file: &File, offset: usize, count: usize) -> Vec<[u8; WORD]> {
    let mut words = vec![[0; WORD]; count];
    file.read_exact_at(words.as_flattened_mut(), offset as u64)
        .unwrap();
    words
}
