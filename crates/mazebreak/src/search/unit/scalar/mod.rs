//! Breadth-first search a cell at a time, for what tiles do badly: corridors one cell wide, routes whose
//! log would be too large, and budgets above 254.
//!
//! It spreads from both ends. A route as long as the two radii together exists once some cell has been
//! reached from each with credits that together cover the budget.

mod board;
mod cells;
mod expansion;
mod family;
mod side;

use board::{Board, stride};
use cells::{Cells, FROM_GOAL, FROM_START, FiveBits};
use family::Family;
use side::{Meeting, Side};

use super::request::{Answer, Request, Want};
use crate::pos::Step;
use crate::{Error, Grid, memory};

pub const MAX_BUDGET: usize = <u32 as Cells>::SEALED as usize - 1;

/// Above this many cells, memory matters more than speed.
pub const LARGE_GRID: usize = 1 << 25;

/// Whether the grid's cells can be numbered in 32 bits.
pub fn fits(grid: &Grid) -> bool {
    (grid.rows() + 2).checked_mul(stride(grid)).is_some_and(|cells| u32::try_from(cells).is_ok())
}

pub fn search(grid: &Grid, request: Request) -> Result<Answer, Error> {
    match request.budget {
        0..=2 if grid.rows() * grid.cols() > LARGE_GRID => search_with::<FiveBits>(grid, request),
        0..=6 => search_with::<u8>(grid, request),
        7..=126 => search_with::<u16>(grid, request),
        _ => search_with::<u32>(grid, request),
    }
}

#[cfg(test)]
pub fn search_packed(grid: &Grid, request: Request) -> Result<Answer, Error> {
    search_with::<FiveBits>(grid, request)
}

fn search_with<C: Cells>(grid: &Grid, request: Request) -> Result<Answer, Error> {
    let mut board = Board::<C>::new(grid)?;
    let (start, goal, credit) =
        (board.cell(request.start), board.cell(request.goal), request.budget as u32 + 1);
    // The start is never paid for, so it counts as open.
    C::set(&mut board.cells, start, 0, [credit, 0]);
    C::offer(&mut board.cells, goal, FROM_GOAL, credit);
    let family = || Family::new(request.want != Want::Length);
    let mut forward = Side::<FROM_START>::new(start, credit, family());
    let mut backward = Side::<FROM_GOAL>::new(goal, credit, family());
    // Each side began with the whole credit, so what the sum has beyond that is left at the goal.
    let (mut known, enough) = (credit, credit + request.enough(grid) as u32);
    let mut meetings = Vec::new();
    while forward.len > 0 && backward.len > 0 {
        let meeting = if forward.len <= backward.len {
            forward.advance(&mut board, &backward, known)?
        } else {
            backward.advance(&mut board, &forward, known)?
        };
        if let Some(Meeting { sum, halves }) = meeting {
            known = sum;
            meetings.push(halves);
            if request.want != Want::Curve || known == enough {
                break;
            }
        }
    }
    // The routes can have the memory that the board had.
    drop(board);
    let mut answer = Answer::of_length(meetings.first().map(|[out, back]| out.steps + back.steps));
    for [out, back] in meetings.into_iter().filter(|_| request.want != Want::Length) {
        let mut steps = memory::filled(out.steps + back.steps, Step::East)?;
        forward.read(out, &mut steps[..out.steps]);
        backward.read(back, &mut steps[out.steps..]);
        Step::reverse_all(&mut steps[out.steps..]);
        answer.routes.push(steps);
    }
    Ok(answer)
}
