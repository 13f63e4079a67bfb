//! The problems. A new one is a new row.

use std::time::Duration;

use super::statement::{JudgeInput, Prints, Problem, Promises};

/// The defaults, which each row overrides where it differs. The limits are assumed where none is published.
const USUAL: Problem = Problem {
    input: input("boj-2206"),
    prints: Prints::Steps,
    promises: sides(1, 1000),
    time_limit: Duration::from_secs(2),
    time_allowance: true,
    memory_limit_mb: 512,
};

const fn input(id: &str) -> &'static JudgeInput {
    JudgeInput::find(id).expect("the library reads this problem's input")
}

const fn sides(least: usize, most: usize) -> Promises {
    Promises {
        sides: least..=most,
        cells: least * least..=most.saturating_mul(most),
        square: false,
        most_breaks: None,
        open_ends: true,
        distinct_ends: false,
        ringed: false,
        solvable: false,
    }
}

impl Problem {
    /// The problem with this id, in either case.
    pub fn find(id: &str) -> Option<&'static Problem> {
        PROBLEMS.iter().find(|problem| problem.id().eq_ignore_ascii_case(id))
    }
}

/// Every problem that mazebreak knows.
pub const PROBLEMS: &[Problem] = &[
    Problem {
        input: input("boj-2178"),
        prints: Prints::Cells,
        promises: Promises { solvable: true, ..sides(2, 100) },
        time_limit: Duration::from_secs(1),
        memory_limit_mb: 192,
        ..USUAL
    },
    Problem {
        input: input("boj-2206"),
        prints: Prints::Cells,
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 192,
        ..USUAL
    },
    Problem {
        input: input("boj-14923"),
        promises: Promises { open_ends: false, distinct_ends: true, ..sides(2, 1000) },
        time_limit: Duration::from_secs(1),
        memory_limit_mb: 512,
        ..USUAL
    },
    Problem {
        input: input("boj-14442"),
        prints: Prints::Cells,
        promises: Promises { most_breaks: Some(10), ..sides(1, 1000) },
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 512,
        ..USUAL
    },
    Problem {
        input: input("boj-1261"),
        prints: Prints::Walls,
        promises: sides(1, 100),
        time_limit: Duration::from_secs(1),
        time_allowance: false,
        memory_limit_mb: 128,
    },
    Problem {
        input: input("boj-2665"),
        prints: Prints::Walls,
        promises: Promises { square: true, ..sides(1, 50) },
        time_limit: Duration::from_secs(1),
        memory_limit_mb: 128,
        ..USUAL
    },
    Problem { input: input("leetcode-1293"), promises: sides(1, 40), ..USUAL },
    Problem {
        input: input("leetcode-2290"),
        prints: Prints::Walls,
        promises: Promises { cells: 2..=100_000, ..sides(1, 100_000) },
        ..USUAL
    },
    Problem {
        input: input("leetcode-1091"),
        prints: Prints::Cells,
        promises: Promises { square: true, open_ends: false, ..sides(1, 100) },
        ..USUAL
    },
    Problem {
        input: input("cses-1193"),
        prints: Prints::Route,
        promises: Promises { distinct_ends: true, ..sides(1, 1000) },
        time_limit: Duration::from_secs(1),
        memory_limit_mb: 512,
        ..USUAL
    },
    Problem {
        input: input("abc007-c"),
        promises: Promises { distinct_ends: true, ringed: true, solvable: true, ..sides(1, 50) },
        time_limit: Duration::from_secs(2),
        memory_limit_mb: 256,
        ..USUAL
    },
    Problem {
        input: input("arc005-c"),
        prints: Prints::YesNo,
        promises: Promises { distinct_ends: true, ..sides(1, 500) },
        time_limit: Duration::from_secs(2),
        ..USUAL
    },
];
