//! The judge inputs that can be read as maps.

use super::{Budget, Ends, Header, JudgeInput, RowStyle};
use crate::model::Moves;

/// The commonest choices, from which each row differs.
const USUAL: JudgeInput = JudgeInput {
    id: "",
    header: Header::RowsCols,
    rows: RowStyle::Packed,
    open: b'0',
    wall: b'1',
    solid_walls: false,
    ends: Ends::Corners,
    budget: Budget::Fixed(0),
    moves: Moves::Four,
};

pub(super) const INPUTS: &[JudgeInput] = &[
    JudgeInput { id: "boj-2178", open: b'1', wall: b'0', ..USUAL },
    JudgeInput { id: "boj-2206", budget: Budget::Fixed(1), ..USUAL },
    JudgeInput {
        id: "boj-14923",
        rows: RowStyle::Spaced,
        ends: Ends::Given,
        budget: Budget::Fixed(1),
        ..USUAL
    },
    JudgeInput { id: "boj-14442", budget: Budget::Given, ..USUAL },
    JudgeInput { id: "boj-1261", header: Header::ColsRows, budget: Budget::Unlimited, ..USUAL },
    JudgeInput {
        id: "boj-2665",
        header: Header::Side,
        open: b'1',
        wall: b'0',
        budget: Budget::Unlimited,
        ..USUAL
    },
    JudgeInput {
        id: "leetcode-1293",
        header: Header::Absent,
        rows: RowStyle::Json,
        budget: Budget::Given,
        ..USUAL
    },
    JudgeInput {
        id: "leetcode-2290",
        header: Header::Absent,
        rows: RowStyle::Json,
        budget: Budget::Unlimited,
        ..USUAL
    },
    JudgeInput {
        id: "leetcode-1091",
        header: Header::Absent,
        rows: RowStyle::Json,
        solid_walls: true,
        moves: Moves::Eight,
        ..USUAL
    },
    JudgeInput { id: "cses-1193", open: b'.', wall: b'#', ends: Ends::Marked(b'A', b'B'), ..USUAL },
    JudgeInput { id: "abc007-c", open: b'.', wall: b'#', ends: Ends::Given, ..USUAL },
    JudgeInput {
        id: "arc005-c",
        open: b'.',
        wall: b'#',
        ends: Ends::Marked(b's', b'g'),
        budget: Budget::Fixed(2),
        ..USUAL
    },
];
