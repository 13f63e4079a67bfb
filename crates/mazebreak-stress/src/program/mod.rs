//! The user's program, made ready to run.

mod build;
mod folder;
mod source_file;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use build::{Builder, Built, rename};
use mazebreak_judge::{Execution, Limits, Message, Problem, check_files};
use tempfile::TempDir;

use crate::error::{Error, check_libraries};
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
    /// Adds to `notes` whatever a judge would not have taken as it stands.
    pub fn build(
        problem: &'static Problem,
        subject: &Subject,
        notes: &mut Vec<Message>,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Program, Error> {
        let source = match subject {
            Subject::Source(path) => &source_file::read(path, notes)?,
            Subject::Command(program, arguments) => {
                let command: Vec<_> = [program].into_iter().chain(arguments).cloned().collect();
                let built =
                    Built { code: command.iter().map(PathBuf::from).collect(), command, ..Built::default() };
                return Ok(Program { limits: problem.limits(None), built, home: None });
            }
        };
        let (function, limits) = (source.function(problem)?, problem.limits(Some(source.language)));
        let folder = folder::create()?;
        let mut built =
            build::build(&Builder { problem, source, function, folder: folder.path(), limits, cancelled })?;
        notes.append(&mut built.notes);
        Ok(Program { limits, built, home: Some((folder, source.path.clone())) })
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
        if cfg!(windows) {
            // Otherwise Python prints in the system's code page, and fails on a letter that it lacks.
            command.env("PYTHONUTF8", "1");
        }
        if let Some((folder, _)) = &self.home {
            // Loading extra certificates would take most of the time of a short Node run.
            command.current_dir(folder.path()).env("RUST_BACKTRACE", "0").env_remove("NODE_EXTRA_CA_CERTS");
        }
        let explain = |cause: io::Error| match cause.kind() {
            io::ErrorKind::StorageFull => Error::from(cause),
            _ => Message::new("error-command").with("command", name.display()).with("cause", cause).into(),
        };
        let mut run = process::run(command, input.as_bytes(), limits, cancelled).map_err(explain)?;
        if let (Some(run), Some((_, source))) = (&mut run, &self.home) {
            run.stderr = rename(&run.stderr, &self.built.copy, source);
        }
        Ok(run)
    }

    /// Fails if a failed run lacked a library, or used a file in place of standard input or output.
    pub fn vet(&self, run: &Execution) -> Result<(), Error> {
        check_libraries(&run.stderr)?;
        let code: String = self.built.code.iter().filter_map(source_file::live_text).collect();
        Ok(check_files(run, &code)?)
    }
}
