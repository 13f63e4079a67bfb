//! The problems. A new one is a file here, a line in the list, and a few words in the catalogue.

mod boj_1194;
mod boj_14940;
mod boj_1600;
mod boj_16933;
mod boj_16946;
mod boj_17836;
mod boj_3055;
mod boj_4179;
mod boj_4485;
mod boj_5427;
mod boj_6087;
mod boj_6593;
mod boj_7562;
mod boj_7569;
mod boj_7576;
mod common;
mod cses_1194;
mod leetcode_542;
mod leetcode_864;
mod leetcode_994;
mod mazes;
mod programmers_1844;

use crate::problem::Problem;

/// Every problem that mazebreak knows, by topic.
pub static PROBLEMS: &[Problem] = &[
    mazes::BOJ_2178,
    programmers_1844::PROBLEM,
    mazes::ABC007_C,
    mazes::CSES_1193,
    mazes::LEETCODE_1091,
    boj_6593::PROBLEM,
    boj_7562::PROBLEM,
    mazes::BOJ_2206,
    mazes::BOJ_14923,
    mazes::ARC005_C,
    mazes::BOJ_14442,
    mazes::LEETCODE_1293,
    boj_16933::PROBLEM,
    boj_16946::PROBLEM,
    mazes::BOJ_1261,
    mazes::BOJ_2665,
    mazes::LEETCODE_2290,
    boj_4485::PROBLEM,
    boj_6087::PROBLEM,
    boj_14940::PROBLEM,
    boj_7576::PROBLEM,
    boj_7569::PROBLEM,
    leetcode_994::PROBLEM,
    leetcode_542::PROBLEM,
    boj_4179::PROBLEM,
    boj_5427::PROBLEM,
    boj_3055::PROBLEM,
    cses_1194::PROBLEM,
    boj_17836::PROBLEM,
    boj_1600::PROBLEM,
    boj_1194::PROBLEM,
    leetcode_864::PROBLEM,
];

impl Problem {
    /// The problem with this id, in either case.
    pub fn find(id: &str) -> Option<&'static Problem> {
        PROBLEMS.iter().find(|problem| problem.id.eq_ignore_ascii_case(id))
    }
}
