//! Programs that do not behave.

use std::io::Read;
use std::net::TcpListener;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::{Desk, NO_SEARCH, right_after, stdout, system};

/// Tests the body of a C program's `main`.
fn test_c(body: &str, options: &[&str]) -> Value {
    let desk = Desk::with("a.c", format!("#include <stdio.h>\n#include <unistd.h>\nint main() {{ {body} }}"));
    desk.test(&[&["boj-2206", "a.c", NO_SEARCH], options].concat())
}

fn verdict_and_kind(report: &Value) -> (&str, Option<&str>) {
    (report["verdict"].as_str().unwrap(), report["diagnosis"]["kind"].as_str())
}

#[test]
fn one_that_never_ends() {
    for body in ["for (;;);", "sleep(600);"] {
        assert_eq!(verdict_and_kind(&test_c(body, &["--time-limit=1"])), ("TLE", Some("endless-loop")));
    }
}

#[test]
fn one_that_floods_its_output() {
    let body = "static char block[1 << 16]; for (;;) fwrite(block, 1, sizeof block, stdout);";
    assert_eq!(verdict_and_kind(&test_c(body, &["--time-limit=60"])), ("OLE", None));
}

#[test]
fn one_that_never_reads_its_input() {
    assert_eq!(verdict_and_kind(&test_c(r#"puts("3");"#, &[])), ("WA", None));
}

#[test]
fn one_that_takes_all_memory() {
    let desk = Desk::with("a.py", "held = b'x' * (600 << 20)\nwhile True: pass");
    assert_eq!(desk.test(&["boj-2206", "a.py", NO_SEARCH])["verdict"], "MLE");
}

#[test]
fn one_that_follows_a_bad_pointer() {
    let report = test_c("volatile int *volatile nowhere = (int *)8; *nowhere = 1;", &[]);
    let cause = if cfg!(windows) { "0xC0000005 (access violation)" } else { "SIGSEGV" };
    assert!(report["verdict"] == "RE" && report["reason"].to_string().contains(cause), "{report}");
    assert!(report["diagnosis"]["text"].to_string().contains("outside an array"), "{report}");
}

#[test]
fn one_that_prints_control_characters() {
    let desk =
        Desk::with("a.py", r"import os; os.write(1, b'\033[2J\007'); os.write(2, b'\033]0;x\r'); exit(1)");
    for format in ["--seed=1", "--json"] {
        let output = desk.run(&["test", "boj-2206", NO_SEARCH, format, "a.py"]);
        let text = stdout(&output);
        assert!(
            text.contains("[2J") && !text.contains(|letter: char| letter.is_control() && letter != '\n'),
            "{text:?}"
        );
    }
}

/// Python that starts a child, and waits until that has connected to a socket. The function returns first when it
/// has, and then when the child has gone.
fn watched_child() -> (String, impl Fn()) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (port, (tell, told)) = (listener.local_addr().unwrap().port(), mpsc::channel());
    thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        tell.send(()).unwrap();
        _ = socket.read(&mut [0]);
        tell.send(())
    });
    let child = format!(
        "import socket, time; held = socket.create_connection(('127.0.0.1', {port})); print(flush=True); time.sleep(600)"
    );
    let start = format!(
        "subprocess.Popen([sys.executable, '-c', {child:?}], stdout=subprocess.PIPE).stdout.readline()"
    );
    (start, move || told.recv_timeout(Duration::from_secs(120)).unwrap())
}

#[test]
fn a_right_one_that_leaves_a_child_behind() {
    let (start_child, next_event) = watched_child();
    let desk = Desk::with("a.py", right_after("boj-2178", &format!("if is_first_run: {start_child}")));
    assert_eq!(
        desk.test(&["boj-2178", "a.py", NO_SEARCH, "--time-limit=60", "--threads=1"])["verdict"],
        "AC"
    );
    next_event();
    next_event();
}

/// Lets `end` end the tester while a program and its child are running, and sees the child go.
fn end_tester(end: impl FnOnce(&mut std::process::Child)) -> Desk {
    let (start_child, next_event) = watched_child();
    let desk = Desk::with("a.py", format!("import subprocess, sys, time\n{start_child}\ntime.sleep(600)"));
    let mut command = desk.command(&["test", "boj-2206", "a.py", "--time-limit=600", "--threads=1"]);
    let mut tester = system::spawn_interruptible(command.stderr(Stdio::null()));
    next_event();
    end(&mut tester);
    tester.wait().unwrap();
    next_event();
    desk
}

#[test]
fn ctrl_c_ends_the_programs_and_removes_their_folder() {
    let desk = end_tester(system::assert_ends_by_ctrl_c);
    assert_eq!(fs::read_dir(desk.0.path()).unwrap().count(), 1);
}

/// Unix has no way to promise this.
#[cfg(windows)]
#[test]
fn killing_the_tester_ends_the_programs() {
    end_tester(|tester| tester.kill().unwrap());
}
