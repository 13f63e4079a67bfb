use std::io::Write;
use std::path::PathBuf;
use std::slice;

use crate::escape;
use crate::failure::{Outcome, Status};
use crate::files::{FileKind, Target};
use crate::options::{BudgetOption, Goals, TaskOptions};
use crate::output::{self, page};
use crate::task::print_warnings;

const AFTER_HELP: &str = "\
The page works offline, in English and Korean. Its lessons cover mazes of up to 50x50 cells, 4-way moves
without costs, and up to 4 breaks. A judge's input is counted as that judge counts it.

Example:
  mazebreak explain maze.txt --breaks 1 -o page.html";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Explain {
    /// The .html file to write
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten)]
    budget: BudgetOption,
    #[command(flatten)]
    task: TaskOptions,
    #[command(flatten)]
    goals: Goals,
}

impl Explain {
    pub fn run(self) -> Outcome {
        let target = Target::new(&self.output, &[FileKind::Html])?;
        let mut task = self.task.read(Some(&self.goals), slice::from_ref(&target))?;
        task.query = self.budget.apply(task.query);
        if task.query.breaks() > 0 {
            print_warnings(&task.map, true);
        }
        page::save(&task, &target)?;
        output::print(|out| {
            writeln!(out, "Read as {}", task.map.summary())?;
            writeln!(out, "Wrote {}: open it in a browser.", escape::path(&target.path))
        })?;
        Ok(Status::Answered)
    }
}
