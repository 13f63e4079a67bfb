//! The judged runs of a program, which are the evidence for its verdict and diagnosis.

use std::collections::HashSet;

use crate::answer::Answer;
use crate::case::Case;
use crate::check::check;
use crate::execution::{Ending, Execution, Limits, Verdict};
use crate::problem::Problem;

/// The bytes of output that are kept of each run.
const OUTPUT_KEPT: usize = 64 << 10;
/// What language runtimes print when memory runs out.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "out of memory", "memory allocation of"];

/// One run, with its verdict.
pub struct Trial {
    pub case: Case,
    pub run: Execution,
    pub verdict: Verdict,
    pub has_route: bool,
    /// What is wrong with the route that the program printed, as an id in the catalogue.
    pub flaw: Option<&'static str>,
}

impl Trial {
    pub fn judge(problem: &Problem, case: &Case, mut run: Execution) -> Trial {
        let answers = problem.answers(case);
        let checked = check(problem, case, &answers, &run.stdout);
        let is_out_of_memory = OUT_OF_MEMORY.iter().any(|&sign| run.stderr.contains(sign));
        let verdict = match run.ending {
            Ending::Success if checked.is_ok() => Verdict::Accepted,
            Ending::Success => Verdict::WrongAnswer,
            Ending::Crash { .. } if is_out_of_memory => Verdict::MemoryLimit,
            Ending::Crash { .. } => Verdict::RuntimeError,
            Ending::OverTime => Verdict::TimeLimit,
            Ending::OverMemory => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
        };
        if run.stdout.len() > OUTPUT_KEPT {
            let cut = (0..=OUTPUT_KEPT).rfind(|&at| run.stdout.is_char_boundary(at)).unwrap_or(0);
            run.stdout = format!("{}...", &run.stdout[..cut]);
        }
        if verdict == Verdict::Accepted {
            run.stderr = String::new();
        }
        let has_route = !answers.contains(&Answer::NoRoute);
        Trial { case: case.clone(), run, verdict, has_route, flaw: checked.err().flatten() }
    }

    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether the machine's load may be to blame, so that the failure counts only if a rerun repeats it.
    pub fn needs_confirming(&self) -> bool {
        self.verdict.is_exhaustion() || matches!(self.run.ending, Ending::Crash { killed: true, .. })
    }
}

pub struct History {
    pub problem: &'static Problem,
    pub limits: Limits,
    /// In the order of their cases, without unconfirmed failures.
    pub trials: Vec<Trial>,
    /// The fingerprint of every case that was run, confirmed or not.
    pub tried: HashSet<u64>,
}

impl History {
    pub fn passes(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| !trial.failed())
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.trials.iter().filter(|trial| trial.failed())
    }

    /// Panics if nothing has failed.
    pub fn smallest_failure(&self) -> &Trial {
        self.failures().min_by_key(|trial| trial.case.size()).expect("a failure has been found")
    }

    pub fn has_tried(&self, case: &Case) -> bool {
        self.tried.contains(&case.fingerprint())
    }
}
