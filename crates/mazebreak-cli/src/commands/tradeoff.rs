use mazebreak::internal::why_no_route;
use mazebreak::{Minimize, Solver};

use crate::answer::Answer;
use crate::failure::Outcome;
use crate::options::{Goals, MaxCost, OutputOptions, TaskOptions, number_or};
use crate::output::{self, text};
use crate::progress::while_searching;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazebreak tradeoff level.txt --breaks 5 -o curve.svg")]
pub struct Tradeoff {
    /// The largest budget to consider
    #[arg(short = 'k', long, value_name = "N|any", default_value = "10", allow_negative_numbers = true,
        value_parser = number_or("any"))]
    breaks: usize,
    #[command(flatten)]
    task: TaskOptions,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    max_cost: MaxCost,
    #[command(flatten)]
    output: OutputOptions,
}

impl Tradeoff {
    pub fn run(self) -> Outcome {
        let to = self.output.destination(output::KINDS)?;
        let mut task = self.task.read(Some(&self.goals), &to.targets)?;
        task.query = self.max_cost.apply(task.query).with_minimize(Minimize::Cost).with_breaks(self.breaks);
        let (grid, mut solver) = (task.map.grid(), Solver::new());
        let answer = Answer::Tradeoff(while_searching(grid, || solver.tradeoff(grid, &task.query))?);
        let status = output::deliver(&to, &task, &answer)?;
        if !answer.is_positive() && !to.json {
            let why = while_searching(grid, || why_no_route(&mut solver, grid, &task.query, false))?;
            output::print_styled(|out| text::what_would_do(out, &task, &why))?;
        }
        Ok(status)
    }
}
