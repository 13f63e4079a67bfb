//! Chooses which cases to run: first to find a failure, then to shrink and diagnose it.
//!
//! A slow language starts only a few hundred times in the search time, so the most revealing cases come
//! first. Each stage is a fixed list, which makes a test repeatable; the clock only cuts a stage short.

use std::iter;
use std::time::Duration;

use mazebreak_generate::Rng;

use crate::cases::{self, Case, CaseRules};
use crate::diagnose::{self, Theory};
use crate::execution::Execution;
use crate::history::Trial;
use crate::host::{Host, StopAt};
use crate::model::Models;
use crate::model::mistakes::Diagnosis;
use crate::problem::Problem;
use crate::report::Report;
use crate::runner::{Config, Runner};
use crate::shrink;

/// How many cases run however short the search time is, so that a pass rests on some.
const ALWAYS_RUN: usize = 12;
/// The sides of the squares that lead up to the largest. A slow program fails sooner on these.
const RAMP: [usize; 4] = [12, 32, 100, 320];
/// Enough for every maze of up to seven cells.
const TINY_SWEEP: usize = 260;
/// The runs that one stage of shrinking may make.
const SHRINK_RUNS: usize = 600;
/// Diagnosing takes about a hundred runs, and gets this long even if the search time is over.
const DIAGNOSIS_TIME: Duration = Duration::from_secs(10);

/// Tests the program that `host` runs. `vet` sees the first failing run, and may end the test with an error
/// if the fault lies in how the program was set up.
pub fn test<H: Host>(
    problem: &'static Problem,
    host: &H,
    config: Config,
    vet: impl FnOnce(&Execution) -> Result<(), H::Error>,
) -> Result<Report, H::Error> {
    let rules = CaseRules::new(problem);
    let (models, rng) = (&Models::new(rules, config.seed), Rng::new(config.seed));
    let runner = Runner::new(rules, host, config, "searching");
    let mut tester = Tester { runner, rules, rng, started: host.now(), models };
    let Some(failure) = tester.find_failure()? else { return Ok(Report::passed(&tester.runner.history)) };
    vet(&failure.run)?;
    let diagnosis = tester.shrink_and_diagnose()?;
    Ok(Report::failed(&tester.runner.history, diagnosis)?)
}

struct Tester<'a, H> {
    runner: Runner<'a, H>,
    rules: CaseRules,
    rng: Rng,
    started: Duration,
    models: &'a Models,
}

impl<H: Host> Tester<'_, H> {
    /// The time at which a share of the search time has passed.
    fn after(&self, share: f64) -> Duration {
        self.started + self.runner.config.search_time.mul_f64(share)
    }

    fn smallest_failure(&self) -> &Trial {
        self.runner.history.smallest_failure()
    }

    fn find_failure(&mut self) -> Result<Option<&Trial>, H::Error> {
        type Stage = Box<dyn Iterator<Item = Case> + Send>;
        let (rules, seed, largest) = (self.rules, self.rng.bits(), self.rules.largest_square());
        let mut random = |sides| cases::random(rules, sides, self.rng.bits());
        let revealing = self.models.revealing.clone().into_iter();
        let opening = revealing.chain(cases::crafted(rules)).chain(random(2..=8).take(30));
        let sides = RAMP.into_iter().filter(move |&side| side * 2 < largest);
        let ramp = sides.flat_map(move |side| cases::heavy(rules, side, seed).take(4));
        let sweep = alternate(cases::tiny(rules).take(TINY_SWEEP), random(2..=10));
        let small = alternate(cases::tiny(rules), random(2..=8));
        let rest = alternate(small, alternate(random(3..=14), random(8..=40)));
        let stages: [(Stage, Duration); 6] = [
            (Box::new(cases::tiny(rules).take(ALWAYS_RUN)), self.after(1.0) + Duration::from_secs(60)),
            (Box::new(opening), self.after(0.4)),
            (Box::new(ramp.chain(cases::thin(rules, seed))), self.after(0.75)),
            (Box::new(sweep), self.after(0.3)),
            (Box::new(cases::heavy(rules, largest, seed)), self.after(0.75)),
            (Box::new(rest), self.after(1.0)),
        ];
        for (cases, until) in stages {
            if self.runner.run(cases, StopAt::AnyFailure, until)? {
                return Ok(self.runner.history.trials.last());
            }
        }
        Ok(None)
    }

    fn shrink_and_diagnose(&mut self) -> Result<Option<Diagnosis>, H::Error> {
        let host = self.runner.host;
        // A failure that was found late still gets time to be shrunk.
        let until = self.after(1.0).max(host.now() + self.runner.config.search_time / 2);
        self.runner.activity = "shrinking";
        if self.smallest_failure().verdict.is_exhaustion() {
            self.shrink_exhaustion()?;
        }
        if self.smallest_failure().verdict.is_exhaustion() {
            return Ok(diagnose::exhaustion(&self.runner.history));
        }
        self.shrink(false, host.now() + until.saturating_sub(host.now()) / 2)?;

        self.runner.activity = "diagnosing";
        let extended = until.max(host.now() + DIAGNOSIS_TIME);
        let theories = diagnose::investigate(&mut self.runner, self.models, &mut self.rng, extended)?;

        self.runner.activity = "shrinking";
        let shown = self.smallest_failure().case.clone();
        let (guesses, last_guess) = match theories.first() {
            Some(theory) => (self.predicted_failures(theory, &shown), extended),
            None => (self.cases_below(&shown), until),
        };
        self.runner.run(guesses, StopAt::QuickFailure, last_guess)?;
        self.shrink(theories.is_empty(), until)?;
        if theories.is_empty() {
            self.runner.activity = "diagnosing";
            if let Some(diagnosis) = diagnose::misread_spacing(&self.runner, host.now() + DIAGNOSIS_TIME)? {
                return Ok(Some(diagnosis));
            }
        }
        Ok(diagnose::conclude(&self.runner.history, &theories))
    }

    fn shrink(&mut self, by_pairs: bool, until: Duration) -> Result<(), H::Error> {
        let last_run = self.runner.history.trials.len() + SHRINK_RUNS;
        loop {
            let case = self.smallest_failure().case.clone();
            let left = last_run.saturating_sub(self.runner.history.trials.len());
            let candidates = shrink::smaller(self.rules, &case, by_pairs).take(left);
            if !self.runner.run(candidates, StopAt::QuickFailure, until)? {
                return Ok(());
            }
        }
    }

    /// Each step here costs the whole time limit, so there are few, and only while the search time lasts.
    fn shrink_exhaustion(&mut self) -> Result<(), H::Error> {
        let until = self.after(1.0).saturating_sub(self.runner.config.limits.time.mul_f64(1.5));
        loop {
            let case = self.smallest_failure().case.clone();
            // Small steps would end at a case that only just fails, and not reliably.
            let is_large_step = |next: &Case| next.cells() <= diagnose::TINY_CELLS.max(case.cells() / 3);
            let candidates = shrink::smaller(self.rules, &case, false).take_while(is_large_step);
            let found = self.runner.run(candidates, StopAt::AnyFailure, until)?;
            if !found || !self.smallest_failure().verdict.is_exhaustion() {
                return Ok(());
            }
        }
    }

    /// The smallest cases that a theory says fail. Finding them takes no runs of the program.
    fn predicted_failures(&self, theory: &Theory<'_>, shown: &Case) -> Vec<Case> {
        let fails = |case: &Case| theory.predicts_failure(case);
        let known = self.models.pool.iter().chain([shown]).filter(|case| fails(case));
        let mut found: Vec<_> =
            known.take(12).map(|case| shrink::minimum(self.rules, case.clone(), fails)).collect();
        let tiny = cases::tiny(self.rules).take(20_000).take_while(|case| case.cells() < shown.cells());
        found.extend(tiny.filter(fails).take(1));
        found.retain(|case| case.size() < shown.size());
        found.sort_by_cached_key(Case::size);
        found
    }

    /// Cases with fewer cells than `shown`: all of the very smallest, and a sample of the others.
    fn cases_below(&mut self, shown: &Case) -> Vec<Case> {
        let (rules, cells, rng) = (self.rules, shown.cells(), &mut self.rng);
        let mut found: Vec<_> =
            cases::tiny(rules).take(TINY_SWEEP).take_while(|case| case.cells() < cells).collect();
        let listed = if found.len() < TINY_SWEEP { cells } else { found[TINY_SWEEP - 1].cells() };
        let shapes: Vec<_> = (listed..cells.min(50)).flat_map(|cells| cases::shapes(rules, cells)).collect();
        let sample = shapes.iter().cycle().take(TINY_SWEEP);
        found.extend(sample.filter_map(|&(rows, cols)| cases::random_of_shape(rules, rows, cols, rng)));
        // If the failure needs a long route, a corridor gives one in the fewest cells.
        let lengths = iter::successors(Some(cells * 3 / 4), |length| Some(length * 3 / 4));
        let corridors = lengths.take_while(|&length| length > listed).map(|length| Case::open(1, length, 0));
        found.extend(corridors.filter_map(|corridor| rules.admit(corridor)));
        found.extend(cases::crafted(rules).into_iter().filter(|case| case.cells() < cells));
        found.sort_by_key(Case::cells);
        found
    }
}

/// Takes from each in turn, until one ends.
fn alternate<T>(first: impl Iterator<Item = T>, second: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    first.zip(second).flat_map(<[T; 2]>::from)
}
