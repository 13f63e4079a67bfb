use std::io::{self, Write};
use std::path::PathBuf;

use mazebreak_judge::{Locale, Maze, Message, PROBLEMS, Problem};

use crate::failure::{Failure, Outcome, Status, warn};
use crate::files::Source;
use crate::options::ProblemName;
use crate::output;
use crate::output::table::{self, Align};
use crate::progress::while_searching;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  mazebreak judge boj-2206 input.txt\n  mazebreak judge --list")]
pub struct Judge {
    /// The problem's id, or its number
    #[arg(required_unless_present = "list", ignore_case = true, value_parser = ProblemName)]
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
        let source = Source::new(self.file.as_deref());
        match self.problem.filter(|_| !self.list) {
            None => output::print_styled(list)?,
            Some(problem) => match problem.maze {
                Some(maze) => answer_maze(problem, maze, source)?,
                None => answer(problem, source)?,
            },
        }
        Ok(Status::Answered)
    }
}

fn answer_maze(problem: &Problem, maze: Maze, source: Source<'_>) -> Result<(), Failure> {
    let read = match source {
        Source::File(path) => maze.input.read_path(path),
        Source::Stdin => maze.input.read(Source::stdin()),
    };
    let (grid, query) = read.map_err(|error| source.blame(error))?;
    let answer = while_searching(&grid, || problem.judge_maze(&grid, &query))?;
    output::print(|out| writeln!(out, "{answer}"))
}

fn answer(problem: &Problem, source: Source<'_>) -> Result<(), Failure> {
    let worded = |flaw: Message| format!("{source}: {}", flaw.text(Locale::English));
    let (answer, flaw) = problem.judge(source.open()?).map_err(|flaw| Failure::new(worded(flaw)))?;
    if let Some(flaw) = flaw {
        warn(worded(flaw));
    }
    output::print(|out| out.write_all(&answer))
}

fn list(out: &mut dyn Write) -> io::Result<()> {
    let columns = ["problem", "question", "input"].map(|title| (title, Align::Left));
    let row =
        |problem: &Problem| vec![problem.id.into(), problem.about().text(Locale::English), problem.layout()];
    table::write(out, &columns, PROBLEMS.iter().map(row))?;
    writeln!(out, "\nSteps are moves; cells are steps + 1. A `;` ends a line. START and GOAL are ROW COL.")
}
