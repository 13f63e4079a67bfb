//! Whether an output is a right answer.

use crate::answer::Answer;
use crate::case::Case;
use crate::problem::Problem;

/// For a wrong route, the error says what is wrong.
pub fn check(
    problem: &Problem,
    case: &Case,
    answers: &[Answer],
    got: &str,
) -> Result<(), Option<&'static str>> {
    let (Some(check_route), [Answer::Route(right)]) = (problem.output.route_checker, answers) else {
        return problem.is_same(&problem.printed(case, answers), got).then_some(()).ok_or(None);
    };
    let (length, moves) = match got.split_ascii_whitespace().take(4).collect::<Vec<_>>()[..] {
        ["YES", length @ "0"] => (length, ""),
        ["YES", length, moves] => (length, moves),
        _ => return Err(None),
    };
    check_route(case.last(), moves, right.len()).map_err(Some)?;
    (moves.len().to_string() == length).then_some(()).ok_or(Some("path-wrong-length"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn checker(id: &str, input: &str) -> impl Fn(&str) -> Result<(), Option<&'static str>> {
        let problem = Problem::find(id).unwrap();
        let case = problem.read(input.as_bytes()).unwrap();
        move |got| check(problem, &case, &problem.answers(&case), got)
    }

    #[test]
    fn any_shortest_route_is_right_and_no_other() {
        let judge = checker("cses-1193", "2 3\nA..\n#.B\n");
        assert_eq!(judge("YES\r\n3 \r\nRDR\r\n"), Ok(()));
        assert_eq!(judge("YES 3 DRR"), Err(Some("path-into-wall")));
        assert_eq!(judge("YES 3 RRR"), Err(Some("path-off-grid")));
        assert_eq!(judge("YES 3 RRL"), Err(Some("path-misses-goal")));
        assert_eq!(judge("YES 5 RLRRD"), Err(Some("path-not-shortest")));
        assert_eq!(judge("YES 4 RRD"), Err(Some("path-wrong-length")));
        for wrong in ["NO", "YES 3", "YES 3 RRD RRD", ""] {
            assert_eq!(judge(wrong), Err(None));
        }
    }

    #[test]
    fn any_safe_route_to_the_border_is_right() {
        let judge = checker("cses-1194", "4 5\n#.###\n#A..M\n#.###\n#.###\n");
        assert_eq!((judge("YES 1 U"), judge("YES 2 DD")), (Ok(()), Ok(())));
        assert_eq!(judge("YES 3 RLU"), Ok(()));
        assert_eq!(judge("YES 3 DUD"), Err(Some("path-misses-border")));
        assert_eq!(judge("YES 5 RRLLU"), Err(Some("path-caught")));
        assert_eq!(judge("YES 0"), Err(Some("path-misses-border")));
        assert_eq!(checker("cses-1194", "1 2\nA.\n")("YES\n0\n"), Ok(()));
        assert_eq!(checker("cses-1194", "1 2\nA.\n")("YES 3 RLR"), Err(Some("path-too-long")));
    }

    #[test]
    fn spaces_mean_nothing_in_a_json_table_alone() {
        assert_eq!(checker("leetcode-542", "[[0,1]]")("[[0, 1]]\n"), Ok(()));
        assert_eq!(checker("leetcode-994", "[[1]]")("- 1"), Err(None));
        assert_eq!(checker("boj-16946", "1 2\n01\n")("0 2"), Err(None));
    }
}
