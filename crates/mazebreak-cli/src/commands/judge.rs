use std::io::{self, Write};
use std::path::PathBuf;

use mazebreak::{Moves, Solver};
use mazebreak_judge::{Budget, Ends, PROBLEMS, Prints, Problem};

use crate::failure::{Outcome, Status};
use crate::files::Source;
use crate::options::problem;
use crate::output;
use crate::output::table::{self, Align};
use crate::progress::while_searching;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazebreak judge boj-2206 input.txt\n  mazebreak judge --list")]
pub struct Judge {
    /// The problem's id
    #[arg(required_unless_present = "list", ignore_case = true, value_parser = problem())]
    problem: Option<&'static Problem>,
    /// The input; standard input if absent or `-`
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Describe the problems
    #[arg(long)]
    list: bool,
}

impl Judge {
    pub fn run(self) -> Outcome {
        let Some(problem) = self.problem.filter(|_| !self.list) else {
            return output::print_styled(list).map(|()| Status::Answered);
        };
        let source = Source::new(self.file.as_deref());
        let read = match source {
            Source::File(path) => problem.input.read_path(path),
            Source::Stdin => problem.input.read(Source::stdin()),
        };
        let (grid, query) = read.map_err(|error| source.blame(error))?;
        let answer = while_searching(&grid, || problem.answer(&mut Solver::new(), &grid, &query))?;
        output::print(|out| writeln!(out, "{answer}"))?;
        Ok(Status::Answered)
    }
}

fn list(out: &mut dyn Write) -> io::Result<()> {
    let columns = ["problem", "input", "wall", "ends", "breaks", "prints"].map(|title| (title, Align::Left));
    table::write(out, &columns, PROBLEMS.iter().map(describe))?;
    writeln!(out, "\nSteps are moves; cells are steps + 1. Given ends are ROW COL, counted from 1.")
}

fn describe(problem: &Problem) -> Vec<String> {
    let ends = match problem.input.ends {
        Ends::Corners => "corners".to_owned(),
        Ends::Given => "given".to_owned(),
        Ends::Marked(start, goal) => format!("{} to {}", char::from(start), char::from(goal)),
    };
    let breaks = match problem.input.budget {
        Budget::Fixed(breaks) => breaks.to_string(),
        Budget::Given => "K".to_owned(),
        Budget::Unlimited => "any".to_owned(),
    };
    let prints = match problem.prints {
        Prints::Cells if problem.input.moves == Moves::Eight => "cells, with 8 moves",
        Prints::Cells => "cells",
        Prints::Steps => "steps",
        Prints::Walls => "fewest walls",
        Prints::Route => "YES, steps, route",
        Prints::YesNo => "YES or NO",
    };
    vec![
        problem.id().into(),
        problem.input.layout(),
        char::from(problem.input.wall).into(),
        ends,
        breaks,
        prints.into(),
    ]
}
