use mazebreak::{Shortcut, Solver};

use crate::answer::Answer;
use crate::failure::Outcome;
use crate::options::{Goals, OutputOptions, TaskOptions, cost, number_or};
use crate::output;
use crate::progress::while_searching;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  mazebreak shortcuts level.txt --top all --min-saving 20")]
pub struct ShortcutsCommand {
    /// How many walls to list
    #[arg(long, value_name = "N|all", default_value = "10", allow_negative_numbers = true,
        value_parser = number_or("all"))]
    top: usize,
    /// List only walls that save at least this much
    #[arg(long, value_name = "S", default_value = "0", allow_negative_numbers = true, value_parser = cost)]
    min_saving: f64,
    #[command(flatten)]
    task: TaskOptions,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    output: OutputOptions,
}

impl ShortcutsCommand {
    pub fn run(self) -> Outcome {
        let to = self.output.destination(output::KINDS)?;
        let task = self.task.read(Some(&self.goals), &to.targets)?;
        let grid = task.map.grid();
        let all = while_searching(grid, || Solver::new().shortcuts(grid, &task.query))?;
        // A saving is a difference of costs, and so has their rounding error. Opening a route beats any.
        let least = self.min_saving - all.base().unwrap_or(0.0) * 1e-12;
        let saves_enough = |wall: &&Shortcut| wall.saving().is_none_or(|saving| saving >= least);
        let listed = all.walls().iter().take(self.top).take_while(saves_enough).count();
        output::deliver(&to, &task, &Answer::Shortcuts { all, listed })
    }
}
