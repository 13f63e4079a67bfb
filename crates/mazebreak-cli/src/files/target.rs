//! The files that `-o` names.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::atomic::{AtomicFile, check_writable, refusal};
use super::identity::Identity;
use crate::failure::Failure;

/// What a file's extension asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Json,
    Csv,
    Npy,
    Svg,
    Png,
    Html,
}

impl FileKind {
    fn extension(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// A file that `-o` names. Make it before the work, so that a slip in the name costs no search.
#[derive(Debug)]
pub struct Target {
    pub path: PathBuf,
    pub kind: FileKind,
}

impl Target {
    /// `kinds` are those that the command can write.
    pub fn new(path: &Path, kinds: &[FileKind]) -> Result<Target, Failure> {
        let refuse = |why: &str| refusal(path, why);
        let extension = path.extension().unwrap_or_default();
        let Some(&kind) = kinds.iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension())) else {
            let endings: Vec<_> = kinds.iter().map(|kind| format!(".{}", kind.extension())).collect();
            return Err(refuse(&format!("for this command, end the name in {}", endings.join(" or "))));
        };
        if path.is_dir() {
            return Err(refuse("it is a folder: name a file"));
        }
        if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            return Err(refuse("its folder does not exist: create it first"));
        }
        check_writable(path)?;
        Ok(Target { path: path.to_owned(), kind })
    }

    /// Refuses a file that is also one of the command's inputs, under whatever name.
    pub fn check_is_not(&self, input: &Path) -> Result<(), Failure> {
        match Identity::of(&self.path) {
            Some(file) if Identity::of(input).as_ref() == Some(&file) => {
                Err(refusal(&self.path, "it is also an input: give -o another name"))
            }
            _ => Ok(()),
        }
    }

    /// Replaces the file with what `write` writes, or leaves it as it was.
    pub fn write(&self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<(), Failure> {
        let mut file = AtomicFile::create(&self.path)?;
        file.write(write)?;
        file.commit()
    }
}
