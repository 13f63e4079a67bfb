use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use mazebreak_judge::{Language, Message, Problem};
use mazebreak_stress::Subject;

use crate::files::folder;
use crate::options::{LocaleOption, OutputOptions, ProblemName, Threads};
use crate::{escape, failure};

const SEARCH_TIME: Duration = Duration::from_secs(20);
const MOST_NAMED: usize = 20;

#[derive(clap::Args)]
#[command(
    override_usage = "mazebreak test [OPTIONS] <PROBLEM> <SOURCE>...\n       mazebreak test [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "This is no sandbox: the program runs with all your rights.

Examples:
  mazebreak test boj-2206 solution.py
  mazebreak test boj-14442 --save cases -- pypy3 solution.py
  mazebreak test boj-7576 homework --search-time 0 -o grades.csv"
)]
pub struct Test {
    /// The problem's id, or its number
    #[arg(ignore_case = true, value_parser = ProblemName)]
    pub(super) problem: &'static Problem,
    /// Programs in Python, C, C++, Java, Kotlin, Go, Rust or JavaScript, or folders of them
    #[arg(required_unless_present = "command", conflicts_with = "command", value_hint = clap::ValueHint::AnyPath)]
    source: Vec<PathBuf>,
    /// A command that runs a program in any language
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Decides the random cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub(super) seed: u64,
    /// For each run [default: the problem's, with the usual allowance for slower languages]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = |text: &str| seconds(text, 0.001))]
    pub(super) time_limit: Option<Duration>,
    /// How long to try random cases, after the fixed ones [default: 20]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = |text: &str| seconds(text, 0.0))]
    search_time: Option<Duration>,
    /// Also run the .in and .out files in this folder
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub(super) cases: Option<PathBuf>,
    /// Write the failing input and its right answer to PROBLEM-N.in and .out in this folder
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    pub(super) save: Option<PathBuf>,
    #[command(flatten)]
    pub(super) threads: Threads,
    #[command(flatten)]
    pub(super) locale: LocaleOption,
    #[command(flatten)]
    pub(super) output: OutputOptions,
}

impl Test {
    pub(super) fn search_time(&self) -> Duration {
        self.search_time.unwrap_or(SEARCH_TIME)
    }

    /// Whether the arguments could name several programs, which get a table in place of a report.
    pub(super) fn is_class(&self) -> bool {
        self.source.len() > 1 || self.source.iter().any(|path| path.is_dir())
    }

    pub(super) fn subjects(&self) -> Result<Vec<Subject>, Message> {
        if let [program, arguments @ ..] = &self.command[..] {
            return Ok(vec![Subject::Command(program.clone(), arguments.to_vec())]);
        }
        let (mut sources, mut others) = (Vec::new(), Vec::new());
        for path in &self.source {
            if !path.is_dir() {
                sources.push(path.clone());
                continue;
            }
            for file in folder::files(path)? {
                if Language::of(&file).is_some() { sources.push(file) } else { others.push(file) }
            }
        }
        if sources.is_empty() {
            return Err(Message::new("error-no-sources").with("path", escape::path(&self.source[0])));
        }
        if !others.is_empty() {
            failure::note(left_out(&others).text(self.locale.get()));
        }
        Ok(sources.into_iter().map(Subject::Source).collect())
    }

    /// The command that makes the same test again.
    pub(super) fn replay(&self, subject: &Subject) -> String {
        let mut words = vec!["mazebreak test".to_owned(), self.problem.id.to_owned()];
        if let Subject::Source(source) = subject {
            words.push(escape::for_shell(source.as_os_str()));
        }
        words.push(format!("--seed {}", self.seed));
        for (option, time) in [("--time-limit", self.time_limit), ("--search-time", self.search_time)] {
            words.extend(time.map(|time| format!("{option} {}", time.as_secs_f64())));
        }
        words.extend(
            self.cases.iter().map(|folder| format!("--cases {}", escape::for_shell(folder.as_os_str()))),
        );
        words.extend(self.source.is_empty().then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| escape::for_shell(word)));
        words.join(" ")
    }
}

/// Without this, a student who used another language would just be missing from the table.
fn left_out(files: &[PathBuf]) -> Message {
    let mut names: Vec<_> = files.iter().take(MOST_NAMED).map(|file| escape::path(file)).collect();
    names.extend((files.len() > MOST_NAMED).then(|| format!("(+{})", files.len() - MOST_NAMED)));
    Message::new("note-left-out").with("names", names.join(", "))
}

fn seconds(text: &str, least: f64) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (least..=1e6).contains(seconds));
    seconds
        .map(|seconds: f64| Duration::from_secs_f64(seconds.abs()))
        .ok_or(format!("give a number of seconds from {least} to 1000000, as in 2.5"))
}
