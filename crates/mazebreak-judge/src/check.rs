//! Whether an output is a right answer.

use mazebreak::Pos;

use crate::cases::{Case, CaseRules};
use crate::problem::Prints;

/// Compares word by word, as judges do. For a wrong route, the error says what is wrong.
pub fn check(rules: CaseRules, case: &Case, expected: &str, got: &str) -> Result<(), Option<&'static str>> {
    let words = |text| str::split_ascii_whitespace(text).take(4).collect::<Vec<_>>();
    match (rules.problem.prints, &words(expected)[..], &words(got)[..]) {
        (Prints::Route, &["YES", steps, _], &["YES", claimed, moves]) if claimed == steps => {
            walk(case, moves).map_err(Some)?;
            let as_long = moves.len().to_string() == steps;
            if as_long { Ok(()) } else { Err(Some("its route is not as long as it says")) }
        }
        (_, expected, got) if expected == got => Ok(()),
        _ => Err(None),
    }
}

/// Follows moves written in `LRUD` from the start to the goal.
pub fn walk(case: &Case, moves: &str) -> Result<(), &'static str> {
    let mut at: Pos = case.start;
    for letter in moves.chars() {
        let direction = match letter {
            'L' => (0, -1),
            'R' => (0, 1),
            'U' => (-1, 0),
            'D' => (1, 0),
            _ => return Err("its route has a letter other than L, R, U and D"),
        };
        at = case.step(at, direction).ok_or("its route leaves the grid")?;
        if case.is_wall(at) {
            return Err("its route runs into a wall");
        }
    }
    if at == case.goal { Ok(()) } else { Err("its route does not end at the goal") }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::rules;

    #[test]
    fn any_shortest_route_is_right_and_no_other() {
        let mut case = Case::open(2, 3, 0);
        case.set(Pos::new(1, 0), true);
        let judge = |got| check(rules("cses-1193"), &case, "YES\n3\nRRD", got);
        assert_eq!(judge("YES\r\n3 \r\nRDR\r\n"), Ok(()));
        assert_eq!(judge("YES 3 DRR"), Err(Some("its route runs into a wall")));
        assert_eq!(judge("YES 3 RRR"), Err(Some("its route leaves the grid")));
        assert_eq!(judge("YES 3 RRL"), Err(Some("its route does not end at the goal")));
        assert_eq!(judge("YES 3 RLRRD"), Err(Some("its route is not as long as it says")));
        for wrong in ["YES 5 RLRRD", "NO", "YES 3", "YES 3 RRD RRD", ""] {
            assert_eq!(judge(wrong), Err(None));
        }
    }
}
