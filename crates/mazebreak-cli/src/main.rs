//! The `mazebreak` command.

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mazebreak_cli::ExitWhenRefused = mazebreak_cli::ExitWhenRefused;

fn main() -> ExitCode {
    ExitCode::from(mazebreak_cli::run(std::env::args_os()))
}
