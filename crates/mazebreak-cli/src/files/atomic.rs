//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use super::identity::Identity;
use crate::failure::Failure;
use crate::{escape, interrupt};

/// A draft, which reaches the real file on [`AtomicFile::commit`]. An error or Ctrl-C before that removes it.
pub struct AtomicFile {
    // Declared first because Windows cannot remove a file that is open.
    out: BufWriter<File>,
    /// The draft's place beside the real file, which it replaces. A draft without one is copied.
    hidden: Option<(TempPath, interrupt::Guard)>,
    path: PathBuf,
}

impl AtomicFile {
    pub fn create(path: &Path) -> Result<AtomicFile, Failure> {
        check_writable(path)?;
        let draft =
            |file, hidden, path| AtomicFile { out: BufWriter::with_capacity(1 << 16, file), hidden, path };
        let old = fs::metadata(path).ok();
        // Renaming would put a plain file in the place of a pipe, a device, a hard link or a dangling one.
        if old.as_ref().map_or(path.is_symlink(), |old| !old.is_file() || has_other_names(path)) {
            return Ok(draft(tempfile::tempfile().map_err(cannot_write(path))?, None, path.into()));
        }
        let path =
            if path.is_symlink() { fs::canonicalize(path).map_err(cannot_write(path))? } else { path.into() };
        let (file, on_interrupt) = interrupt::undone_on_interrupt(|| {
            // The crate's own files are private to their owner, and a result should have the usual permissions.
            let folder = path.parent().unwrap_or(Path::new(""));
            let file =
                tempfile::Builder::new().prefix(".mazebreak-").make_in(folder, |path| File::create_new(path));
            let doomed = file.as_ref().ok().map(|file| file.path().to_owned());
            (file, move || _ = doomed.map(fs::remove_file))
        });
        let (file, hidden) = file.map_err(cannot_write(&path))?.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions()).map_err(cannot_write(&path))?;
        }
        Ok(draft(file, Some((hidden, on_interrupt)), path))
    }

    /// Runs `write`, and names the file in any error.
    pub fn write(
        &mut self,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Failure> {
        write(&mut self.out).map_err(cannot_write(&self.path))
    }

    pub fn commit(mut self) -> Result<(), Failure> {
        self.write(|out| out.flush())?;
        let AtomicFile { out, hidden, path } = self;
        let (mut draft, _) = out.into_parts();
        match hidden {
            Some((hidden, _on_interrupt)) => {
                drop(draft);
                hidden.persist(&path).map_err(|refusal| refusal.error)
            }
            None => draft.rewind().and_then(|()| io::copy(&mut draft, &mut File::create(&path)?).map(drop)),
        }
        .map_err(cannot_write(&path))
    }
}

/// A rename asks only for the folder's permission, so the file's own is checked here.
pub(super) fn check_writable(path: &Path) -> Result<(), Failure> {
    match fs::metadata(path) {
        Ok(old) if old.permissions().readonly() => {
            Err(refusal(path, "it is read-only: allow writing, or give another name"))
        }
        Ok(old) if old.is_file() => {
            File::options().write(true).open(path).map(drop).map_err(cannot_write(path))
        }
        _ => Ok(()),
    }
}

fn has_other_names(path: &Path) -> bool {
    Identity::of(path).is_some_and(|file| file.names > 1)
}

pub(super) fn refusal(path: &Path, why: &str) -> Failure {
    Failure::new(format_args!("cannot write {}: {why}", escape::path(path)))
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    /// Windows gives this for a file that a spreadsheet has open.
    const SHARING_VIOLATION: i32 = 32;
    move |error| match error.kind() {
        io::ErrorKind::OutOfMemory => error.into(),
        _ if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => {
            refusal(path, "another program has it open: close it there, or give another name")
        }
        _ => refusal(path, &format!("{error}: try another place")),
    }
}
