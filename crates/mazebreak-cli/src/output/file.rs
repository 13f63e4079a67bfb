//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::interrupt;

/// What a file's extension asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Json,
    Csv,
    Npy,
    Svg,
    Png,
    Html,
}

impl Kind {
    fn extension(self) -> &'static str {
        match self {
            Kind::Json => "json",
            Kind::Csv => "csv",
            Kind::Npy => "npy",
            Kind::Svg => "svg",
            Kind::Png => "png",
            Kind::Html => "html",
        }
    }
}

/// A file that `-o` names. Make it before the work, so that a slip in the name costs no search.
#[derive(Debug)]
pub struct Target {
    pub path: PathBuf,
    pub kind: Kind,
}

impl Target {
    /// `kinds` are those that the command can write.
    pub fn new(path: &Path, kinds: &[Kind]) -> Result<Target, Failure> {
        let refuse = |why: &str| Failure::new(format_args!("cannot write {}: {why}", path.display()));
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
        Ok(Target { path: path.to_owned(), kind })
    }

    /// Refuses a file that is also one of the command's inputs, under whatever name.
    pub fn check_is_not(&self, input: &Path) -> Result<(), Failure> {
        let Ok(real) = fs::canonicalize(&self.path) else { return Ok(()) };
        if fs::canonicalize(input).is_ok_and(|input| input == real) {
            let path = self.path.display();
            return Err(Failure::new(format_args!(
                "cannot write {path}: it is also an input: give -o another name"
            )));
        }
        Ok(())
    }

    /// Replaces the file with what `write` writes, or leaves it as it was.
    pub fn write(&self, write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>) -> Result<(), Failure> {
        let mut draft = Draft::create(&self.path)?;
        draft.write(write)?;
        draft.commit()
    }
}

/// A hidden file beside the real one, which it replaces on [`Draft::commit`]. An error or Ctrl-C before
/// that removes it.
pub struct Draft {
    // Declared first because Windows cannot remove a file that is open.
    out: BufWriter<File>,
    hidden: Hidden,
    path: PathBuf,
}

struct Hidden {
    path: PathBuf,
    _on_interrupt: interrupt::Guard,
}

impl Draft {
    pub fn create(path: &Path) -> Result<Draft, Failure> {
        // Write through a symbolic link, rather than over it.
        let path = if path.is_symlink() { fs::canonicalize(path).ok() } else { None }.unwrap_or(path.into());
        let random = std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), &path);
        let hidden = path.with_file_name(format!(".mazebreak-{random:016x}.part"));
        let doomed = hidden.clone();
        let on_interrupt = interrupt::on_interrupt(move || _ = fs::remove_file(doomed));
        let file = interrupt::uninterrupted(|| File::create_new(&hidden)).map_err(cannot_write(&path))?;
        let hidden = Hidden { path: hidden, _on_interrupt: on_interrupt };
        if let Ok(old) = fs::metadata(&path) {
            file.set_permissions(old.permissions()).map_err(cannot_write(&path))?;
        }
        Ok(Draft { out: BufWriter::with_capacity(1 << 16, file), hidden, path })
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
        interrupt::uninterrupted(|| fs::rename(&self.hidden.path, &self.path))
            .map_err(cannot_write(&self.path))
    }
}

impl Drop for Hidden {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Failure {
    move |error| match error.kind() {
        io::ErrorKind::OutOfMemory => error.into(),
        _ => Failure::new(format_args!("cannot write {}: {error}: try another place", path.display())),
    }
}
