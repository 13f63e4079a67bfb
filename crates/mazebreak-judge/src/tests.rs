//! The whole tester, with closures as programs, so that every mistake can be tried on every problem.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use mazebreak::{Error, Solver};

use super::*;
use crate::cases::{Case, CaseRules};
use crate::model::{Model, Models, SearchResult};

pub fn rules(id: &str) -> CaseRules {
    CaseRules::new(Problem::find(id).unwrap())
}

fn printing(stdout: String) -> Execution {
    let (ending, time) = (Ending::Success, Duration::ZERO);
    Execution { ending, time, stdout, stderr: String::new(), read_input: true }
}

fn text(rules: CaseRules, answer: SearchResult) -> String {
    match answer {
        None => rules.problem.no_route().into(),
        Some(_) if rules.problem.prints == Prints::YesNo => "YES".into(),
        Some(value) => value.to_string(),
    }
}

/// A program, and a clock that advances a millisecond each time that it is read.
struct FakeHost<P>(P, AtomicU64);

impl<P: Fn(&Case, Limits) -> Execution + Sync> Host for FakeHost<P> {
    type Error = Error;

    fn now(&self) -> Duration {
        Duration::from_millis(self.1.fetch_add(1, Ordering::Relaxed))
    }

    fn run(&self, mut jobs: impl Iterator<Item = Job>) -> Result<Vec<Job>, Error> {
        let (mut taken, mut is_over) = (Vec::new(), false);
        while !is_over && let Some(mut job) = jobs.next() {
            is_over = job.record(self.0(&job.case, job.limits))?;
            taken.push(job);
        }
        // A parallel host would have begun the next job, and abandoned it.
        taken.extend(jobs.next());
        Ok(taken)
    }
}

fn examine(rules: CaseRules, program: impl Fn(&Case, Limits) -> Execution + Sync) -> Report {
    let limits = Limits { time: Duration::from_secs(8), memory: 1 << 30 };
    let config = Config { seed: 1, limits, has_grace: true, search_time: Duration::from_secs(600) };
    let report = test(rules.problem, &FakeHost(program, AtomicU64::new(0)), config, |_| Ok(())).unwrap();
    assert_ne!(report.verdict, Verdict::Accepted);
    report
}

fn kind(report: &Report) -> Option<&'static str> {
    report.diagnosis.as_ref().map(|diagnosis| diagnosis.kind)
}

fn cells(report: &Report) -> usize {
    report.counterexample.as_ref().map_or(0, |found| found.grid.rows() * found.grid.cols())
}

#[test]
fn every_case_is_valid_and_the_right_model_answers_it() {
    for rules in PROBLEMS.iter().map(CaseRules::new) {
        let models = Models::new(rules, 3);
        let shrunk = models.pool.iter().step_by(97).flat_map(|case| shrink::smaller(rules, case, true));
        let large = cases::heavy(rules, 30, 3).chain(cases::thin(rules, 3));
        for case in models.pool.iter().cloned().chain(shrunk).chain(large) {
            let (grid, query) = rules.pose(&case).unwrap();
            assert!(rules.problem.is_valid(&mut Solver::new(), &grid, &query).unwrap(), "{case:?}");
        }
        for case in &models.pool {
            let (expected, right) = (rules.answer(case).unwrap(), models.right_answer(case));
            assert_eq!(expected.lines().nth(1).unwrap_or(&expected), text(rules, right), "{case:?}");
        }
    }
}

#[test]
fn tiny_cases_are_every_maze_in_order_of_size() {
    let sizes: Vec<_> =
        cases::tiny(rules("boj-2206")).map(|case| case.cells()).take_while(|&cells| cells <= 6).collect();
    assert!(sizes.is_sorted());
    // Shapes times the ways to fill the cells between the ends.
    assert_eq!(sizes.len(), 1 + 2 + 2 * 2 + 3 * 4 + 2 * 8 + 4 * 16);
}

#[test]
fn each_mistake_is_found_and_named_on_each_problem() {
    for rules in PROBLEMS.iter().filter(|problem| problem.prints != Prints::Route).map(CaseRules::new) {
        let (models, mut seen) = (Models::new(rules, 1), BTreeSet::new());
        for (index, model) in models.all.iter().enumerate().skip(1) {
            let mistake = model.mistake.unwrap();
            let is_wrong = |case: &Case| model.answer(case).flatten() != models.right_answer(case);
            if !seen.insert(mistake.advice) && index % 59 != 0 || !models.pool.iter().any(is_wrong) {
                continue;
            }
            // A model with a constant answer cannot be diagnosed.
            let larger = models.pool.iter().filter(|case| case.cells() > 1);
            if larger.map(|case| model.answer(case).flatten()).collect::<BTreeSet<_>>().len() == 1 {
                continue;
            }
            let report = examine(rules, |case, _| printing(text(rules, model.answer(case).flatten())));
            let context = format!("{} model {index}: {report:?}", rules.problem.id());
            // Two mistakes can give the same answers on every input, and then either name is right.
            let is_twin =
                |other: &Model| models.pool.iter().all(|case| other.answer(case) == model.answer(case));
            let mut named =
                models.all[1..].iter().filter(|other| other.mistake.map(|it| it.kind) == kind(&report));
            assert!(named.any(is_twin), "{context}");
            if let Some(smallest) = cases::tiny(rules).take(3000).find(is_wrong) {
                let (grid, _) = rules.pose(&smallest).unwrap();
                assert!(2 * cells(&report) <= 3 * grid.rows() * grid.cols(), "{context}");
            }
        }
    }
}

#[test]
fn mistakes_that_match_no_model_are_shrunk_and_not_named() {
    let rules = rules("boj-14442");
    type Quirk = fn(&Case, usize) -> bool;
    let quirks: [(Quirk, usize); 5] = [
        (|_, length| length == 7, 7),
        (|_, length| length > 255, 256),
        (|case, _| case.cols == 1 && case.rows > 1, 2),
        (|case, _| case.rows > 100, 101),
        (|case, _| case.wall_count() % 5 == 4, 6),
    ];
    for (quirk, smallest) in quirks {
        let report = examine(rules, |case, _| {
            let right = rules.answer(case).unwrap();
            printing(if right.parse().is_ok_and(|length| quirk(case, length)) { "0".into() } else { right })
        });
        assert_eq!(kind(&report), None, "{report:?}");
        assert!(2 * cells(&report) <= 3 * smallest, "{report:?}");
    }
}

#[test]
fn a_crash_on_large_inputs_points_to_sizes_unless_it_is_recursion() {
    let rules = rules("boj-2206");
    for (stderr, blames_sizes) in [("", true), ("RecursionError", false)] {
        let report = examine(rules, |case, _| {
            let run = printing(rules.answer(case).unwrap());
            let ending = Ending::Crash { status: "SIGSEGV".into(), by_signal: true, killed: false };
            if case.rows > 50 { Execution { ending, stderr: stderr.into(), ..run } } else { run }
        });
        assert_eq!(report.notes.concat().contains("sizes of arrays"), blames_sizes, "{report:?}");
    }
}

#[test]
fn a_program_that_always_prints_the_same_gets_no_diagnosis() {
    for rules in PROBLEMS.iter().map(CaseRules::new) {
        for constant in ["", "0", "3", "YES", rules.problem.no_route()] {
            let report = examine(rules, |_, _| printing(constant.into()));
            assert_eq!(kind(&report), None, "{} {report:?}", rules.problem.id());
        }
    }
}

#[test]
fn slips_in_printing_are_named() {
    type Slip = fn(&Case, String) -> String;
    let slips: [(&str, Slip, &str); 8] = [
        ("boj-2206", |_, right| format!("Answer: {right} cells."), "extra-output"),
        ("boj-2206", |case, right| format!("{:?}\n{right}", case.walls), "extra-output"),
        ("boj-2206", |_, right| right + ".0", "answer-format"),
        ("arc005-c", |_, right| right.to_lowercase(), "answer-format"),
        ("boj-2206", |_, right| right.replace("-1", "inf"), "no-route-value"),
        ("boj-2206", |_, right| (right.parse::<i32>().unwrap() - 1).to_string(), "off-by-one"),
        ("boj-2206", |case, right| if case.cells() == 1 { "-1".into() } else { right }, "start-is-goal"),
        ("cses-1193", |_, right| right.replace("NO", "IMPOSSIBLE"), "no-route-value"),
    ];
    for (id, slip, expected) in slips {
        let rules = rules(id);
        let program = |case: &Case, _| printing(slip(case, rules.answer(case).unwrap()));
        let report = examine(rules, program);
        assert_eq!(kind(&report), Some(expected), "{report:?}");
    }
}

#[test]
fn a_slow_run_counts_only_if_it_is_slow_again_with_the_whole_limit() {
    let rules = rules("boj-2178");
    let report = examine(rules, |case, limits| {
        // Cases of six cells need more time than a first run gets, but less than the limit.
        let needs = if case.cells() == 6 { 7 } else { case.cells() as u64 / 100 };
        let run = printing(rules.answer(case).unwrap());
        if needs > limits.time.as_secs() { Execution { ending: Ending::OverTime, ..run } } else { run }
    });
    assert_eq!((report.verdict, kind(&report)), (Verdict::TimeLimit, Some("too-slow")));
    assert!(cells(&report) >= 900);
}
