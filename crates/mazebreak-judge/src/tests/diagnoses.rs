use std::collections::BTreeSet;

use super::{cells, examine, has_note, kind, printing, problem};
use crate::answer::Answer;
use crate::board::WALL;
use crate::case::Case;
use crate::mistakes::EXTRA_OUTPUT;
use crate::models::Model;
use crate::suspects::Suspects;
use crate::{Ending, Execution, Locale, PROBLEMS, Problem, cases};

/// What a program prints that is exactly this model.
fn output(suspects: &Suspects, model: &Model, case: &Case) -> String {
    let answers = case.boards.iter().map(|board| suspects.answer(model, board).unwrap_or(Answer::NoRoute));
    suspects.problem.printed(case, &answers.collect::<Vec<_>>())
}

fn assert_names_each_mistake(problem: &'static Problem) {
    let (suspects, mut seen) = (Suspects::of(problem), BTreeSet::new());
    for model in suspects.models.iter().filter(|model| seen.insert(model.mistake.id)) {
        let is_wrong = |case: &Case| output(suspects, model, case) != problem.expected(case);
        // A model with a constant answer cannot be diagnosed.
        let larger = suspects.pool.iter().filter(|case| case.cells() > 1);
        if larger.map(|case| output(suspects, model, case)).collect::<BTreeSet<_>>().len() == 1 {
            continue;
        }
        let report = examine(problem, |case, _| printing(output(suspects, model, case)));
        let context = format!("{} {}: {report:?}", problem.id, model.mistake.id);
        // Two mistakes can give the same answers on every input, and then either name is right.
        let is_twin = |other| {
            suspects.pool.iter().all(|case| output(suspects, other, case) == output(suspects, model, case))
        };
        assert!(
            suspects.models.iter().filter(|it| Some(it.mistake.kind) == kind(&report)).any(is_twin),
            "{context}"
        );
        if let Some(smallest) = cases::tiny(problem).take(2000).find(is_wrong) {
            let fewest: usize = problem.promises.outer(smallest.last().shape).iter().product();
            assert!(2 * cells(&report) <= 3 * fewest, "{context}");
        }
    }
}

/// The models of a problem that prints a route give only its length.
fn prints_no_route(problem: &&Problem) -> bool {
    problem.output.route_checker.is_none()
}

#[test]
fn each_mistake_is_found_and_named_on_each_maze() {
    PROBLEMS
        .iter()
        .filter(prints_no_route)
        .filter(|problem| problem.maze.is_some())
        .for_each(assert_names_each_mistake);
}

#[test]
fn each_mistake_is_found_and_named_on_each_other_problem() {
    PROBLEMS
        .iter()
        .filter(prints_no_route)
        .filter(|problem| problem.maze.is_none())
        .for_each(assert_names_each_mistake);
}

#[test]
fn mistakes_that_match_no_model_are_shrunk_and_not_named() {
    let problem = problem("boj-14442");
    type Quirk = fn(&Case, usize) -> bool;
    let quirks: [(Quirk, usize); 5] = [
        (|_, length| length == 7, 7),
        (|_, length| length > 255, 256),
        (|case, _| matches!(case.last().shape, [_, 2..=1000, 1]), 2),
        (|case, _| case.last().shape[1] > 100, 101),
        (|case, _| case.last().count(WALL) % 5 == 4, 6),
    ];
    for (quirk, smallest) in quirks {
        let report = examine(problem, |case, _| {
            let right = problem.expected(case);
            printing(if right.parse().is_ok_and(|length| quirk(case, length)) { "0".into() } else { right })
        });
        assert_eq!(kind(&report), None, "{report:?}");
        assert!(2 * cells(&report) <= 3 * smallest, "{report:?}");
    }
}

#[test]
fn a_crash_on_large_inputs_points_to_sizes_unless_it_is_recursion() {
    let problem = problem("boj-2206");
    for (stderr, blames_sizes) in [("", true), ("RecursionError", false)] {
        let report = examine(problem, |case, _| {
            let run = printing(problem.expected(case));
            let ending = Ending::Crash { status: "SIGSEGV".into(), by_signal: true, killed: false };
            if case.last().shape[1] > 50 { Execution { ending, stderr: stderr.into(), ..run } } else { run }
        });
        assert_eq!(has_note(&report, "note-large-only"), blames_sizes, "{report:?}");
    }
}

#[test]
fn a_program_that_always_prints_the_same_gets_no_diagnosis() {
    for problem in PROBLEMS {
        for constant in ["", "0", "3", "YES", problem.output.no_route] {
            let report = examine(problem, |_, _| printing(constant.into()));
            assert_eq!(kind(&report), None, "{} {report:?}", problem.id);
        }
    }
}

#[test]
fn slips_in_printing_are_named() {
    type Slip = fn(&Case, String) -> String;
    let slips: [(&str, Slip, &str); 15] = [
        ("boj-2206", |_, right| format!("Answer: {right} cells."), "extra-output"),
        ("boj-2206", |_, right| format!("정답: {right}"), "extra-output"),
        ("boj-2206", |case, right| format!("{:?}\n{right}", case.last().tiles), "extra-output"),
        ("boj-2206", |_, right| right + ".0", "answer-format"),
        ("arc005-c", |_, right| right.to_lowercase(), "answer-format"),
        ("boj-6593", |_, right| right.replace("(s).", "s"), "answer-format"),
        ("boj-4485", |_, right| right.replace("Problem 2", "Problem 1"), "answer-format"),
        ("boj-16946", |_, right| right.replace("", " "), "answer-format"),
        ("boj-2206", |_, right| right.replace("-1", "inf"), "no-route-value"),
        ("boj-3055", |_, right| right.replace("KAKTUS", "-1"), "no-route-value"),
        ("cses-1193", |_, right| right.replace("NO", "IMPOSSIBLE"), "no-route-value"),
        ("boj-2206", |_, right| (right.parse::<i32>().unwrap() - 1).to_string(), "off-by-one"),
        ("boj-2206", |case, right| if case.cells() == 1 { "-1".into() } else { right }, "start-is-goal"),
        (
            "boj-7562",
            |_, right| {
                right
                    .lines()
                    .map(|line| if line == "0" { "2\n".into() } else { format!("{line}\n") })
                    .collect()
            },
            "start-is-goal",
        ),
        (
            "boj-5427",
            |case, right| if case.lone().is_some() { right } else { "1\n".repeat(case.boards.len()) },
            "tests-interfere",
        ),
    ];
    for (id, slip, expected) in slips {
        let report = examine(problem(id), |case, _| printing(slip(case, problem(id).expected(case))));
        assert_eq!(kind(&report), Some(expected), "{id} {report:?}");
    }
}

#[test]
fn debug_output_is_blamed_for_nothing_else() {
    for problem in PROBLEMS.iter().filter(prints_no_route) {
        let report = examine(problem, |case, _| printing(format!("7 7 7\n{}", problem.expected(case))));
        assert_eq!(
            report.diagnosis.map(|it| it.sentences),
            Some(vec![EXTRA_OUTPUT.advice()]),
            "{}",
            problem.id
        );
    }
}

#[test]
fn a_second_mistake_is_named_behind_debug_output() {
    let suspects = Suspects::of(problem("boj-2206"));
    let model = suspects.models.iter().find(|model| model.mistake.kind == "visited-ignores-breaks").unwrap();
    let text = |answer: &(dyn Fn(&Case) -> String + Sync)| {
        let report = examine(suspects.problem, |case, _| {
            printing(format!("{:?}\n{}", case.last().tiles, answer(case)))
        });
        assert_eq!(kind(&report), Some("extra-output"));
        report.diagnosis.unwrap().text(Locale::English)
    };
    assert!(text(&|case| output(suspects, model, case)).contains("another mistake (visited-ignores-breaks)"));
    assert!(text(&|case| suspects.problem.expected(case).replace('7', "8")).contains("wrong even without"));
}
