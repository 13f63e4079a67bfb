//! The way out of a building with several floors.

use super::common::walls;
use crate::answer::Output;
use crate::board::WALL;
use crate::draft::Pattern;
use crate::layout::{End, Field, Layout, Tests};
use crate::problem::Problem;
use crate::promises::Promises;
use crate::search::moves::WITH_FLOORS;

pub const PROBLEM: Problem = Problem {
    id: "boj-6593",
    seconds: 1,
    megabytes: 128,
    layout: Layout {
        tests: Tests::UntilZeros,
        header: &[&[Field::Floors, Field::Rows, Field::Cols]],
        has_floor_gaps: true,
        ends: [End::Marked(b'S'), End::Marked(b'E')],
        ..Layout::PICTURE
    },
    promises: Promises { floors: 1..=30, has_distinct_ends: true, ..Promises::sides(1, 30) },
    output: Output { number: "Escaped in {} minute(s).", no_route: "Trapped!", ..Output::NUMBER },
    moves: &WITH_FLOORS,
    solve: walls::steps,
    random: |draft| draft.any_walls().any_ends(),
    families: &[
        |draft| draft,
        |draft| draft.sealed(1),
        |draft| draft.pattern(Pattern::Random, 0.55).start_in_middle(),
        // The longest route: every other floor is solid, but for one hole.
        |draft| {
            let [floors, rows, cols] = draft.board.shape;
            let hole = move |floor| if floor % 4 == 1 { [floor, rows - 1, cols - 1] } else { [floor, 0, 0] };
            draft.paint(WALL, |at @ [floor, ..]| floor % 2 == 1 && floor + 1 < floors && at != hole(floor))
        },
    ],
    ..Problem::USUAL
};
