//! Makes a problem of a format that the library reads.

use mazebreak::Moves;
use mazebreak::internal::judge::{Budget, Ends, Header, JudgeInput, RowStyle};

use super::walls;
use crate::layout::Field::{self, Cols, Goal, Side, Start};
use crate::layout::{End, Layout, Rows};
use crate::maze::{Asks, Maze};
use crate::problem::Problem;
use crate::search::moves::{KING, STRAIGHT};

pub const fn named(id: &str, asks: Asks) -> Problem {
    problem(JudgeInput::find(id).expect("the library reads this problem's input"), asks)
}

pub const fn problem(input: &'static JudgeInput, asks: Asks) -> Problem {
    Problem {
        id: input.id,
        maze: Some(Maze { input, asks }),
        layout: layout(input),
        moves: if matches!(input.moves, Moves::Four) { &STRAIGHT } else { &KING },
        solve: match asks {
            Asks::Cells => walls::cells,
            Asks::Steps | Asks::Route => walls::steps,
            Asks::Walls => walls::fewest_walls,
        },
        random: walls::random,
        families: walls::FAMILIES,
        mistakes: match input.budget {
            Budget::Fixed(0) => walls::no_break_mistakes,
            Budget::Fixed(_) => walls::break_mistakes,
            Budget::Given => |models| {
                walls::break_mistakes(models);
                walls::early_stops(models);
            },
            Budget::Unlimited => walls::fewest_walls_mistakes,
        },
        ..Problem::USUAL
    }
}

const fn layout(input: &JudgeInput) -> Layout {
    let states_budget = matches!(input.budget, Budget::Given);
    Layout {
        header: match (input.header, input.ends) {
            (Header::RowsCols, Ends::Given) => &[&[Field::Rows, Cols], &[Start], &[Goal]],
            (Header::RowsCols, _) if states_budget => &[&[Field::Rows, Cols, Field::Budget]],
            (Header::RowsCols, _) => &[&[Field::Rows, Cols]],
            (Header::ColsRows, _) => &[&[Cols, Field::Rows]],
            (Header::Side, _) => &[&[Side]],
            (Header::Absent, _) => &[],
        },
        rows: match input.rows {
            RowStyle::Packed => Rows::Packed,
            RowStyle::Spaced => Rows::Spaced,
            RowStyle::Json => Rows::JsonArrays,
        },
        footer: if states_budget && matches!(input.header, Header::Absent) {
            &[&[Field::Budget]]
        } else {
            &[]
        },
        ends: match input.ends {
            Ends::Corners => [End::Corner; 2],
            Ends::Given => [End::Stated(1); 2],
            Ends::Marked(start, goal) => [End::Marked(start), End::Marked(goal)],
        },
        floor: input.open,
        wall: Some(input.wall),
        ..Layout::DIGITS
    }
}
