use mazebreak::{Minimize, Solver};

use super::Command;
use crate::answer::Answer;
use crate::failure::Outcome;
use crate::options::{Budget, Output, Search};
use crate::output::Report;
use crate::progress::while_searching;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  mazebreak field level.txt --from 1,1 --from 7,20 --breaks 1 -o costs.npy"
)]
pub struct Field {
    #[command(flatten)]
    budget: Budget,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    output: Output,
}

impl Command for Field {
    const NAME: &str = "field";
    const ABOUT: &str = "Give the least cost from the start to every cell";

    fn run(self) -> Outcome {
        let report = Report::new(&self.output)?;
        let mut task = self.search.task(None, report.targets())?;
        task.query = self.budget.apply(task.query).with_minimize(Minimize::Cost);
        let grid = task.map.grid();
        let field = while_searching(grid, || Solver::new().field(grid, &task.query))?;
        report.deliver(&task, &Answer::Field(field))
    }
}
