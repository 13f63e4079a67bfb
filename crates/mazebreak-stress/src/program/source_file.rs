//! Reads the files that hold a program.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use mazebreak_judge::{Language, Message, Source};

/// Judges take far less.
const MOST_BYTES: u64 = 4 << 20;
/// Larger files are interpreters that a command names.
const LARGEST_CODE: u64 = 16 << 20;

pub fn read(path: &Path, notes: &mut Vec<Message>) -> Result<Source, Message> {
    let refusal = |id| Message::new(id).with("path", path.display());
    let unreadable = |cause: io::Error| refusal("error-source").with("cause", cause);
    let file = File::open(path).map_err(unreadable)?;
    let language = Language::of(path).ok_or_else(|| refusal("error-language"))?;
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(file).take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(refusal("error-source-size").with("megabytes", MOST_BYTES >> 20));
    }
    // A comment in another encoding must not be an error.
    Ok(Source::new(path, language, &String::from_utf8_lossy(&bytes), notes))
}

/// A file's text without its comment lines. A compiled file has no comments, and is kept whole.
pub fn live_text(path: &PathBuf) -> Option<String> {
    fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= LARGEST_CODE)?;
    let bytes = fs::read(path).ok()?;
    let (text, is_compiled) = (String::from_utf8_lossy(&bytes), bytes.contains(&0));
    let is_live =
        |line: &&str| is_compiled || !["#", "//"].iter().any(|&mark| line.trim_start().starts_with(mark));
    Some(text.split_inclusive('\n').filter(is_live).collect())
}
