//! Runs a program on many cases at once, and keeps what happened.
//!
//! Results are taken in the order of the cases, not of their ending, so a seed replays on any number of cores.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{iter, thread};

use crate::cases::{Case, Rules};
use crate::check::check;
use crate::process::{Ending, Run};
use crate::{Error, Limits, Options, Verdict};

/// The judge's machine may be faster than this one, and its inputs kinder. So a large input gets three times
/// the judge's limit, but no more than this extra, before the program is called slow.
const MOST_GRACE: Duration = Duration::from_secs(8);
/// The bytes of output that are kept of each run.
const OUTPUT_KEPT: usize = 64 << 10;
/// How languages say that memory ran out.
const OUT_OF_MEMORY: [&str; 4] = ["MemoryError", "bad_alloc", "heap out of memory", "memory allocation of"];

/// Runs the program on one case, or gives `None` once cancelled.
pub type Execute<'a> = dyn Fn(&Case, Limits, &dyn Fn() -> bool) -> Result<Option<Run>, Error> + Sync + 'a;

/// One run, judged.
#[derive(Debug)]
pub struct Trial {
    pub case: Case,
    pub run: Run,
    pub verdict: Verdict,
    pub has_route: bool,
    /// What is wrong with the route that it printed.
    pub flaw: Option<&'static str>,
}

impl Trial {
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether the machine, and not the program, may be to blame.
    fn needs_confirming(&self) -> bool {
        self.verdict.is_exhaustion() || self.run.was_killed()
    }
}

/// What ends a batch of runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seek {
    /// The first failure. Running out of time or memory counts once a rerun alone has confirmed it.
    AnyFailure,
    /// The first failure that needs no confirming, which is slow.
    QuickFailure,
    /// Only the last case.
    Nothing,
}

pub struct Runner<'a> {
    pub rules: Rules,
    pub limits: Limits,
    pub options: Options<'a>,
    /// Every run that counts, in order.
    pub log: Vec<Trial>,
    /// What to tell the user is going on.
    pub activity: &'static str,
    execute: &'a Execute<'a>,
    tried: HashSet<u64>,
    /// Whether a run that seemed slow has passed its rerun.
    had_false_alarm: bool,
}

impl<'a> Runner<'a> {
    pub fn new(rules: Rules, execute: &'a Execute<'a>, limits: Limits, options: Options<'a>) -> Self {
        let (log, tried) = (Vec::new(), HashSet::new());
        Runner { rules, limits, options, log, activity: "searching", execute, tried, had_false_alarm: false }
    }

    /// A runner of the same program, with a log of its own.
    pub fn afresh(&self) -> Self {
        Runner { activity: self.activity, ..Runner::new(self.rules, self.execute, self.limits, self.options) }
    }

    pub fn passes(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.log.iter().filter(|trial| !trial.failed())
    }

    pub fn failures(&self) -> impl Iterator<Item = &Trial> + Clone {
        self.log.iter().filter(|trial| trial.failed())
    }

    /// There must be one.
    pub fn smallest_failure(&self) -> &Trial {
        self.failures().min_by_key(|trial| trial.case.size()).expect("a failure has been found")
    }

    pub fn has_tried(&self, case: &Case) -> bool {
        self.tried.contains(&fingerprint(case))
    }

    /// Runs the cases that are new, starting none after `until`. Gives the case that ended the batch.
    pub fn run(
        &mut self,
        cases: impl IntoIterator<Item = Case, IntoIter: Send>,
        seek: Seek,
        until: Instant,
    ) -> Result<Option<Case>, Error> {
        let (mut cases, mut postponed) = (cases.into_iter(), VecDeque::new());
        loop {
            let mut pending = iter::from_fn(|| postponed.pop_front().or_else(|| cases.next()));
            let mut results = self.race(&mut pending, seek, until)?.into_iter();
            let mut is_over = true;
            for (case, trial) in results.by_ref() {
                let trial = match trial.filter(|trial| !trial.needs_confirming()) {
                    None if seek == Seek::AnyFailure => {
                        is_over = false;
                        Some(self.rerun_alone(&case)?)
                    }
                    trial => trial,
                };
                self.tried.insert(fingerprint(&case));
                let failed = trial.as_ref().is_some_and(Trial::failed);
                self.log.extend(trial);
                if failed && seek != Seek::Nothing {
                    return Ok(Some(case));
                }
                if !is_over {
                    break;
                }
            }
            if is_over {
                return Ok(None);
            }
            postponed = results.map(|(case, _)| case).chain(postponed).collect();
        }
    }

    /// Runs cases in parallel until one ends the batch, and cancels the later ones.
    fn race(
        &self,
        cases: &mut (dyn Iterator<Item = Case> + Send),
        seek: Seek,
        until: Instant,
    ) -> Result<Vec<(Case, Option<Trial>)>, Error> {
        let last = AtomicUsize::new(usize::MAX);
        let is_open =
            || last.load(Relaxed) == usize::MAX && Instant::now() < until && !self.options.stopped();
        let mut taken = HashSet::new();
        let fresh = iter::from_fn(|| if is_open() { cases.next() } else { None })
            .filter(|case| !self.has_tried(case) && taken.insert(fingerprint(case)));
        let (source, results) = (Mutex::new(fresh.enumerate()), Mutex::new(Vec::new()));
        let next = || source.lock().ok()?.next();
        let work = || {
            while let Some((index, case)) = next() {
                (self.options.progress)(self.activity, self.log.len() + index);
                let trial = self.judge(&case, self.patience(&case), &|| last.load(Relaxed) < index);
                let ends_batch = match (&trial, seek) {
                    (Ok(None), _) | (Ok(_), Seek::Nothing) => false,
                    (Ok(Some(trial)), Seek::AnyFailure) => trial.failed(),
                    (Ok(Some(trial)), Seek::QuickFailure) => trial.failed() && !trial.needs_confirming(),
                    (Err(_), _) => true,
                };
                if ends_batch {
                    last.fetch_min(index, Relaxed);
                }
                results.lock().expect("pushing does not panic").push((index, case, trial));
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.options.threads {
                // With fewer threads the work is only slower.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        if self.options.stopped() {
            return Err(Error::Interrupted);
        }
        let mut results = results.into_inner().expect("pushing does not panic");
        results.sort_by_key(|&(index, ..)| index);
        results.into_iter().map(|(_, case, trial)| Ok((case, trial?))).collect()
    }

    /// The time that a run gets in company. The verdict rests on the rerun, so it is cut short to save time.
    fn patience(&self, case: &Case) -> Duration {
        let whole = self.limits.time;
        let share = if self.rules.is_large(case) { whole / 2 } else { whole / 4 };
        if self.had_false_alarm { whole } else { share.max(Duration::from_secs(1)).min(whole) }
    }

    fn rerun_alone(&mut self, case: &Case) -> Result<Trial, Error> {
        (self.options.progress)("rerunning one case alone", self.log.len());
        let has_grace = self.options.time_limit.is_none() && self.rules.is_large(case);
        let grace = if has_grace { MOST_GRACE.min(2 * self.limits.time) } else { Duration::ZERO };
        let trial = self.judge(case, self.limits.time + grace, &|| false)?.ok_or(Error::Interrupted)?;
        self.had_false_alarm |= !trial.failed();
        Ok(trial)
    }

    fn judge(
        &self,
        case: &Case,
        time: Duration,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Trial>, Error> {
        let limits = Limits { time, ..self.limits };
        let Some(mut run) = (self.execute)(case, limits, &|| cancelled() || self.options.stopped())? else {
            return Ok(None);
        };
        let expected = self.rules.answer(case)?;
        let checked = check(self.rules, case, &expected, &run.stdout);
        let verdict = match run.ending {
            Ending::OverTime => Verdict::TimeLimit,
            Ending::OverMemory => Verdict::MemoryLimit,
            Ending::OverOutput => Verdict::OutputLimit,
            Ending::Exited(status) if status.success() && checked.is_ok() => Verdict::Accepted,
            Ending::Exited(status) if status.success() => Verdict::WrongAnswer,
            Ending::Exited(_) if OUT_OF_MEMORY.iter().any(|&sign| run.stderr.contains(sign)) => {
                Verdict::MemoryLimit
            }
            Ending::Exited(_) => Verdict::RuntimeError,
        };
        if run.stdout.len() > OUTPUT_KEPT {
            let cut = (0..=OUTPUT_KEPT).rfind(|&at| run.stdout.is_char_boundary(at)).unwrap_or(0);
            run.stdout = format!("{}...", &run.stdout[..cut]);
        }
        if verdict == Verdict::Accepted {
            run.stderr = String::new();
        }
        let has_route = expected != self.rules.problem.no_route();
        Ok(Some(Trial { case: case.clone(), run, verdict, has_route, flaw: checked.err().flatten() }))
    }
}

fn fingerprint(case: &Case) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(case)
}
