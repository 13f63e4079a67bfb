//! The user's program, made ready to run.

mod build;
mod language;
mod stray_file;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{fs, io};

use build::{Builder, Built, rename};
use language::Language;
use mazebreak_judge::{Execution, Limits, Problem};
use tempfile::TempDir;

use crate::error::Error;
use crate::process;

/// What to test.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A file, which is built once and run in an empty folder.
    Source(PathBuf),
    /// A program and its arguments, run in the current folder.
    Command(OsString, Vec<OsString>),
}

pub struct Program {
    /// The problem's limits, with the allowance for the language.
    pub limits: Limits,
    built: Built,
    /// The build folder and the user's source file. Absent for a command.
    home: Option<(TempDir, PathBuf)>,
}

impl Program {
    pub fn build(
        problem: &'static Problem,
        subject: &Subject,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Program, Error> {
        let source = match subject {
            Subject::Source(source) => source,
            Subject::Command(program, arguments) => {
                let command: Vec<_> = [program].into_iter().chain(arguments).cloned().collect();
                let built =
                    Built { code: command.iter().map(PathBuf::from).collect(), command, ..Built::default() };
                return Ok(Program { limits: language::limits(problem, None), built, home: None });
            }
        };
        let unreadable = |cause| Error::Source { path: source.clone(), cause };
        fs::metadata(source).map_err(unreadable)?;
        let language = Language::of(source).ok_or_else(|| Error::Language(source.clone()))?;
        // Code is pasted into a judge as text, so a comment in another encoding must not be an error.
        let text = String::from_utf8_lossy(&fs::read(source).map_err(unreadable)?).into_owned();
        let text = text.trim_start_matches('\u{feff}');
        let limits = language::limits(problem, Some(language));
        let folder = TempDir::with_prefix("mazebreak-")?;
        let built =
            Builder { problem, source, text, folder: folder.path(), limits, cancelled }.build(language)?;
        Ok(Program { limits, built, home: Some((folder, source.clone())) })
    }

    pub fn note(&self) -> Option<String> {
        self.built.note.clone()
    }

    pub fn run(
        &self,
        input: &str,
        limits: Limits,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Execution>, Error> {
        let (name, arguments) = (&self.built.command[0], &self.built.command[1..]);
        let mut command = Command::new(name);
        command.args(arguments);
        if let Some((folder, _)) = &self.home {
            command.current_dir(folder.path()).env("RUST_BACKTRACE", "0");
        }
        let explain = |cause: io::Error| match cause.kind() {
            io::ErrorKind::StorageFull => Error::Io(cause),
            _ => Error::Command { command: name.to_string_lossy().into_owned(), cause },
        };
        let mut run = process::run(command, input.as_bytes(), limits, cancelled).map_err(explain)?;
        if let (Some(run), Some((_, source))) = (&mut run, &self.home) {
            run.stderr = rename(&run.stderr, self.built.copy.as_deref(), source);
        }
        Ok(run)
    }

    /// Fails if a failed run used a file in place of standard input or output.
    pub fn check_streams(&self, run: &Execution) -> Result<(), Error> {
        stray_file::find(run, &self.built.code).map_or(Ok(()), |name| Err(Error::StrayFile(name)))
    }
}
