//! The minutes until every orange is rotten.

use super::common::spread;
use crate::layout::{End, Layout};
use crate::problem::Problem;
use crate::promises::Promises;

pub const PROBLEM: Problem = Problem {
    id: "leetcode-994",
    function: Some("orangesRotting"),
    layout: Layout {
        ends: [End::Absent; 2],
        floor: b'1',
        wall: Some(b'0'),
        special: Some((b'2', "legend-rotten")),
        ..Layout::ARRAYS
    },
    promises: Promises::sides(1, 10),
    solve: spread::days,
    random: spread::random,
    families: spread::FAMILIES,
    mistakes: spread::days_mistakes,
    ..Problem::USUAL
};
