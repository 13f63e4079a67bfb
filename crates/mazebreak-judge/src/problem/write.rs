//! A problem's input and its answer, as text.

use std::cmp::Ordering;
use std::io::{self, Write};

use mazebreak::{Cell, Error, Grid, Pos, Query, Route, Solver};

use super::statement::{Budget, Ends, Header, Prints, Problem, RowStyle};

impl Problem {
    /// Writes an input. `query` must come from `self.input.query`. Solid cells become walls.
    pub fn write_input(&self, grid: &Grid, query: &Query, out: &mut dyn Write) -> io::Result<()> {
        let (rows, cols, breaks) = (grid.rows(), grid.cols(), query.breaks());
        let (start, goal) = (query.starts()[0], query.goals()[0]);
        match self.input.header {
            Header::RowsCols if self.input.budget == Budget::Given => {
                writeln!(out, "{rows} {cols} {breaks}")?
            }
            Header::RowsCols => writeln!(out, "{rows} {cols}")?,
            Header::ColsRows => writeln!(out, "{cols} {rows}")?,
            Header::Side => writeln!(out, "{rows}")?,
            Header::Absent => {}
        }
        if self.input.ends == Ends::Given {
            writeln!(out, "{} {}\n{} {}", start.row + 1, start.col + 1, goal.row + 1, goal.col + 1)?;
        }
        let symbol = |at: Pos| match self.input.ends {
            Ends::Marked(mark, _) if at == start => mark,
            Ends::Marked(_, mark) if at == goal => mark,
            _ if grid.get(at) == Some(Cell::Open) => self.input.open,
            _ => self.input.wall,
        };
        let mut line = Vec::new();
        line.try_reserve(2 * cols + 4)?;
        for row in 0..rows {
            let (before, between, after) = match self.input.rows {
                RowStyle::Packed => ("", None, "\n"),
                RowStyle::Spaced => ("", Some(b' '), "\n"),
                RowStyle::Json => (
                    if row == 0 { "[[" } else { "[" },
                    Some(b','),
                    if row + 1 == rows { "]]\n" } else { "]," },
                ),
            };
            line.clear();
            line.extend(before.bytes());
            for col in 0..cols {
                line.extend(between.filter(|_| col > 0));
                line.push(symbol(Pos::new(row, col)));
            }
            line.extend(after.bytes());
            out.write_all(&line)?;
        }
        if self.input.rows == RowStyle::Json && self.input.budget == Budget::Given {
            writeln!(out, "{breaks}")?;
        }
        Ok(())
    }

    /// The expected output, without the final newline. `query` must come from `self.input.query`.
    pub fn answer(&self, solver: &mut Solver, grid: &Grid, query: &Query) -> Result<String, Error> {
        let barred = self.input.solid_walls && grid.get(query.starts()[0]) != Some(Cell::Open);
        let answer = match self.prints {
            _ if barred => None,
            Prints::Cells => solver.cost(grid, query)?.map(|steps| (steps as u64 + 1).to_string()),
            Prints::Steps => solver.cost(grid, query)?.map(|steps| (steps as u64).to_string()),
            Prints::Walls => solver.solve(grid, query)?.map(|route| route.breaks().to_string()),
            Prints::Route => solver.solve(grid, query)?.as_ref().map(directions).transpose()?,
            Prints::YesNo => solver.cost(grid, query)?.map(|_| "YES".to_owned()),
        };
        Ok(answer.unwrap_or_else(|| self.no_route().to_owned()))
    }

    /// The answer when there is no route.
    pub fn no_route(&self) -> &'static str {
        if matches!(self.prints, Prints::Route | Prints::YesNo) { "NO" } else { "-1" }
    }
}

fn directions(route: &Route) -> Result<String, Error> {
    let mut text = format!("YES\n{}\n", route.steps());
    text.try_reserve_exact(route.steps())?;
    text.extend(route.cells().zip(route.cells().skip(1)).map(|(from, to)| match to.row.cmp(&from.row) {
        Ordering::Less => 'U',
        Ordering::Greater => 'D',
        Ordering::Equal if to.col < from.col => 'L',
        Ordering::Equal => 'R',
    }));
    Ok(text)
}
