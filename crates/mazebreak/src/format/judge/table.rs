//! The problems. A new one is a new row.

use std::time::Duration;

use super::{Budget, Ends, Header, Prints, Problem, Promises, Rows};
use crate::Moves;

/// The commonest choices, from which each row differs.
const USUAL: Problem = Problem {
    id: "",
    header: Header::RowsCols,
    rows: Rows::Packed,
    open: b'0',
    wall: b'1',
    solid_walls: false,
    ends: Ends::Corners,
    budget: Budget::Fixed(0),
    moves: Moves::Four,
    prints: Prints::Steps,
    promises: sides(1, 1000),
    time_limit: None,
    time_allowance: true,
    memory_limit_mb: None,
};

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

const fn seconds(seconds: u64) -> Option<Duration> {
    Some(Duration::from_secs(seconds))
}

/// Every problem that mazebreak knows.
pub const PROBLEMS: &[Problem] = &[
    Problem {
        id: "boj-2178",
        open: b'1',
        wall: b'0',
        prints: Prints::Cells,
        promises: Promises { solvable: true, ..sides(2, 100) },
        time_limit: seconds(1),
        memory_limit_mb: Some(192),
        ..USUAL
    },
    Problem {
        id: "boj-2206",
        budget: Budget::Fixed(1),
        prints: Prints::Cells,
        time_limit: seconds(2),
        memory_limit_mb: Some(192),
        ..USUAL
    },
    Problem {
        id: "boj-14923",
        rows: Rows::Spaced,
        ends: Ends::Given,
        budget: Budget::Fixed(1),
        promises: Promises { open_ends: false, distinct_ends: true, ..sides(2, 1000) },
        time_limit: seconds(1),
        memory_limit_mb: Some(512),
        ..USUAL
    },
    Problem {
        id: "boj-14442",
        budget: Budget::Given,
        prints: Prints::Cells,
        promises: Promises { most_breaks: Some(10), ..sides(1, 1000) },
        time_limit: seconds(2),
        memory_limit_mb: Some(512),
        ..USUAL
    },
    Problem {
        id: "boj-1261",
        header: Header::ColsRows,
        budget: Budget::Unlimited,
        prints: Prints::Walls,
        promises: sides(1, 100),
        time_limit: seconds(1),
        time_allowance: false,
        memory_limit_mb: Some(128),
        ..USUAL
    },
    Problem {
        id: "boj-2665",
        header: Header::Side,
        open: b'1',
        wall: b'0',
        budget: Budget::Unlimited,
        prints: Prints::Walls,
        promises: Promises { square: true, ..sides(1, 50) },
        time_limit: seconds(1),
        memory_limit_mb: Some(128),
        ..USUAL
    },
    Problem {
        id: "leetcode-1293",
        header: Header::Absent,
        rows: Rows::Json,
        budget: Budget::Given,
        promises: sides(1, 40),
        ..USUAL
    },
    Problem {
        id: "leetcode-2290",
        header: Header::Absent,
        rows: Rows::Json,
        budget: Budget::Unlimited,
        prints: Prints::Walls,
        promises: Promises { cells: 2..=100_000, ..sides(1, 100_000) },
        ..USUAL
    },
    Problem {
        id: "leetcode-1091",
        header: Header::Absent,
        rows: Rows::Json,
        solid_walls: true,
        moves: Moves::Eight,
        prints: Prints::Cells,
        promises: Promises { square: true, open_ends: false, ..sides(1, 100) },
        ..USUAL
    },
    Problem {
        id: "cses-1193",
        open: b'.',
        wall: b'#',
        ends: Ends::Marked(b'A', b'B'),
        prints: Prints::Route,
        promises: Promises { distinct_ends: true, ..sides(1, 1000) },
        time_limit: seconds(1),
        memory_limit_mb: Some(512),
        ..USUAL
    },
    Problem {
        id: "abc007-c",
        open: b'.',
        wall: b'#',
        ends: Ends::Given,
        promises: Promises { distinct_ends: true, ringed: true, solvable: true, ..sides(1, 50) },
        time_limit: seconds(2),
        memory_limit_mb: Some(256),
        ..USUAL
    },
    Problem {
        id: "arc005-c",
        open: b'.',
        wall: b'#',
        ends: Ends::Marked(b's', b'g'),
        budget: Budget::Fixed(2),
        prints: Prints::YesNo,
        promises: Promises { distinct_ends: true, ..sides(1, 500) },
        time_limit: seconds(2),
        ..USUAL
    },
];
