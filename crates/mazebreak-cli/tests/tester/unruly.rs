//! Programs that do not behave.

use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use crate::{Desk, NO_SEARCH, stdout};

fn verdict_and_kind(script: &str) -> (String, Option<String>) {
    let report = Desk::new().test(&["boj-2206", "--time-limit=1", NO_SEARCH, "--", "sh", "-c", script]);
    (report["verdict"].as_str().unwrap().into(), report["diagnosis"]["kind"].as_str().map(String::from))
}

#[test]
fn one_that_never_ends() {
    for script in ["while :; do :; done", "sleep 600"] {
        assert_eq!(verdict_and_kind(script), ("TLE".into(), Some("endless-loop".into())));
    }
}

#[test]
fn one_that_floods_its_output() {
    assert_eq!(verdict_and_kind("yes"), ("OLE".into(), None));
}

#[test]
fn one_that_never_reads_its_input() {
    assert_eq!(verdict_and_kind("echo 3"), ("WA".into(), None));
}

#[test]
fn one_that_takes_all_memory() {
    let desk = Desk::with("a.py", "held = b'x' * (600 << 20)\nwhile True: pass");
    assert_eq!(desk.test(&["boj-2206", "a.py", NO_SEARCH])["verdict"], "MLE");
}

#[test]
fn one_that_prints_control_characters() {
    let desk = Desk::with("a.sh", r"printf '\033[2J\007'; printf '\033]0;x\r' >&2; exit 1");
    for format in ["--seed=1", "--json"] {
        let output = desk.run(&["test", "boj-2206", NO_SEARCH, format, "--", "sh", "a.sh"]);
        let text = stdout(&output);
        assert!(
            text.contains("[2J") && !text.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{text:?}"
        );
    }
}

/// Says when a process opens the desk's named pipe, and again when the last one that holds it is gone.
fn watch_pipe(desk: &Desk) -> impl Fn() + use<> {
    let (path, (tell, told)) = (desk.0.path().join("pipe"), mpsc::channel());
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    thread::spawn(move || {
        let pipe = fs::File::open(path).unwrap();
        tell.send(()).unwrap();
        std::io::read_to_string(pipe).unwrap();
        tell.send(()).unwrap();
    });
    move || told.recv_timeout(Duration::from_secs(120)).unwrap()
}

#[test]
fn a_right_one_that_leaves_a_child_behind() {
    let desk = Desk::new();
    let next_event = watch_pipe(&desk);
    let held = fs::File::create(desk.0.path().join("pipe")).unwrap();
    let (script, judge) =
        (r#"exec 3>pipe; sleep 600 & exec "$0" judge boj-2178"#, env!("CARGO_BIN_EXE_mazebreak"));
    assert_eq!(desk.test(&["boj-2178", NO_SEARCH, "--", "sh", "-c", script, judge])["verdict"], "AC");
    drop(held);
    next_event();
    next_event();
}

#[test]
fn ctrl_c_ends_the_programs_and_removes_their_folder() {
    let program =
        "import os, time\npipe = open(os.environ['TMPDIR'] + '/pipe', 'w')\nos.fork()\ntime.sleep(600)";
    let desk = Desk::with("a.py", program);
    let next_event = watch_pipe(&desk);
    let mut command = desk.command(&["test", "boj-2206", "a.py", "--time-limit=600"]);
    let mut tester = command.stderr(Stdio::null()).spawn().unwrap();
    next_event();
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", tester.id())]).status().unwrap().success()
    );
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&tester.wait().unwrap()), Some(2));
    next_event();
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 2);
}
