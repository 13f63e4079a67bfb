//! Starting and interrupting the command, in each system's way.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::env;
use std::process::Command;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

#[allow(dead_code, reason = "on Unix only one of the two suites needs it")]
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// The words that start the command. `MAZEBREAK_EMULATOR` names what runs it, if the kernel cannot.
pub fn command_line() -> Vec<String> {
    env::var("MAZEBREAK_EMULATOR").into_iter().chain([env!("CARGO_BIN_EXE_mazebreak").into()]).collect()
}

pub fn mazebreak() -> Command {
    let words = command_line();
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command
}
