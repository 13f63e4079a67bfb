use mazebreak::{Minimize, Query, Solver};

use crate::answer::Answer;
use crate::failure::Outcome;
use crate::files::FileKind;
use crate::options::{BudgetOption, Goals, MaxCost, OutputOptions, TaskOptions, one_of};
use crate::output;
use crate::progress::while_searching;

const EXAMPLES: &str = "\
Examples:
  mazebreak solve maze.txt --breaks 1
  mazebreak solve maze.png --lattice -k 2 -o route.svg
  mazebreak solve grid.csv --from 0,0 --to -1,-1 --minimize breaks --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    budget: BudgetOption,
    /// What comes first. With `breaks`, the budget is `any` unless given [default: cost]
    #[arg(long, value_name = "cost|breaks", hide_possible_values = true,
        value_parser = one_of(&[("cost", Minimize::Cost), ("breaks", Minimize::Breaks)]))]
    minimize: Option<Minimize>,
    /// With no route, give the best one to a cell as near to a goal as can be reached
    #[arg(long)]
    partial: bool,
    #[command(flatten)]
    task: TaskOptions,
    #[command(flatten)]
    goals: Goals,
    #[command(flatten)]
    max_cost: MaxCost,
    #[command(flatten)]
    output: OutputOptions,
}

impl Solve {
    pub fn run(self) -> Outcome {
        let to = self.output.destination(&[output::KINDS, &[FileKind::Html]].concat())?;
        let mut task = self.task.read(Some(&self.goals), &to.targets)?;
        task.query = self.budget.apply(match self.minimize {
            Some(Minimize::Breaks) => {
                task.query.with_minimize(Minimize::Breaks).with_breaks(Query::UNLIMITED)
            }
            Some(minimize) => task.query.with_minimize(minimize),
            None => task.query,
        });
        task.query = self.max_cost.apply(task.query);
        let grid = task.map.grid();
        let answer =
            while_searching(grid, || Answer::solve(&mut Solver::new(), grid, &task.query, self.partial))?;
        output::deliver(&to, &task, &answer)
    }
}
