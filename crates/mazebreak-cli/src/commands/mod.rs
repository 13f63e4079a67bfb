//! The commands. Each is a file here and a line in [`COMMANDS`].

mod batch;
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

use clap::ArgMatches;

use crate::failure::{Outcome, Status};

/// In the order that the help lists them.
const COMMANDS: &[Listing] = &[
    listing::<solve::Solve>(),
    listing::<tradeoff::Tradeoff>(),
    listing::<shortcuts::ShortcutsCommand>(),
    listing::<field::FieldCommand>(),
    listing::<explain::Explain>(),
    listing::<batch::BatchCommand>(),
    listing::<judge::Judge>(),
    listing::<test::Test>(),
    listing::<generate::Generate>(),
    listing::<completions::Completions>(),
    listing::<man::Man>(),
];

const AFTER_HELP: &str = "\
Positions are ROW,COL from 0, with row 0 at the top. `mazebreak COMMAND --help` lists a command's options.

Exit status: 0 answered; 1 no route, a mismatch or a failed test; 2 bad input or usage.";

/// A command is its parsed arguments.
trait Command: clap::Args {
    const NAME: &str;
    /// One line, for the list of commands.
    const ABOUT: &str;

    fn run(self) -> Outcome;
}

struct Listing {
    name: &'static str,
    describe: fn() -> clap::Command,
    run: fn(&mut ArgMatches) -> Outcome,
}

const fn listing<C: Command>() -> Listing {
    Listing {
        name: C::NAME,
        // Deferred, so that a run builds the options of one command alone. The second `about` replaces
        // the doc comments of the argument structs, which clap would show.
        describe: || {
            clap::Command::new(C::NAME)
                .about(C::ABOUT)
                .defer(|command| C::augment_args(command).about(C::ABOUT).long_about(None))
        },
        run: |matches| C::from_arg_matches_mut(matches)?.run(),
    }
}

/// The whole command line, as clap sees it.
fn describe() -> clap::Command {
    clap::Command::new("mazebreak")
        .bin_name("mazebreak")
        .version(env!("CARGO_PKG_VERSION"))
        .about("The exact shortest route through a grid when up to K walls may be broken")
        .after_help(AFTER_HELP)
        .max_term_width(110)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(COMMANDS.iter().map(|listing| (listing.describe)()))
}

pub fn run(args: Vec<OsString>) -> Outcome {
    let command = args.get(1).cloned().unwrap_or_default();
    let mut matches = match describe().try_get_matches_from(args) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Err(tips::improve(error, &command).into()),
        Err(help) => return Ok(help.print().map(|()| Status::Answered)?),
    };
    let (name, mut matches) = matches.remove_subcommand().expect("clap requires a command");
    let listing =
        COMMANDS.iter().find(|listing| listing.name == name).expect("clap knows only these commands");
    (listing.run)(&mut matches)
}

#[test]
fn every_command_is_well_formed() {
    describe().debug_assert();
}
