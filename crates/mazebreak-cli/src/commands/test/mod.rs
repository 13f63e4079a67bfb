mod json;
mod text;

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use mazebreak_judge::Problem;
use mazebreak_stress::{Counterexample, Options, Report, Subject, Verdict};

use crate::failure::{Failure, Outcome, Status};
use crate::files::{AtomicFile, FileKind};
use crate::options::{OutputOptions, Threads, problem};
use crate::output;
use crate::progress::Progress;
use crate::{escape, interrupt};

const SEARCH_TIME: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
#[command(
    override_usage = "mazebreak test [OPTIONS] <PROBLEM> <SOURCE>\n       mazebreak test [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "This is no sandbox: the program runs with all your rights.

Examples:
  mazebreak test boj-2206 solution.py
  mazebreak test boj-14442 --save cases -- pypy3 solution.py"
)]
pub struct Test {
    /// The problem's id
    #[arg(ignore_case = true, value_parser = problem())]
    problem: &'static Problem,
    /// A program in Python, C, C++, Java, Rust or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command", value_hint = clap::ValueHint::FilePath)]
    source: Option<PathBuf>,
    /// A command that runs a program in any language
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Decides the random cases
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// For each run [default: the problem's, with the usual allowance for slower languages]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    time_limit: Option<Duration>,
    /// How long to look for a failure [default: 20]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    search_time: Option<Duration>,
    /// Write the failing input and its right answer to NAME.in and NAME.out in this folder
    #[arg(long, value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    save: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    output: OutputOptions,
}

/// A report, and what the command adds to it.
struct Finding {
    report: Report,
    seed: u64,
    replay: String,
    /// The file that holds the input.
    saved: Option<PathBuf>,
}

impl Test {
    pub fn run(self) -> Outcome {
        let to = self.output.destination(&[FileKind::Json])?;
        if let Some(folder) = &self.save {
            fs::create_dir_all(folder).map_err(|error| {
                Failure::new(format_args!(
                    "cannot save in {}: {error}: name another folder",
                    escape::path(folder)
                ))
            })?;
        }
        let report = self.examine()?;
        let saved = self.save.as_ref().zip(report.counterexample.as_ref());
        let saved = saved.map(|(folder, found)| save(folder, self.problem, found)).transpose()?;
        let finding = Finding { report, seed: self.seed, replay: self.replay(), saved };
        for target in to.targets {
            target.write(|out| json::write(out, &finding))?;
        }
        match to.json {
            true => output::print(|out| json::write(out, &finding))?,
            false => output::print_styled(|out| text::write(out, &finding))?,
        }
        Ok(Status::answered_if(finding.report.verdict == Verdict::Accepted))
    }

    fn examine(&self) -> Result<Report, Failure> {
        let subject = match &self.source {
            Some(source) => Subject::Source(source.clone()),
            None => Subject::Command(self.command[0].clone(), self.command[1..].to_vec()),
        };
        // The programs are in process groups of their own, which Ctrl-C does not reach. So the handler asks
        // the tester to end them, and waits until it has.
        let (stop, (running, finished)) = (Arc::new(AtomicBool::new(false)), mpsc::channel::<()>());
        let stop_flag = Arc::clone(&stop);
        let _on_interrupt = interrupt::on_interrupt(move || {
            stop_flag.store(true, Ordering::Relaxed);
            _ = finished.recv();
        });
        // Dropped before the guard, which waits for the handler.
        let _running = running;

        let (search_time, started) = (self.search_time.unwrap_or(SEARCH_TIME), Instant::now());
        let bar = Progress::start("testing", Some(search_time.as_millis() as u64));
        let progress = |activity: &str, runs: usize| {
            bar.set(started.elapsed().as_millis() as u64, || format!("{activity}, {runs} cases"));
        };
        let (seed, time_limit, threads) = (self.seed, self.time_limit, self.threads.count());
        let options = Options { seed, time_limit, search_time, threads, stop: &stop, progress: &progress };
        mazebreak_stress::test(self.problem, &subject, options).map_err(Failure::new)
    }

    /// The command that makes the same test again.
    fn replay(&self) -> String {
        let mut words = vec!["mazebreak test".to_owned(), self.problem.id().to_owned()];
        words.extend(self.source.iter().map(|source| escape::for_shell(source.as_os_str())));
        words.push(format!("--seed {}", self.seed));
        for (option, time) in [("--time-limit", self.time_limit), ("--search-time", self.search_time)] {
            words.extend(time.map(|time| format!("{option} {}", time.as_secs_f64())));
        }
        words.extend(self.source.is_none().then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| escape::for_shell(word)));
        words.join(" ")
    }
}

/// Writes the pair under the first number that is free or already holds this input.
fn save(folder: &Path, problem: &Problem, found: &Counterexample) -> Result<PathBuf, Failure> {
    let is_free = |input: &PathBuf| match fs::read(input) {
        Ok(held) => held == found.input.as_bytes(),
        Err(_) => !input.exists() && !input.with_extension("out").exists(),
    };
    let mut names = (1u64..).map(|number| folder.join(format!("{}-{number}.in", problem.id())));
    let input = names.find(is_free).expect("the numbers do not run out");
    let (mut question, mut answer) =
        (AtomicFile::create(&input)?, AtomicFile::create(&input.with_extension("out"))?);
    question.write(|out| out.write_all(found.input.as_bytes()))?;
    answer.write(|out| writeln!(out, "{}", found.expected))?;
    question.commit()?;
    answer.commit()?;
    Ok(input)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 1000000, as in 2.5")
}
