use mazebreak::{Minimize, Solver};

use crate::answer::Answer;
use crate::failure::Outcome;
use crate::options::{BudgetOption, OutputOptions, TaskOptions};
use crate::output;
use crate::progress::while_searching;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  mazebreak field level.txt --from 1,1 --from 7,20 --breaks 1 -o costs.npy"
)]
pub struct FieldCommand {
    #[command(flatten)]
    budget: BudgetOption,
    #[command(flatten)]
    task: TaskOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl FieldCommand {
    pub fn run(self) -> Outcome {
        let to = self.output.destination(output::KINDS)?;
        let mut task = self.task.read(None, &to.targets)?;
        task.query = self.budget.apply(task.query).with_minimize(Minimize::Cost);
        let grid = task.map.grid();
        let field = while_searching(grid, || Solver::new().field(grid, &task.query))?;
        output::deliver(&to, &task, &Answer::Field(field))
    }
}
