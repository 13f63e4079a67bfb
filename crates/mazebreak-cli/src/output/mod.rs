//! Where results go: standard output, and the files named by `-o`.

pub mod csv;
pub mod json;
pub mod npy;
pub mod number;
pub mod page;
mod picture;
pub mod table;
pub mod text;

use std::io::{self, BufWriter, StdoutLock, Write};

use crate::answer::Answer;
use crate::failure::{Failure, Outcome, Status};
use crate::files::{Destination, FileKind};
use crate::progress::Progress;
use crate::task::{Task, print_warnings};

/// The files that any [`Answer`] can be written to.
pub const KINDS: &[FileKind] = &[FileKind::Json, FileKind::Svg, FileKind::Png, FileKind::Csv, FileKind::Npy];

/// The files come first, so that a closed pipe does not lose them.
pub fn deliver(to: &Destination, task: &Task, answer: &Answer) -> Outcome {
    let is_about_breaks =
        task.query.breaks() > 0 || matches!(answer, Answer::NoRoute { .. } | Answer::Shortcuts { .. });
    // Whoever gives a depth knows that walls are thick.
    if is_about_breaks && task.query.break_depth() == 1 {
        print_warnings(&task.map, true);
    }
    let frame = task.map.frame();
    for target in &to.targets {
        let _progress = Progress::start("Writing", None);
        match target.kind {
            FileKind::Json => target.write(|out| json::write(out, answer, frame))?,
            FileKind::Csv => target.write(|out| csv::write(out, answer, frame))?,
            FileKind::Npy => target.write(|out| npy::write(out, answer))?,
            FileKind::Svg | FileKind::Png => picture::save(task, answer, target)?,
            FileKind::Html => page::save(task, target)?,
        }
    }
    let printed = if to.json {
        print(|out| json::write(out, answer, frame))
    } else {
        print_styled(|out| text::write(out, task, answer, !to.targets.is_empty()))
    };
    match printed {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(Status::answered_if(answer.is_positive())),
        Err(failure) => Err(failure),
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
