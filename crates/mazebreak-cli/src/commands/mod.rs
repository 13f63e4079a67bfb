//! The commands. Each is a file here and a variant of [`Command`].

mod batch;
mod cases;
mod chokepoints;
mod completions;
mod explain;
mod field;
mod generate;
mod judge;
mod man;
mod shortcuts;
mod solve;
mod test;
mod tips;
mod tradeoff;

use std::ffi::OsString;

use clap::{CommandFactory, Parser};

use crate::escape;
use crate::failure::{Outcome, Status};

const AFTER_HELP: &str = "\
Positions are ROW,COL from 0, with row 0 at the top. `mazebreak COMMAND --help` lists a command's options.

Exit status: 0 answered; 1 no route, a mismatch or a failed test; 2 bad input or usage; 3 timed out.";

/// The exact shortest route through a grid when up to K walls may be broken
// Deferred, so that a run builds the options of one command alone.
#[derive(Parser)]
#[command(name = "mazebreak", bin_name = "mazebreak", version, after_help = AFTER_HELP, max_term_width = 110, defer = true)]
enum Command {
    /// Find the best route, and the walls that it breaks
    Solve(solve::Solve),
    /// Show what each further break buys
    Tradeoff(tradeoff::Tradeoff),
    /// Rank the walls that would shorten the route if one were broken
    Shortcuts(shortcuts::ShortcutsCommand),
    /// Rank the open cells that would lengthen the route if one were blocked
    Chokepoints(chokepoints::ChokepointsCommand),
    /// Give the least cost from the start to every cell, or from every cell to the goal
    Field(field::FieldCommand),
    /// Write a page that replays the search step by step
    Explain(explain::Explain),
    /// Answer many queries on one map
    Batch(batch::BatchCommand),
    /// Read an online judge's input and print the answer that it expects
    Judge(judge::Judge),
    /// Find a small input that your program for a judge problem gets wrong
    Test(test::Test),
    /// Write a judge problem's test cases as files, or check that inputs obey it
    Cases(cases::Cases),
    /// Print a maze, as text or as the input of a judge problem
    Generate(generate::Generate),
    /// Print a script that lets a shell complete commands and options
    Completions(completions::Completions),
    /// Print the manual page, in roff
    Man(man::Man),
}

pub fn run(args: Vec<OsString>) -> Outcome {
    let name = args.get(1).cloned().unwrap_or_default();
    match Command::try_parse_from(args) {
        Ok(Command::Solve(command)) => command.run(),
        Ok(Command::Tradeoff(command)) => command.run(),
        Ok(Command::Shortcuts(command)) => command.run(),
        Ok(Command::Chokepoints(command)) => command.run(),
        Ok(Command::Field(command)) => command.run(),
        Ok(Command::Explain(command)) => command.run(),
        Ok(Command::Batch(command)) => command.run(),
        Ok(Command::Judge(command)) => command.run(),
        Ok(Command::Test(command)) => command.run(),
        Ok(Command::Cases(command)) => command.run(),
        Ok(Command::Generate(command)) => command.run(),
        Ok(Command::Completions(command)) => command.run(Command::command()),
        Ok(Command::Man(command)) => command.run(Command::command()),
        Err(error) if error.use_stderr() => Err(tips::improve(escape::in_usage_error(error), &name).into()),
        Err(help) => Ok(help.print().map(|()| Status::Answered)?),
    }
}

#[test]
fn every_command_is_well_formed() {
    Command::command().debug_assert();
}
