use std::io::Write;

use clap_complete::Shell;

use super::Command;
use crate::failure::{Outcome, Status};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(mazebreak completions bash)")]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Command for Completions {
    const NAME: &str = "completions";
    const ABOUT: &str = "Print a script that lets a shell complete commands and options";

    fn run(self) -> Outcome {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::describe(), "mazebreak", &mut script);
        output::print(|out| out.write_all(&script))?;
        Ok(Status::Answered)
    }
}
