use super::problem;
use crate::answer::Answer;
use crate::check::check;
use crate::drawing::Drawing;
use crate::suspects::Suspects;
use crate::{PROBLEMS, cases, shrink};

#[test]
fn every_case_is_valid_and_is_read_back() {
    for problem in PROBLEMS {
        let small: Vec<_> =
            cases::extra(problem, 3).take(200).chain(cases::small_extremes(problem)).collect();
        let shrunk =
            small.iter().step_by(23).flat_map(|case| shrink::smaller(problem, case, true).step_by(7));
        for case in small.iter().cloned().chain(shrunk) {
            let input = problem.input(&case);
            assert_eq!(problem.validate(input.as_bytes()), Ok(()), "{}\n{input}", problem.id);
            assert_eq!(problem.read(input.as_bytes()).as_ref(), Ok(&case), "{}", problem.id);
            assert_eq!(
                check(problem, &case, &problem.answers(&case), &problem.expected(&case)),
                Ok(()),
                "{input}"
            );
            if let Some(maze) = problem.maze {
                let (grid, query) = maze.input.read(input.as_bytes()).unwrap();
                assert_eq!(problem.judge_maze(&grid, &query).unwrap(), problem.expected(&case), "{input}");
            }
        }
    }
}

#[test]
fn every_family_makes_a_case_of_the_largest_size() {
    for problem in PROBLEMS {
        let made = cases::extremes(problem, problem.promises.largest()).filter(|case| problem.is_large(case));
        assert_eq!(made.count(), problem.families.len(), "{}", problem.id);
    }
}

/// The models are compared with the search over states, so it must agree with the library.
#[test]
fn the_search_over_states_gives_each_answer() {
    for problem in PROBLEMS.iter().filter(|problem| problem.maze.is_some() || problem.shortcut.is_some()) {
        let suspects = Suspects::of(problem);
        for case in cases::extra(problem, 5).take(1000) {
            let answer = match problem.answer(case.last()) {
                Answer::Route(moves) => Answer::Number(moves.len()),
                answer => answer,
            };
            let texts =
                [answer, suspects.right_answer(case.last())].map(|answer| problem.output.text(&answer, 0));
            assert_eq!(texts[0], texts[1], "{} {case:?}", problem.id);
        }
    }
}

#[test]
fn tiny_cases_are_every_maze_in_order_of_size() {
    let sizes: Vec<_> =
        cases::tiny(problem("boj-2206")).map(|case| case.cells()).take_while(|&cells| cells <= 6).collect();
    assert!(sizes.is_sorted());
    // Shapes times the ways to fill the cells between the ends.
    assert_eq!(sizes.len(), 1 + 2 + 2 * 2 + 3 * 4 + 2 * 8 + 4 * 16);
}

#[test]
fn a_drawing_counts_as_its_problem_does() {
    let drawn = |id, input: &str| {
        let drawing = Drawing::new(problem(id), problem(id).read(input.as_bytes()).unwrap().last()).unwrap();
        let glyphs = drawing.floors.iter().flatten().flatten();
        glyphs.map(|glyph| format!("{}{:?}", glyph.symbol.unwrap_or('.'), glyph.costs)).collect::<String>()
    };
    assert_eq!(drawn("boj-2206", "1 3\n010"), "S[1]#[2]G[3]");
    assert_eq!(drawn("boj-2206", "1 4\n0110"), "S[1]#[2]#[]G[]");
    assert_eq!(drawn("boj-16933", "1 4 1\n0010"), "S[1].[2, 3]#[4]G[5]");
    assert_eq!(drawn("boj-1194", "1 4\na0A1"), "a[1]S[0, 2]A[3]*[4]");
    assert_eq!(drawn("leetcode-994", "[[2,1,0]]"), "*[0].[1]#[]");
}
