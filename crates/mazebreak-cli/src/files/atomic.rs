//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::failure::Failure;
use crate::interrupt;

/// A hidden file beside the real one, which it replaces on [`AtomicFile::commit`]. An error or Ctrl-C before
/// that removes it.
pub struct AtomicFile {
    // Declared first because Windows cannot remove a file that is open.
    out: BufWriter<File>,
    hidden: TempPath,
    path: PathBuf,
    _on_interrupt: interrupt::Guard,
}

impl AtomicFile {
    pub fn create(path: &Path) -> Result<AtomicFile, Failure> {
        // Write through a symbolic link, rather than over it.
        let path = if path.is_symlink() { fs::canonicalize(path).ok() } else { None }.unwrap_or(path.into());
        let (file, _on_interrupt) = interrupt::undone_on_interrupt(|| {
            // The crate's own files are private to their owner, and a result should have the usual permissions.
            let folder = path.parent().unwrap_or(Path::new(""));
            let file =
                tempfile::Builder::new().prefix(".mazebreak-").make_in(folder, |path| File::create_new(path));
            let doomed = file.as_ref().ok().map(|file| file.path().to_owned());
            (file, move || _ = doomed.map(fs::remove_file))
        });
        let (file, hidden) = file.map_err(cannot_write(&path))?.into_parts();
        if let Ok(old) = fs::metadata(&path) {
            file.set_permissions(old.permissions()).map_err(cannot_write(&path))?;
        }
        Ok(AtomicFile { out: BufWriter::with_capacity(1 << 16, file), hidden, path, _on_interrupt })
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
        drop(self.out);
        self.hidden.persist(&self.path).map_err(|refusal| cannot_write(&self.path)(refusal.error))
    }
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| match error.kind() {
        io::ErrorKind::OutOfMemory => error.into(),
        _ => Failure::new(format_args!("cannot write {}: {error}: try another place", path.display())),
    }
}
