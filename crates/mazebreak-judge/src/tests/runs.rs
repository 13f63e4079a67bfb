use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{cells, examine, has_note, kind, printing, problem};
use crate::{Ending, Execution, Verdict, fixed_cases};

#[test]
fn a_pass_takes_every_fixed_case_however_short_the_search() {
    let (problem, largest) = (problem("boj-2178"), AtomicUsize::new(0));
    let report = examine(problem, |case, _| {
        largest.fetch_max(case.cells(), Relaxed);
        printing(problem.expected(case))
    });
    assert_eq!((report.verdict, report.cases), (Verdict::Accepted, fixed_cases(problem).count()));
    assert_eq!(largest.into_inner(), 100 * 100);
}

#[test]
fn a_slow_run_counts_only_if_it_is_slow_again_with_the_whole_limit() {
    let problem = problem("boj-2178");
    let report = examine(problem, |case, limits| {
        // Cases of six cells need more time than a first run gets, but less than the limit.
        let needs = if case.cells() == 6 { 7 } else { case.cells() as u64 / 100 };
        let run = printing(problem.expected(case));
        if needs > limits.time.as_secs() { Execution { ending: Ending::OverTime, ..run } } else { run }
    });
    assert_eq!((report.verdict, kind(&report)), (Verdict::TimeLimit, Some("too-slow")));
    assert!(cells(&report) >= 900);
}

#[test]
fn time_outs_use_up_the_runs_and_the_report_says_so() {
    let (problem, time_outs) = (problem("boj-2178"), AtomicUsize::new(0));
    let report = examine(problem, |case, _| match case.cells() {
        _ if case.last().shape == [1, 32, 32] => {
            time_outs.fetch_max(1, Relaxed);
            printing("0".into())
        }
        _ if time_outs.load(Relaxed) == 0 => printing(problem.expected(case)),
        _ => {
            time_outs.fetch_add(1, Relaxed);
            Execution { ending: Ending::OverTime, ..printing(String::new()) }
        }
    });
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert!(has_note(&report, "note-shrinking-cut") && has_note(&report, "note-diagnosis-cut"), "{report:?}");
    assert!(time_outs.into_inner() <= 50);
}
