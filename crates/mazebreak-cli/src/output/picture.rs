//! Answers as pictures.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use mazebreak::internal::{region, why_no_route};
use mazebreak::{Cancel, Error, Grid, NoRoute, Solver};
use mazebreak_render::{Figure, Terminal};

use crate::answer::Answer;
use crate::failure::Failure;
use crate::files::{FileKind, Target};
use crate::task::Task;

/// The lines that a drawing leaves for the text above it, its legend and the prompt.
const OTHER_LINES: usize = 9;

/// Draws the answer for a terminal, under its text.
pub fn draw(task: &Task, answer: &Answer, out: &mut dyn Write) -> io::Result<()> {
    if matches!(answer, Answer::Tradeoff(points) if points.is_empty()) {
        return Ok(());
    }
    let grid = task.map.grid();
    // The answer has been checked and searched once already, so only memory can fail.
    let text = with_figure(task, answer, |figure| figure.text(room(grid)));
    write!(out, "\n{}", text.map_err(|_| io::ErrorKind::OutOfMemory)?)
}

/// Writes an .svg or .png file.
pub fn save(task: &Task, answer: &Answer, target: &Target) -> Result<(), Failure> {
    let encode =
        |figure: Figure<'_>| if target.kind == FileKind::Png { figure.png() } else { figure.svg().into() };
    let file = with_figure(task, answer, encode)?;
    target.write(|out| out.write_all(&file))
}

/// Runs any further search that the answer's figure needs, and lends the figure to `draw`.
fn with_figure<T>(task: &Task, answer: &Answer, draw: impl Fn(Figure<'_>) -> T) -> Result<T, Error> {
    // An answer that came in time is given whole.
    let (grid, query) = (task.map.grid(), &task.query.clone().with_cancel(Cancel::new()));
    let base = || Solver::new().solve(grid, &query.clone().with_breaks(0));
    let no_route = |why: &NoRoute| {
        let reached = region(grid, query)?;
        Ok(draw(Figure::no_route(grid, query, why, &reached)))
    };
    match answer {
        Answer::Route(route) => Ok(draw(Figure::route(grid, route).with_ends(query))),
        Answer::NoRoute { why, .. } => no_route(why),
        Answer::Tradeoff(points) if points.is_empty() => {
            no_route(&why_no_route(&mut Solver::new(), grid, query, false)?)
        }
        Answer::Tradeoff(points) => Ok(draw(Figure::tradeoff(grid, query, points))),
        Answer::Shortcuts { all, listed } => {
            Ok(draw(Figure::shortcuts(grid, query, all, *listed, base()?.as_ref())))
        }
        Answer::Chokepoints { all, listed } => {
            Ok(draw(Figure::chokepoints(grid, query, &all.cells()[..*listed], base()?.as_ref())))
        }
        Answer::Field(field) if query.starts().is_empty() => {
            let has_arrows = Figure::shows_arrows(grid) && query.break_depth() == 1;
            let flow = has_arrows.then(|| Solver::new().flow(grid, query)).transpose()?;
            Ok(draw(Figure::field_to(grid, query, field, flow.as_ref())))
        }
        Answer::Field(field) => Ok(draw(Figure::field(grid, query, field))),
    }
}

fn room(grid: &Grid) -> Terminal {
    let colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let Some((width, height)) = terminal_size::terminal_size_of(io::stdout()) else {
        return Terminal { colour, ..Terminal::PLAIN };
    };
    let columns = usize::from(width.0);
    // A small maze is better scrolled than squeezed.
    let is_small = grid.rows() <= Terminal::PLAIN.rows && grid.cols() <= columns;
    let rows = if is_small { grid.rows() } else { usize::from(height.0).saturating_sub(OTHER_LINES).max(8) };
    Terminal { columns, rows, colour }
}
