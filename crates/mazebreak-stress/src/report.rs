//! What a test found. The texts that come from the program are raw: whoever shows them must make them safe.

use std::time::Duration;

use mazebreak::{Grid, Query, Route, Solver};

use crate::process::Ending;
use crate::runner::Runner;
use crate::{Error, Limits, diagnose};

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    CompileError,
}

impl Verdict {
    /// The abbreviation that judges use.
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::CompileError => "CE",
        }
    }

    /// Whether the program ran out of time or memory.
    pub(crate) fn is_exhaustion(self) -> bool {
        matches!(self, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

/// A mistake that explains the program's behaviour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// A name for scripts.
    pub kind: &'static str,
    /// What the program does, and what to change.
    pub text: String,
}

/// The smallest input found that the program fails on.
#[derive(Debug)]
pub struct Counterexample {
    /// In the problem's layout.
    pub input: String,
    /// A right answer, without the final newline.
    pub expected: String,
    /// What the program printed, trimmed, and cut short if it is very long.
    pub got: String,
    /// The maze of the input.
    pub grid: Grid,
    /// Its ends and budget.
    pub query: Query,
    /// A right route, if there is one.
    pub route: Option<Route>,
}

/// The outcome of a test.
#[derive(Debug)]
pub struct Report {
    /// For the counterexample, if there is one.
    pub verdict: Verdict,
    /// How many different inputs the program was judged on.
    pub cases: usize,
    /// What each run could use. Absent if nothing ran.
    pub limits: Option<Limits>,
    /// The time of the slowest run that passed.
    pub slowest: Duration,
    /// Absent if the program passed or did not compile.
    pub counterexample: Option<Counterexample>,
    /// How the program ended, or what is wrong with its route.
    pub reason: Option<String>,
    /// What the compiler said, or what a program that crashed wrote to standard error.
    pub message: Option<String>,
    /// Absent unless the evidence supports one.
    pub diagnosis: Option<Diagnosis>,
    /// What else the user should know.
    pub notes: Vec<String>,
}

/// These judges compare the last line break too.
const NEED_FINAL_NEWLINE: [&str; 2] = ["abc007-c", "arc005-c"];

/// A single row or column this long has few cells, but can outgrow an array.
const LONG_SIDE: usize = 40;

impl Report {
    fn new(verdict: Verdict) -> Report {
        Report {
            verdict,
            cases: 0,
            limits: None,
            slowest: Duration::ZERO,
            counterexample: None,
            reason: None,
            message: None,
            diagnosis: None,
            notes: Vec::new(),
        }
    }

    fn of_runs(verdict: Verdict, runner: &Runner<'_>, notes: Vec<String>) -> Report {
        let slowest = runner.passes().map(|trial| trial.run.usage.time).max().unwrap_or_default();
        Report {
            cases: runner.log.len(),
            limits: Some(runner.limits),
            slowest,
            notes,
            ..Report::new(verdict)
        }
    }

    pub(crate) fn not_compiled(message: String) -> Report {
        Report { message: Some(message), ..Report::new(Verdict::CompileError) }
    }

    pub(crate) fn passed(runner: &Runner<'_>, notes: Vec<String>) -> Report {
        let mut report = Report::of_runs(Verdict::Accepted, runner, notes);
        let lacks_newline = runner.log.first().is_some_and(|trial| !trial.run.stdout.ends_with('\n'));
        let doubts = [
            (
                !runner.passes().any(|trial| runner.rules.is_large(&trial.case)),
                "The search time ended before the largest inputs were tried: raise --search-time.",
            ),
            (
                report.slowest > runner.limits.time,
                "The slowest run was over the time limit here, so it may be over it on the judge too.",
            ),
            (
                lacks_newline && NEED_FINAL_NEWLINE.contains(&runner.rules.problem.id()),
                "The answer does not end in a newline, which this problem's judge is reported to need.",
            ),
        ];
        report.notes.extend(doubts.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.to_owned()));
        report
    }

    pub(crate) fn failed(
        runner: &Runner<'_>,
        diagnosis: Option<Diagnosis>,
        notes: Vec<String>,
    ) -> Result<Report, Error> {
        let (rules, trial) = (runner.rules, runner.smallest_failure());
        let mut report = Report::of_runs(trial.verdict, runner, notes);
        let (grid, query) = rules.pose(&trial.case)?;
        let expected = rules.answer(&trial.case)?;
        let route = if trial.has_route { Solver::new().solve(&grid, &query)? } else { None };
        report.reason = match trial.run.ending {
            Ending::Exited(status) if !status.success() => Some(format!("it ended with {status}")),
            _ => trial.flaw.map(String::from),
        };
        if trial.verdict == Verdict::RuntimeError {
            report.message = Some(trial.run.stderr.trim_end().to_owned()).filter(|text| !text.is_empty());
        }
        let may_outgrow_something = match trial.verdict {
            Verdict::WrongAnswer => diagnosis.is_none(),
            Verdict::RuntimeError => !diagnose::recurses_too_deep(runner),
            _ => false,
        };
        if may_outgrow_something
            && (!trial.case.is_small() || trial.case.rows.max(trial.case.cols) >= LONG_SIDE)
        {
            report.notes.push(
                "It was right on every small input. Check the sizes of arrays and queues, the number that stands \
                 for infinity, and integer types."
                    .to_owned(),
            );
        }
        let (input, got) = (rules.input(&trial.case)?, trial.run.stdout.trim().to_owned());
        report.counterexample = Some(Counterexample { input, expected, got, grid, query, route });
        Ok(Report { diagnosis, ..report })
    }
}
