//! Where results go: standard output, and the files named by `-o`.

pub mod csv;
mod file;
pub mod json;
pub mod npy;
pub mod number;
pub mod page;
mod picture;
pub mod table;
pub mod text;

use std::io::{self, BufWriter, StdoutLock, Write};

pub use file::{Draft, Kind, Target};
use mazebreak::internal::warning_about_breaks;
use mazebreak::{Route, Shortcut};

use crate::answer::Answer;
use crate::failure::{Failure, Outcome, Status, warn};
use crate::options::{Output, Task};
use crate::progress::Progress;

/// The files that any [`Answer`] can be written to.
const KINDS: &[Kind] = &[Kind::Json, Kind::Svg, Kind::Png, Kind::Csv, Kind::Npy];

/// Where an answer is wanted, and in what form.
pub struct Report {
    json: bool,
    targets: Vec<Target>,
}

impl Report {
    pub fn new(options: &Output) -> Result<Report, Failure> {
        Ok(Report { json: options.json, targets: options.targets(KINDS)? })
    }

    /// For a command whose search `explain` can replay.
    pub fn allowing_page(options: &Output) -> Result<Report, Failure> {
        Ok(Report { json: options.json, targets: options.targets(&[KINDS, &[Kind::Html]].concat())? })
    }

    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    /// The files come first, so that a closed pipe does not lose them.
    pub fn deliver(&self, task: &Task, answer: &Answer) -> Outcome {
        if task.query.breaks() > 0 || matches!(answer, Answer::NoRoute(_) | Answer::Shortcuts { .. }) {
            warning_about_breaks(&task.map).into_iter().for_each(warn);
        }
        let frame = task.map.frame();
        for target in &self.targets {
            let _progress = Progress::start("Writing", None);
            match target.kind {
                Kind::Json => target.write(|out| json::write(out, answer, frame))?,
                Kind::Csv => target.write(|out| csv::write(out, answer, frame))?,
                Kind::Npy => target.write(|out| npy::write(out, answer))?,
                Kind::Svg | Kind::Png => picture::save(task, answer, target)?,
                Kind::Html => page::save(task, target)?,
            }
        }
        let printed = if self.json {
            print(|out| json::write(out, answer, frame))
        } else {
            print_styled(|out| text::write(out, task, answer, !self.targets.is_empty()))
        };
        match printed {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::answered_if(answer.is_positive())),
            Err(failure) => Err(failure),
        }
    }
}

pub type Stdout = BufWriter<StdoutLock<'static>>;

pub fn stdout() -> Stdout {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Gives `write` a buffered standard output, and flushes it.
pub fn print(write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = stdout();
    write(&mut out)?;
    Ok(out.flush()?)
}

/// As [`print()`], for text with ANSI styles. They are dropped off a terminal, and under `NO_COLOR`.
pub fn print_styled(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// A point of a trade-off as a row of numbers.
fn point_values(route: &Route) -> [f64; 3] {
    [route.breaks() as f64, route.steps() as f64, route.cost()]
}

/// A shortcut as a row of numbers. Its saving is NaN if there is no route to save on.
fn shortcut_values(wall: &Shortcut) -> [f64; 4] {
    [wall.at().row as f64, wall.at().col as f64, wall.cost(), wall.saving().unwrap_or(f64::NAN)]
}
