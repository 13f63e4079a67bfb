//! A field as a table of numbers, with its rows and columns numbered.

use std::io::{self, Write};

use anstyle::Style;
use mazebreak::{Cell, Field, Grid, Pos};

use super::{headline, within_budget};
use crate::output::number::Short;
use crate::task::Task;

const LABEL: Style = Style::new().dimmed();
/// A table is readable up to this many characters wide, where no terminal says otherwise.
const USUAL_WIDTH: usize = 120;
const MOST_ROWS: usize = 200;

#[derive(PartialEq, Eq)]
pub enum Shown {
    Table,
    SummaryOnly,
}

/// A table too large to read is left out, unless it is all that a file or a pipe would get.
pub fn write(out: &mut dyn Write, task: &Task, field: &Field, is_saved: bool) -> io::Result<Shown> {
    let reached = || field.costs().iter().copied().filter(|cost| cost.is_finite());
    let highest = reached().fold(0.0, f64::max);
    let (count, cells, budget) = (reached().count(), field.costs().len(), within_budget(&task.query));
    let is_to_goals = task.query.starts().is_empty();
    let what = if is_to_goals { "A goal can be reached from" } else { "Reached" };
    headline(
        out,
        &format!("{what} {count} of {cells} cells {budget}; the highest cost is {}.", Short(highest)),
    )?;

    let style = Numbers::fitting(highest, reached().all(|cost| cost.fract() == 0.0));
    let width = style.format(highest, 0).len().max((field.cols() - 1).to_string().len());
    let margin = (field.rows() - 1).to_string().len();
    let terminal = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| usize::from(width.0));
    let fits = margin + 1 + field.cols() * (width + 1) <= terminal.unwrap_or(USUAL_WIDTH)
        && field.rows() <= MOST_ROWS;
    if !fits && (is_saved || io::IsTerminal::is_terminal(&io::stdout())) {
        if !is_saved {
            writeln!(out, "The table is too large to show: save it with -o field.csv or -o field.npy.")?;
        }
        return Ok(Shown::SummaryOnly);
    }

    write!(out, "{LABEL}{:margin$} ", "")?;
    (0..field.cols()).try_for_each(|col| write!(out, " {col:>width$}"))?;
    writeln!(out, "{LABEL:#}")?;
    for row in 0..field.rows() {
        write!(out, "{LABEL}{row:>margin$}:{LABEL:#}")?;
        for at in (0..field.cols()).map(|col| Pos::new(row, col)) {
            match field.get(at) {
                Some(cost) => write!(out, " {}", style.format(cost, width))?,
                None => write!(out, " {:>width$}", unreached(task.map.grid(), at))?,
            }
        }
        writeln!(out)?;
    }
    if count < cells {
        writeln!(out, "{}: # wall, X solid, . open", if is_to_goals { "No route" } else { "Not reached" })?;
    }
    Ok(Shown::Table)
}

fn unreached(grid: &Grid, at: Pos) -> char {
    match grid.get(at) {
        Some(Cell::Open) => '.',
        Some(Cell::Wall) => '#',
        _ => 'X',
    }
}

/// One way of writing all the costs, so that they line up.
#[derive(Clone, Copy)]
enum Numbers {
    Whole,
    Decimals(usize),
    Scientific,
}

impl Numbers {
    fn fitting(highest: f64, are_whole: bool) -> Numbers {
        match highest {
            ..1e12 if are_whole => Numbers::Whole,
            0.1..10.0 => Numbers::Decimals(2),
            10.0..1e12 => Numbers::Decimals(1),
            _ => Numbers::Scientific,
        }
    }

    fn format(self, cost: f64, width: usize) -> String {
        match self {
            Numbers::Whole => format!("{:>width$}", cost as u64),
            Numbers::Decimals(decimals) => format!("{cost:>width$.decimals$}"),
            Numbers::Scientific => format!("{cost:>width$.2e}"),
        }
    }
}
