//! Files that are recognised only to say what to give in their place.

use crate::format::syntax::Format;
use crate::format::{Input, ReadError};

pub const FORMAT: Format = Format {
    names: &[],
    takes: &[],
    detect: |input, _| find(input).is_some(),
    read: |input, _| Err(find(input).unwrap_or_else(unknown)),
};

const SAVE_AS_PNG: &str = "save it as PNG";

/// The first bytes, what they begin, and the remedy.
const KNOWN: &[(&[u8], &str, &str)] = &[
    (
        b"PK\x03\x04",
        "a zip archive, such as an .xlsx or .npz file",
        "save the sheet as CSV, or the array with numpy.save",
    ),
    (b"\xd0\xcf\x11\xe0", "an Office document", "save the sheet as CSV"),
    (b"\x1f\x8b", "a gzip archive", "unpack it first"),
    (b"%PDF-", "a PDF document", SAVE_AS_PNG),
    (b"RIFF", "a WebP picture or another RIFF file", SAVE_AS_PNG),
    (b"II*\0", "a TIFF picture", SAVE_AS_PNG),
    (b"MM\0*", "a TIFF picture", SAVE_AS_PNG),
    (b"<svg", "an SVG drawing", SAVE_AS_PNG),
    (b"<?xml", "XML", "give a Tiled map, or save a drawing as PNG"),
    (b"{\\rtf", "rich text", "save it as plain text"),
];

fn find(input: &Input<'_>) -> Option<ReadError> {
    let (_, kind, remedy) = KNOWN.iter().find(|(magic, ..)| input.head().starts_with(magic))?;
    Some(ReadError::new(format!("this is {kind}, which cannot be read"), *remedy))
}

pub fn unknown() -> ReadError {
    let remedy = if cfg!(feature = "images") {
        "give a text maze, a CSV or JSON table, a .npy array, or a PNG, JPEG, GIF, BMP or PGM picture"
    } else {
        "give a text maze, a CSV or JSON table or a .npy array; pictures need the `images` feature"
    };
    ReadError::new("this is binary data in no known format", remedy)
}
