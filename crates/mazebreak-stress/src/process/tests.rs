//! The programs here are in Python, which every system can have.

use std::net::TcpListener;
use std::sync::mpsc;

use super::*;

const AMPLE: Limits = Limits { time: Duration::from_secs(60), memory: 1 << 30 };
const BRIEF: Limits = Limits { time: Duration::from_millis(500), ..AMPLE };
/// What every script may use. `start` runs another script in a child process.
const PRELUDE: &str = "\
import os, subprocess, sys, time
start = lambda script, **options: subprocess.Popen([sys.executable, '-c', script], **options)";

fn python(script: &str) -> Command {
    let mut command = Command::new(if cfg!(windows) { "python" } else { "python3" });
    command.args(["-c", &format!("{PRELUDE}\n{script}")]);
    command
}

fn run_script(script: &str, input: &[u8], limits: Limits) -> Execution {
    run(python(script), input, limits, &|| false).unwrap().unwrap()
}

fn succeeded(run: &Execution) -> bool {
    run.ending == Ending::Success
}

/// Runs `script` once a child of its process has connected to a socket, which closes when that child has gone.
fn assert_leaves_nothing(script: &str, cancel: bool) -> Option<Execution> {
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
    let command = python(&format!("start({child:?}, stdout=subprocess.PIPE).stdout.readline()\n{script}"));
    let run = run(command, b"", AMPLE, &|| cancel && told.try_recv().is_ok()).unwrap();
    for _ in 0..if cancel { 1 } else { 2 } {
        told.recv_timeout(Duration::from_secs(60)).expect("the child has been ended");
    }
    run
}

#[test]
fn streams_and_status_are_reported() {
    let run = run_script(r"print(input()); os.write(2, b'a\xff'); sys.exit(3)", b"1 2\n", AMPLE);
    let status = if cfg!(windows) { "exit code: 3" } else { "exit status: 3" }.into();
    assert_eq!(run.ending, Ending::Crash { status, by_signal: false, killed: false });
    assert_eq!((&*run.stdout, &*run.stderr, run.read_input), ("1 2\n", "a\u{fffd}", true));
}

#[test]
fn a_program_need_not_read_its_input() {
    let run = run_script("print(1)", &vec![b'0'; 4 << 20], AMPLE);
    assert!(succeeded(&run) && !run.read_input);
}

#[test]
fn computing_and_sleeping_both_use_up_time() {
    let stop = cfg!(unix).then_some("import signal; os.kill(os.getpid(), signal.SIGSTOP)");
    for script in
        ["while True: pass", "time.sleep(600)", "start('while True: pass').wait()"].into_iter().chain(stop)
    {
        assert_eq!(run_script(script, b"", BRIEF).ending, Ending::OverTime, "{script}");
    }
}

#[test]
fn only_a_flood_of_standard_output_is_held_against_a_program() {
    assert_eq!(run_script("while True: print('y' * 9999)", b"", AMPLE).ending, Ending::OverOutput);
    let run = run_script("for _ in range(2000): print('y' * 9999, file=sys.stderr)", b"", AMPLE);
    assert!(succeeded(&run) && run.stderr.len() < 40_000);
}

#[test]
fn memory_is_capped_for_children_too() {
    let hog = r#"start("held = b'x' * (256 << 20)\nwhile True: pass").wait()"#;
    assert_eq!(run_script(hog, b"", Limits { memory: 128 << 20, ..AMPLE }).ending, Ending::OverMemory);
}

#[test]
fn memory_that_is_never_touched_is_not_charged() {
    let script = "import mmap; held = mmap.mmap(-1, 512 << 20); time.sleep(0.5)";
    assert!(succeeded(&run_script(script, b"", Limits { memory: 128 << 20, ..AMPLE })));
}

#[test]
fn the_testers_own_memory_is_not_charged() {
    let held = std::hint::black_box(vec![1u8; 192 << 20]);
    assert!(succeeded(&run_script("print(1)", b"", Limits { memory: 128 << 20, ..AMPLE })));
    drop(held);
}

#[test]
fn no_child_outlives_an_exit_a_limit_or_a_cancellation() {
    assert!(succeeded(&assert_leaves_nothing("print(1)", false).unwrap()));
    assert_eq!(
        assert_leaves_nothing("while True: print('y' * 9999)", false).unwrap().ending,
        Ending::OverOutput
    );
    assert!(assert_leaves_nothing("time.sleep(600)", true).is_none());
}

#[cfg(windows)]
#[test]
fn an_exception_is_told_from_a_negative_exit_code() {
    for (code, status, by_signal) in [
        (-1, "exit code: -1", false),
        (0xC000_0374_u32.cast_signed(), "exit code: 0xC0000374 (heap corruption)", true),
        (0xC000_008C_u32.cast_signed(), "exit code: 0xC000008C", true),
    ] {
        let crash = Ending::Crash { status: status.into(), by_signal, killed: false };
        assert_eq!(run_script(&format!("os._exit({code})"), b"", AMPLE).ending, crash);
    }
}
