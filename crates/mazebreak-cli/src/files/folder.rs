//! The files that the tester finds in a folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use mazebreak_judge::Message;

use crate::escape;

/// The files in and below a folder, in order of name. Hidden ones and links to folders are left out.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let entries =
        fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>).map_err(unreadable(folder))?;
    let mut found = Vec::new();
    for entry in entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        match entry.path() {
            path if entry.file_type().is_ok_and(|kind| kind.is_dir()) => found.extend(files(&path)?),
            path => found.push(path),
        }
    }
    found.sort();
    Ok(found)
}

pub fn unreadable(path: &Path) -> impl Fn(io::Error) -> Message {
    move |cause| Message::new("error-unreadable").with("path", escape::path(path)).with("cause", cause)
}
