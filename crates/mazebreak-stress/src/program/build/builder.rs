//! What the builds of all languages share.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io};

use mazebreak_judge::{Ending, Execution, Limits, Message, Problem, Site, Source};

use super::tool::Tool;
use crate::error::{Error, check_libraries};
use crate::process;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(180), memory: 4 << 30 };

pub struct Builder<'a> {
    pub problem: &'static Problem,
    pub source: &'a Source,
    /// What a harness must call, if the source is no whole program.
    pub function: Option<&'static str>,
    pub folder: &'a Path,
    pub limits: Limits,
    pub cancelled: &'a dyn Fn() -> bool,
}

#[derive(Default)]
pub struct Built {
    pub command: Vec<OsString>,
    /// The temporary copy of the source, whose path appears in error messages.
    pub copy: PathBuf,
    /// The files that hold the program's code.
    pub code: Vec<PathBuf>,
    pub notes: Vec<Message>,
}

impl Built {
    pub fn new(command: Vec<OsString>, copy: PathBuf) -> Built {
        Built { command, code: vec![copy.clone()], copy, notes: Vec::new() }
    }
}

impl Builder<'_> {
    /// What a program can test for, to tell the judge from its author's machine.
    pub fn definitions(&self) -> &'static str {
        if self.problem.site() == Site::Baekjoon { "-DONLINE_JUDGE=1 -DBOJ=1" } else { "-DONLINE_JUDGE=1" }
    }

    /// A copy under a plain name cannot shadow a library, as `queue.py` would, or change during the test.
    pub fn copy(&self, name: &str) -> io::Result<PathBuf> {
        self.write(name, &self.source.text)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, text).map(|()| path)
    }

    /// The folder of the user's file, as a tool can name it. On Windows tools run there, because GCC gets its
    /// arguments in a code page that may lack the letters of the name.
    pub fn headers(&self) -> PathBuf {
        if cfg!(windows) { ".".into() } else { self.source_folder() }
    }

    fn source_folder(&self) -> PathBuf {
        Path::new(".").join(&self.source.path).with_file_name("")
    }

    /// Runs a tool on `copy` under the first of its names that is installed, and returns its output.
    pub fn run(&self, tool: &Tool, arguments: &[OsString], copy: &Path) -> Result<String, Error> {
        for name in &tool.candidates() {
            let Some(run) = self.launch(name, arguments)? else { continue };
            // Some systems and version managers have a stand-in for a tool that is not installed.
            let is_real = || {
                Ok::<_, Error>(
                    self.launch(name, &[tool.version.into()])?
                        .is_some_and(|run| run.ending == Ending::Success),
                )
            };
            match run.ending {
                Ending::Success => return Ok(run.stdout),
                Ending::Crash { .. } if !is_real()? => {}
                Ending::Crash { .. } => {
                    check_libraries(&run.stderr)?;
                    return Err(Error::Compile(rename(run.stderr.trim_end(), copy, &self.source.path)));
                }
                _ => return Err(Message::new("error-build-limit").with("tool", name.display()).into()),
            }
        }
        Err(Message::new("error-missing-tool").with("tool", tool.names[0]).into())
    }

    /// `None` if there is no such program.
    fn launch(&self, name: &Path, arguments: &[OsString]) -> Result<Option<Execution>, Error> {
        let mut command = Command::new(name);
        command.args(arguments).env("TMPDIR", self.folder);
        if cfg!(windows) {
            command.env("TMP", self.folder).current_dir(self.source_folder());
        }
        match process::run(command, b"", BUILD_LIMITS, self.cancelled) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            run => run?.ok_or(Error::Interrupted).map(Some),
        }
    }
}

/// A command line: `fixed` is split at spaces, and each of `rest` stays one word.
pub fn words(fixed: &str, rest: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    fixed.split_whitespace().map(OsString::from).chain(rest.iter().map(|word| word.as_ref().into())).collect()
}

/// Replaces the copy's path in a message by that of the user's file. Go writes it from the current folder.
pub fn rename(message: &str, copy: &Path, source: &Path) -> String {
    let folder = copy.parent().and_then(Path::file_name).unwrap_or_default();
    let ending = Path::new(folder).join(copy.file_name().unwrap_or_default());
    let (ending, source) = (ending.to_string_lossy(), source.to_string_lossy());
    let line = |line: &str| match line.replace(&*copy.to_string_lossy(), &source) {
        line if line.starts_with('.') && line.contains(&*ending) => {
            format!("{source}{}", line.split_once(&*ending).unwrap_or_default().1)
        }
        line => line,
    };
    message.split_inclusive('\n').map(line).collect()
}
