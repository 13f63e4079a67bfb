//! Records textbook searches on a maze, and writes a page that replays them.
//!
//! ```
//! use mazebreak::{Grid, Pos, Query};
//! use mazebreak_explain::{Count, Language, Options};
//!
//! let grid: Grid = "00 10 11 00".parse()?;
//! let query = Query::new(Pos::new(0, 0), Pos::new(3, 1)).with_breaks(1);
//! let options = Options { title: "trap.txt", language: Some(Language::Korean), count: Count::Cells };
//! let html = mazebreak_explain::page(&grid, &query, options)?;
//! assert!(html.starts_with("<!DOCTYPE html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The searches are the ones that a learner would write, not the solver's, which expand 256 cells at a time
//! and have no queue to show. The page, whose source is in `page/`, only replays their traces.
//!
//! The crate uses no file, process, thread or clock, so it builds for the web, and the page can be a frame of another.

mod html;
mod json;
mod lesson;
mod maze;
mod options;
#[cfg(test)]
mod tests;
mod textbook;
mod trace;

use mazebreak::{Grid, Moves, Query};
pub use options::{Count, Language, Options};

/// The longest side at which the numbers in the cells are still legible.
pub const MOST_SIDE: usize = 50;

/// The most breaks whose layers fit side by side.
pub const MOST_BREAKS: usize = 4;

/// What the lessons do not cover.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    /// A side is over [`MOST_SIDE`].
    #[error("the maze is {0}x{1}, and a page replays at most {MOST_SIDE}x{MOST_SIDE} cells")]
    TooLarge(usize, usize),
    /// The query has eight moves.
    #[error("the lessons cover moves up, down, left and right, not diagonals")]
    Diagonals,
    /// The grid has hardness, or the query a break depth or a maximum cost.
    #[error("the lessons cover walls that take one break each, and routes of any length")]
    Limits,
    /// The grid has cell costs, or the query a break cost.
    #[error("the lessons cover breadth-first search, which needs every move to cost the same")]
    Costs,
    /// An end is off the grid.
    #[error("the end {0} is off the grid")]
    OffGrid(mazebreak::Pos),
}

/// The budget of the lesson on breaks: the query's, but at least 1 and at most [`MOST_BREAKS`].
pub fn lesson_breaks(query: &Query) -> usize {
    query.breaks().clamp(1, MOST_BREAKS)
}

/// A self-contained HTML file with three lessons on the shortest route.
pub fn page(grid: &Grid, query: &Query, options: Options<'_>) -> Result<String, Refusal> {
    if grid.rows().max(grid.cols()) > MOST_SIDE {
        return Err(Refusal::TooLarge(grid.rows(), grid.cols()));
    }
    if query.moves() != Moves::Four {
        return Err(Refusal::Diagonals);
    }
    if grid.has_costs() || query.break_cost() != 0.0 {
        return Err(Refusal::Costs);
    }
    if grid.has_hardness() || query.break_depth() != 1 || query.max_cost().is_finite() {
        return Err(Refusal::Limits);
    }
    if let Some(&end) = query.starts().iter().chain(query.goals()).find(|&&end| grid.get(end).is_none()) {
        return Err(Refusal::OffGrid(end));
    }
    Ok(html::assemble(&json::course(grid, query, lesson_breaks(query), options)))
}
