//! What a test found. Text from the program is raw, so a front end must escape it.

use std::time::Duration;

use mazebreak::{Error, Grid, Query, Route, Solver};

use crate::diagnose;
use crate::execution::{Ending, Limits, Verdict};
use crate::history::History;
use crate::model::mistakes::Diagnosis;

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
#[derive(Debug, Default)]
pub struct Report {
    /// The verdict on the counterexample, if there is one.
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

/// A single row or column this long has few cells, but can overflow an array.
const LONG_SIDE: usize = 40;

impl Report {
    /// The report on a program that did not compile, with the compiler's message.
    pub fn not_compiled(message: String) -> Report {
        Report { verdict: Verdict::CompileError, message: Some(message), ..Report::default() }
    }

    fn new(verdict: Verdict, history: &History) -> Report {
        let slowest = history.passes().map(|trial| trial.run.time).max().unwrap_or_default();
        let (cases, limits) = (history.trials.len(), Some(history.limits));
        Report { verdict, cases, limits, slowest, ..Report::default() }
    }

    pub(crate) fn passed(history: &History) -> Report {
        let mut report = Report::new(Verdict::Accepted, history);
        let lacks_newline = history.trials.first().is_some_and(|trial| !trial.run.stdout.ends_with('\n'));
        let doubts = [
            (
                !history.passes().any(|trial| history.rules.is_large(&trial.case)),
                "The search time ended before the largest inputs were tried: raise --search-time.",
            ),
            (
                report.slowest > history.limits.time,
                "The slowest run was over the time limit here, so it may be over it on the judge too.",
            ),
            (
                lacks_newline && NEED_FINAL_NEWLINE.contains(&history.rules.problem.id()),
                "The answer does not end in a newline, which this problem's judge is reported to need.",
            ),
        ];
        report.notes.extend(doubts.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| note.to_owned()));
        report
    }

    pub(crate) fn failed(history: &History, diagnosis: Option<Diagnosis>) -> Result<Report, Error> {
        let (rules, trial) = (history.rules, history.smallest_failure());
        let mut report = Report::new(trial.verdict, history);
        let (grid, query) = rules.pose(&trial.case)?;
        let expected = rules.answer(&trial.case)?;
        let route = if trial.has_route { Solver::new().solve(&grid, &query)? } else { None };
        report.reason = match &trial.run.ending {
            Ending::Crash { status, .. } => Some(format!("it ended with {status}")),
            _ => trial.flaw.map(String::from),
        };
        if trial.verdict == Verdict::RuntimeError {
            report.message = Some(trial.run.stderr.trim_end().to_owned()).filter(|text| !text.is_empty());
        }
        let may_overflow = match trial.verdict {
            Verdict::WrongAnswer => diagnosis.is_none(),
            Verdict::RuntimeError => !diagnose::recurses_too_deep(history),
            _ => false,
        };
        if may_overflow && (!trial.case.is_small() || trial.case.rows.max(trial.case.cols) >= LONG_SIDE) {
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
