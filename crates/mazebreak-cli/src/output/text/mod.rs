//! Answers as text for people.

mod field;
mod route;
mod tables;

use std::io::{self, Write};

use anstyle::Style;
use mazebreak::{Pos, Query};
pub use route::what_would_do;

use super::number::{Short, count};
use super::picture;
use crate::answer::Answer;
use crate::task::Task;

const HEADLINE: Style = Style::new().bold();

/// `is_saved` says that the whole answer is in a file, so that a large one need not be printed.
pub fn write(out: &mut dyn Write, task: &Task, answer: &Answer, is_saved: bool) -> io::Result<()> {
    writeln!(out, "Read as {}", task.map.summary())?;
    match answer {
        Answer::Route(route) => route::found(out, task, route)?,
        Answer::NoRoute { why, .. } => route::not_found(out, task, why)?,
        Answer::Tradeoff(points) => tables::tradeoff(out, task, points)?,
        Answer::Shortcuts { all, listed } => tables::shortcuts(out, task, all, *listed)?,
        Answer::Chokepoints { all, listed } => tables::chokepoints(out, task, all, *listed)?,
        Answer::Field(field) => {
            if field::write(out, task, field, is_saved)? == field::Shown::Table {
                return Ok(());
            }
        }
    }
    picture::draw(task, answer, out)
}

fn headline(out: &mut dyn Write, text: &str) -> io::Result<()> {
    writeln!(out, "{HEADLINE}{text}{HEADLINE:#}")
}

/// Whether a cost is just a number of steps, and so needs no mention of its own.
fn counts_steps(task: &Task) -> bool {
    let query = &task.query;
    let has_unit_moves = query.moves() == mazebreak::Moves::Four || query.diagonal_cost() == 1.0;
    has_unit_moves && query.break_cost() == 0.0 && !task.map.grid().has_costs()
}

/// Completes "No route ...".
fn within_budget(query: &Query) -> String {
    let breaks = match query.breaks() {
        0 => "without a break".to_owned(),
        Query::UNLIMITED => "with any number of breaks".to_owned(),
        breaks => format!("with up to {}", count(breaks, "break")),
    };
    if query.max_cost().is_finite() {
        format!("{breaks}, for {} or less", Short(query.max_cost()))
    } else {
        breaks
    }
}

/// The first `most` of some cells.
fn list(cells: &[Pos], most: usize) -> String {
    let shown = cells.iter().take(most).map(Pos::to_string).collect::<Vec<_>>().join(" ");
    if cells.len() > most { format!("{shown} and {} more", cells.len() - most) } else { shown }
}
