use mazebreak::Solver;

use crate::answer::Answer;
use crate::failure::Outcome;
use crate::options::{Goals, OutputOptions, TaskOptions, number_or};
use crate::output;
use crate::progress::while_searching;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazebreak chokepoints level.txt --top all -o chokepoints.svg")]
pub struct ChokepointsCommand {
    /// How many cells to list
    #[arg(long, value_name = "N|all", default_value = "10", allow_negative_numbers = true,
        value_parser = number_or("all"))]
    top: usize,
    #[command(flatten)]
    task: TaskOptions,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    output: OutputOptions,
}

impl ChokepointsCommand {
    pub fn run(self) -> Outcome {
        let to = self.output.destination(output::KINDS)?;
        let mut task = self.task.read(Some(&self.goals), &to.targets)?;
        task.query = task.query.with_breaks(0);
        let grid = task.map.grid();
        let all = while_searching(grid, || Solver::new().chokepoints(grid, &task.query))?;
        let listed = all.cells().len().min(self.top);
        output::deliver(&to, &task, &Answer::Chokepoints { all, listed })
    }
}
