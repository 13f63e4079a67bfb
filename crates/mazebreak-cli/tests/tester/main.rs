//! `mazebreak test`, `cases` and `generate`, run as a user runs them. The programs need Python, C, C++, Java,
//! Rust and Node.js.

mod generate;
mod korean;
mod messages;
mod sources;
#[path = "../system/mod.rs"]
mod system;
mod teachers;
mod unruly;

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// The fixed cases alone.
const NO_SEARCH: &str = "--search-time=0";

/// An empty folder to run commands in, which is their folder for temporary files too.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    fn with(name: &str, text: impl AsRef<[u8]>) -> Desk {
        let desk = Desk::new();
        desk.write(name, text);
        desk
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = system::mazebreak();
        command
            .args(args)
            .current_dir(self.0.path())
            .env("TMPDIR", self.0.path())
            .env("TMP", self.0.path())
            .env("LANGUAGE", "en")
            .env_remove("CLICOLOR_FORCE");
        command
    }

    fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// The JSON of `mazebreak test`, whose exit status must agree with it.
    fn test(&self, args: &[&str]) -> Value {
        let output = self.run(&[&["test", "--json"], args].concat());
        let report: Value = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "AC")), "{output:?}");
        report
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// A Python program that runs `first`, and then lets the command answer. `first` may use `text`, and
/// `is_first_run`, which holds until a run has got past it.
fn right_after(problem: &str, first: &str) -> String {
    let command = serde_json::json!(system::command_line());
    format!(
        "import os, subprocess, sys, time
text, is_first_run = sys.stdin.read(), not os.path.exists('ran')
{first}
open('ran', 'w').close()
subprocess.run({command} + ['judge', '{problem}'], input=text.encode())"
    )
}

fn stdout(output: &Output) -> &str {
    str::from_utf8(&output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(output: Output, words: &str) {
    let is_said = String::from_utf8_lossy(&output.stderr).contains(words);
    assert!(output.status.code() == Some(2) && output.stdout.is_empty() && is_said, "{output:?}");
}
