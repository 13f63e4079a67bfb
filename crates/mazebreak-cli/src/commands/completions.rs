use std::io::Write;

use clap_complete::Shell;

use crate::failure::{Outcome, Status};
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(mazebreak completions bash)")]
pub struct Completions {
    /// The shell that will read the script
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command) -> Outcome {
        // The generator panics if it cannot write, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "mazebreak", &mut script);
        output::print(|out| out.write_all(&script))?;
        Ok(Status::Answered)
    }
}
