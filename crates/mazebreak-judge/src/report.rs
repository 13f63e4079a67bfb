//! What a test found. Text from the program is raw, so a front end must escape it.

use std::time::Duration;

use mazebreak::Moves;

use crate::case::Case;
use crate::catalogue::Message;
use crate::diagnose::{self, Diagnosis};
use crate::drawing::Drawing;
use crate::execution::{Ending, Limits, OUTPUT_LIMIT, Verdict};
use crate::history::{History, Trial};
use crate::maze::Asks;
use crate::problem::{Problem, Site};

/// The smallest input found that the program fails on.
#[derive(Debug)]
pub struct Counterexample {
    /// In the problem's layout.
    pub input: String,
    /// A right answer, without the final newline.
    pub expected: String,
    /// What the program printed, trimmed, and cut short if it is very long.
    pub got: String,
    /// The floors, rows and columns of each test in the input.
    pub shapes: Vec<[usize; 3]>,
    /// Whether it has at most a few hundred cells.
    pub is_small: bool,
    /// Of the last test.
    pub drawing: Option<Drawing>,
    /// The breaks allowed, if the problem is the one that the lessons teach: a shortest route by four moves.
    pub lesson_budget: Option<usize>,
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
    /// How the program ended, or what is wrong with its output.
    pub reason: Option<Message>,
    /// What the compiler said, or what a program that crashed wrote to standard error.
    pub message: Option<String>,
    /// Absent unless the evidence supports one.
    pub diagnosis: Option<Diagnosis>,
    /// What else the user should know.
    pub notes: Vec<Message>,
}

/// A single row or column this long has few cells, but can overflow an array.
const LONG_SIDE: usize = 40;

impl Report {
    /// The report on a program that did not compile, with the compiler's message.
    pub fn not_compiled(message: String) -> Report {
        Report { verdict: Verdict::CompileError, message: Some(message), ..Report::default() }
    }

    /// The verdict in words.
    pub fn headline(&self) -> Message {
        let Some(limits) = self.limits else { return Message::new("verdict-ce") };
        match self.verdict {
            Verdict::Accepted | Verdict::CompileError => Message::new("verdict-ac").with("count", self.cases),
            Verdict::WrongAnswer => Message::new("verdict-wa"),
            Verdict::RuntimeError => Message::new("verdict-re"),
            Verdict::TimeLimit => Message::new("verdict-tle").with("limit", limits.time.as_secs_f64()),
            Verdict::MemoryLimit => Message::new("verdict-mle").with("limit", limits.memory >> 20),
            Verdict::OutputLimit => Message::new("verdict-ole").with("limit", OUTPUT_LIMIT >> 20),
        }
    }

    /// What [`Report::message`] is.
    pub fn message_title(&self) -> Message {
        Message::new(if self.verdict == Verdict::CompileError { "label-compiler" } else { "label-stderr" })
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
            (report.slowest > history.limits.time, "note-over-limit"),
            (lacks_newline && history.problem.site() == Site::AtCoder, "note-no-newline"),
        ];
        report
            .notes
            .extend(doubts.into_iter().filter(|&(holds, _)| holds).map(|(_, note)| Message::new(note)));
        report
    }

    pub(crate) fn failed(history: &History, diagnosis: Option<Diagnosis>, mut notes: Vec<Message>) -> Report {
        let Trial { case, run, verdict, flaw, .. } = history.smallest_failure();
        let found = Counterexample::new(history.problem, case, &run.stdout);
        let reason = match &run.ending {
            Ending::Crash { status, .. } => Some(Message::new("reason-ended").with("status", status)),
            Ending::Success => flaw.map(Message::new).or_else(|| found.first_difference(history.problem)),
            _ => None,
        };
        let stderr = Some(run.stderr.trim_end().to_owned());
        let message = stderr.filter(|text| *verdict == Verdict::RuntimeError && !text.is_empty());
        let may_overflow = match verdict {
            Verdict::WrongAnswer => diagnosis.is_none(),
            Verdict::RuntimeError => !diagnose::recurses_too_deep(history),
            _ => false,
        };
        if *verdict == Verdict::TimeLimit && history.problem.is_large(case) {
            notes.push(Message::new("note-slow-machine"));
        }
        if may_overflow && (!case.is_small() || case.last().shape.iter().any(|&side| side >= LONG_SIDE)) {
            notes.insert(0, Message::new("note-large-only"));
        }
        Report {
            counterexample: Some(found),
            reason,
            message,
            diagnosis,
            notes,
            ..Report::new(*verdict, history)
        }
    }
}

impl Counterexample {
    /// A heading for the input, with its size.
    pub fn title(&self) -> Message {
        let sized = |size: String| Message::new("label-input").with("size", size);
        match self.shapes[..] {
            [[1, rows, cols]] => sized(format!("{rows}x{cols}")),
            [[floors, rows, cols]] => sized(format!("{floors}x{rows}x{cols}")),
            _ => Message::new("label-input-tests").with("count", self.shapes.len()),
        }
    }

    fn new(problem: &Problem, case: &Case, got: &str) -> Counterexample {
        let is_taught =
            problem.maze.is_some_and(|maze| maze.asks != Asks::Walls && maze.input.moves == Moves::Four);
        let mut drawing = Drawing::new(problem, case.last());
        if let Some(Drawing { title, .. }) = drawing.as_mut().filter(|_| case.lone().is_none()) {
            *title = Message::new("label-last-test").nesting("title", title.clone());
        }
        Counterexample {
            input: problem.input(case),
            expected: problem.expected(case),
            got: got.trim().to_owned(),
            shapes: case.boards.iter().map(|board| problem.promises.outer(board.shape)).collect(),
            is_small: case.is_small(),
            drawing,
            lesson_budget: is_taught.then_some(case.last().budget),
        }
    }

    /// Where to look in an answer of many lines.
    fn first_difference(&self, problem: &Problem) -> Option<Message> {
        let lines = || self.expected.lines().zip(self.got.lines());
        let line =
            lines().position(|(expected, got)| !problem.is_same(expected, got) && !got.ends_with("..."))?;
        (lines().count() > 3).then(|| Message::new("reason-line").with("line", line + 1))
    }
}
