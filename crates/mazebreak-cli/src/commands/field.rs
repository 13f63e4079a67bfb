use mazebreak::{Minimize, Solver};

use crate::answer::Answer;
use crate::failure::Outcome;
use crate::options::{BudgetOption, Goals, MaxCost, OutputOptions, TaskOptions};
use crate::output;
use crate::progress::while_searching;

const AFTER_HELP: &str = "\
With --to in place of --from, it gives the cost from every cell to the nearest goal, and a picture shows the way.

Examples:
  mazebreak field level.txt --from 1,1 --from 7,20 --breaks 1 -o costs.npy
  mazebreak field level.txt --to 7,20 -o arrows.svg";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct FieldCommand {
    #[command(flatten)]
    budget: BudgetOption,
    #[command(flatten)]
    task: TaskOptions,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    max_cost: MaxCost,
    #[command(flatten)]
    output: OutputOptions,
}

impl FieldCommand {
    pub fn run(self) -> Outcome {
        let to = self.output.destination(output::KINDS)?;
        let mut task = self.task.read_one_side(&self.goals, &to.targets)?;
        task.query = self.max_cost.apply(self.budget.apply(task.query)).with_minimize(Minimize::Cost);
        let grid = task.map.grid();
        let field = if task.query.starts().is_empty() { Solver::field_to } else { Solver::field };
        let field = while_searching(grid, || field(&mut Solver::new(), grid, &task.query))?;
        output::deliver(&to, &task, &Answer::Field(field))
    }
}
