//! Chooses which cases to run: first to find a failure, then to shrink and diagnose it.

use std::iter;

use mazebreak_generate::Rng;

use crate::board::Board;
use crate::case::Case;
use crate::cases;
use crate::catalogue::Message;
use crate::diagnose::{self, Diagnosis, Theory};
use crate::examples::Example;
use crate::execution::Execution;
use crate::history::Trial;
use crate::host::{Host, StopAt};
use crate::problem::Problem;
use crate::report::Report;
use crate::runner::{Config, RUNS_PER_TIME_OUT, Runner};
use crate::shrink;
use crate::suspects::Suspects;

/// The runs that one stage of shrinking or of diagnosis may make.
const STAGE_RUNS: usize = 500;
/// How many smaller cases of each sort are tried in the hope of a failure.
const GUESSES: usize = 80;

/// Tests the program that `host` runs, on the problem's cases and on `examples`. `vet` sees the first failing
/// run, and may end the test with an error if the fault lies in how the program was set up.
pub async fn test<H: Host>(
    problem: &'static Problem,
    host: &H,
    config: Config,
    examples: &[Example],
    vet: impl FnOnce(&Execution) -> Result<(), H::Error>,
) -> Result<Report, H::Error> {
    let (runner, suspects) = (Runner::new(problem, host, config), Suspects::of(problem));
    let mut tester = Tester { runner, problem, rng: Rng::new(config.seed), suspects, notes: Vec::new() };
    let Some(failure) = tester.find_failure(examples).await? else {
        return Ok(Report::passed(&tester.runner.history));
    };
    vet(&failure.run)?;
    let example = examples.iter().find(|example| example.case == failure.case);
    tester.notes.extend(example.map(|example| Message::new("note-own-case").with("name", &example.name)));
    let diagnosis = tester.shrink_and_diagnose().await?;
    Ok(Report::failed(&tester.runner.history, diagnosis, tester.notes))
}

struct Tester<'a, H> {
    runner: Runner<'a, H>,
    problem: &'static Problem,
    rng: Rng,
    suspects: &'a Suspects,
    notes: Vec<Message>,
}

impl<H: Host> Tester<'_, H> {
    fn smallest_failure(&self) -> &Trial {
        self.runner.history.smallest_failure()
    }

    async fn find_failure(&mut self, examples: &[Example]) -> Result<Option<&Trial>, H::Error> {
        let fixed = cases::fixed(self.problem, self.suspects.revealing.clone());
        self.runner.begin("doing-fixed", usize::MAX);
        if !self
            .runner
            .run(fixed.chain(examples.iter().map(|it| it.case.clone())), StopAt::AnyFailure)
            .await?
        {
            let (host, seed) = (self.runner.host, self.runner.config.seed);
            let until = host.now() + self.runner.config.search_time;
            self.runner.begin("doing-random", usize::MAX);
            self.runner
                .run(cases::extra(self.problem, seed).take_while(|_| host.now() < until), StopAt::AnyFailure)
                .await?;
        }
        Ok(self.runner.history.failures().next())
    }

    async fn shrink_and_diagnose(&mut self) -> Result<Option<Diagnosis>, H::Error> {
        if self.smallest_failure().verdict.is_exhaustion() {
            self.shrink_exhaustion().await?;
        }
        if self.smallest_failure().verdict.is_exhaustion() {
            self.note_if_cut_short("note-shrinking-cut");
            return Ok(diagnose::exhaustion(&self.runner.history));
        }
        self.shrink(false).await?;

        self.runner.begin("doing-diagnosis", STAGE_RUNS);
        let theories = diagnose::investigate(&mut self.runner, self.suspects, &mut self.rng).await?;
        let was_cut_short = self.runner.was_cut_short;

        let shown = self.smallest_failure().case.clone();
        let guesses = match theories.first() {
            Some(theory) => self.predicted_failures(theory, &shown),
            None => self.cases_below(&shown),
        };
        self.runner.begin("doing-shrinking", STAGE_RUNS);
        self.runner.run(guesses, StopAt::QuickFailure).await?;
        self.shrink(theories.is_empty()).await?;
        self.note_if_cut_short("note-shrinking-cut");

        let spacing = if theories.is_empty() { diagnose::misread_spacing(&self.runner).await? } else { None };
        let diagnosis = spacing.or_else(|| diagnose::conclude(&self.runner.history, &theories));
        if was_cut_short && theories.is_empty() {
            self.notes.push(Message::new("note-diagnosis-cut"));
        }
        Ok(diagnosis)
    }

    fn note_if_cut_short(&mut self, note: &'static str) {
        self.notes.extend(self.runner.was_cut_short.then(|| Message::new(note)));
    }

    async fn shrink(&mut self, by_pairs: bool) -> Result<(), H::Error> {
        self.runner.begin("doing-shrinking", STAGE_RUNS);
        loop {
            let case = self.smallest_failure().case.clone();
            if !self.runner.run(shrink::smaller(self.problem, &case, by_pairs), StopAt::QuickFailure).await? {
                return Ok(());
            }
        }
    }

    /// Each step here costs the whole time limit, so there are few.
    async fn shrink_exhaustion(&mut self) -> Result<(), H::Error> {
        self.runner.begin("doing-shrinking", 3 * RUNS_PER_TIME_OUT);
        loop {
            let case = self.smallest_failure().case.clone();
            // Small steps would end at a case that only just fails, and not reliably.
            let is_large_step = |next: &Case| next.cells() <= diagnose::TINY_CELLS.max(case.cells() / 3);
            let candidates = shrink::smaller(self.problem, &case, false).take_while(is_large_step);
            let is_tiny = case.cells() <= diagnose::TINY_CELLS;
            if is_tiny
                || !self.runner.run(candidates, StopAt::AnyFailure).await?
                || !self.smallest_failure().verdict.is_exhaustion()
            {
                return Ok(());
            }
        }
    }

    /// The smallest cases that a theory says fail. Finding them takes no runs of the program.
    fn predicted_failures(&self, theory: &Theory<'_>, shown: &Case) -> Vec<Case> {
        let fails = |case: &Case| theory.culprit(case).is_some();
        let known = self
            .suspects
            .pool
            .iter()
            .chain(Some(shown).filter(|case| case.is_small()))
            .filter(|case| fails(case));
        let mut found: Vec<_> =
            known.take(12).map(|case| shrink::minimum(self.problem, case.clone(), fails)).collect();
        let tiny = cases::tiny(self.problem).take(10_000).take_while(|case| case.cells() < shown.cells());
        found.extend(tiny.filter(fails).take(1));
        found.retain(|case| case.size() < shown.size());
        found.sort_by_cached_key(Case::size);
        found
    }

    /// Cases with fewer cells than `shown`: all of the very smallest, and a sample of the others.
    fn cases_below(&mut self, shown: &Case) -> Vec<Case> {
        let (problem, cells, rng) = (self.problem, shown.cells(), &mut self.rng);
        let mut found: Vec<_> =
            cases::tiny(problem).take(2 * GUESSES).take_while(|case| case.cells() < cells).collect();
        let listed = found.get(2 * GUESSES - 1).map_or(cells, Case::cells);
        let shapes: Vec<_> =
            (listed..cells.min(50)).flat_map(|cells| cases::shapes(problem, cells)).collect();
        let sample = shapes.iter().cycle().take(GUESSES);
        found.extend(sample.filter_map(|&shape| cases::random_of_shape(problem, shape, rng.bits())));
        // If the failure needs a long route, a corridor gives one in the fewest cells.
        let lengths = iter::successors(Some(cells * 3 / 4), |length| Some(length * 3 / 4));
        let corridors =
            lengths.take_while(|&length| length > listed).map(|length| Board::open([1, 1, length]));
        found.extend(corridors.filter_map(|corridor| problem.admit(corridor)).map(Case::from));
        found.sort_by_key(Case::cells);
        found
    }
}
