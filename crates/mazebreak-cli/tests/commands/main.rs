//! The commands, run as a user runs them.

mod analysis;
mod batch;
mod pictures;
mod process;
mod solve;
#[path = "../system/mod.rs"]
mod system;
mod worlds;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder in which commands run.
struct Folder(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Folder {
        let folder = Folder(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.0.path().join(name), text).unwrap());
        folder
    }

    fn command(&self, args: &str) -> Command {
        let mut command = system::mazebreak();
        command.args(args.split_whitespace()).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, args: &str, input: &str) -> Run {
        Run::of(self.command(args), input)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The header of a .npy file, and its items.
    fn npy<T>(&self, name: &str, item: fn([u8; 8]) -> T) -> (String, Vec<T>) {
        let bytes = self.read(name);
        assert!(bytes.starts_with(b"\x93NUMPY\x01\x00"));
        let (header, data) = bytes[10..].split_at(u16::from_le_bytes([bytes[8], bytes[9]]).into());
        let items = data.as_chunks().0.iter().copied().map(item).collect();
        (String::from_utf8_lossy(header).into_owned(), items)
    }
}

impl Run {
    fn of(mut command: Command, input: &str) -> Run {
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // A command that refuses its arguments reads nothing.
            scope.spawn(move || _ = stdin.write_all(input.as_bytes()));
            child.wait_with_output().unwrap()
        });
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { status: output.status.code().unwrap_or_else(|| panic!("killed by a signal: {err}")), out, err }
    }

    #[track_caller]
    fn json(&self, status: i32) -> Value {
        assert_eq!(self.status, status, "{self:?}");
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn prints(&self, status: i32, parts: &[&str]) {
        assert_eq!(self.status, status, "{self:?}");
        parts.iter().for_each(|part| assert!(self.out.contains(part), "no {part:?} in\n{}", self.out));
    }

    #[track_caller]
    fn is_refused(&self, parts: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{self:?}");
        parts.iter().for_each(|part| assert!(self.err.contains(part), "no {part:?} in\n{}", self.err));
    }
}

fn run(args: &str, input: &str) -> Run {
    Folder::with(&[]).run(args, input)
}

#[test]
fn judge_prints_the_answer_alone() {
    let folder = Folder::with(&[("a.in", "1 4\n0110\n"), ("bad.in", "2 2\n00\n0\n")]);
    for (args, expected) in
        [("judge boj-2206", "3\n"), ("judge BOJ-2206 -", "3\n"), ("judge boj-2206 a.in", "-1\n")]
    {
        let done = folder.run(args, "1 3\n010\n");
        assert_eq!((done.status, &*done.out, &*done.err), (0, expected, ""));
    }
    folder.run("judge boj-2206 bad.in", "").is_refused(&[
        "bad.in, line 3, column 2",
        "short",
        "give every row",
    ]);
    folder.run("judge boj-2206", "x").is_refused(&["standard input, line 1", "ROWS COLS"]);
    folder.run("judge boj-2206 absent.in", "").is_refused(&["absent.in", "no such file"]);
    folder.run("judge boj-2260", "").is_refused(&["boj-2206"]);
    folder.run("judge --list", "").prints(0, &["boj-14923", "arc005-c", "COLS ROWS"]);
}

#[test]
fn completions_and_the_manual_know_the_options_of_each_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&format!("completions {shell}"), "").prints(0, &["tradeoff", "min-saving", "from-world"]);
    }
    run("man", "").prints(0, &[".TH mazebreak 1", "MAZEBREAK SHORTCUTS", r"\-\-min\-saving", "Exit status"]);
    run("--version", "").prints(0, &[env!("CARGO_PKG_VERSION")]);
    run("", "").is_refused(&["Usage"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let yaml = "image: map.png\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.6\nfree_thresh: 0.2\n";
    let files = [
        ("m.csv", "0,0\n0,0\n"),
        ("c.csv", "1,2\n3,4\n"),
        ("q.csv", "0,0,1,1\n"),
        ("map.yaml", yaml),
        ("map.png", "P2 2 1 255 254 254\n"),
    ];
    let folder = Folder::with(&files);
    for args in [
        "field m.csv -o m.csv",
        "solve m.csv -o new.json -o ./m.csv",
        "shortcuts m.csv --costs c.csv -o c.csv",
        "batch m.csv q.csv -o q.csv",
        "batch m.csv q.csv -o m.csv",
        "solve map.yaml -o map.png",
    ] {
        folder.run(args, "").is_refused(&["also an input", "another name"]);
    }
    assert!(
        files.iter().all(|&(name, text)| folder.text(name) == text) && folder.names().len() == files.len()
    );
}

#[test]
fn an_option_of_another_command_gets_a_tip() {
    run("shortcuts -k 2", "").is_refused(&["use tradeoff"]);
    run("chokepoints -k 1", "").is_refused(&["leave out the budget"]);
    run("generate --kind maze --size 5x5 -o g.txt", "").is_refused(&["> FILE"]);
    run("solve --brakes 1", "").is_refused(&["--breaks"]);
    assert!(!run("solve -z", "").err.contains("-- -z"));
}

#[test]
fn thick_walls_earn_a_warning_once_breaks_matter() {
    let folder = Folder::with(&[]);
    fs::write(folder.0.path().join("m.png"), include_bytes!("../../../../examples/formats/drawn.png"))
        .unwrap();
    for (args, warns) in [
        ("solve m.png", false),
        ("solve m.png -k 1 --lattice", false),
        ("solve m.png -k 1", true),
        ("shortcuts m.png", true),
        ("tradeoff m.png", true),
        ("batch m.png -k 1", true),
    ] {
        assert_eq!(folder.run(args, "24 24 48 96\n").err.contains("pixels thick"), warns, "{args}");
    }
}
