#![cfg(unix)]

use super::*;

const AMPLE: Limits = Limits { time: Duration::from_secs(60), memory: 1 << 30 };
const BRIEF: Limits = Limits { time: Duration::from_millis(300), ..AMPLE };

fn shell(script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    command
}

fn run_script(script: &str, input: &[u8], limits: Limits) -> Execution {
    run(shell(script), input, limits, &|| false).unwrap().unwrap()
}

fn succeeded(run: &Execution) -> bool {
    run.ending == Ending::Success
}

/// A named pipe reaches end of file only when every process that holds it open has exited.
fn assert_leaves_nothing(script: &str, limits: Limits, cancel: bool) -> Option<Execution> {
    let folder = tempfile::tempdir().unwrap();
    let (pipe, ready) = (folder.path().join("pipe"), folder.path().join("ready"));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let (gone, watched) = std::sync::mpsc::channel();
    thread::spawn(move || gone.send(fs::read(pipe).unwrap()));
    let mut command = shell(&format!("exec 3>pipe; sleep 600 & : >ready; {script}"));
    command.current_dir(folder.path());
    let run = run(command, b"", limits, &|| cancel && ready.exists()).unwrap();
    watched.recv_timeout(Duration::from_secs(60)).expect("the child has been ended");
    run
}

#[test]
fn streams_and_status_are_reported() {
    let run = run_script("cat; printf 'a\\377' >&2; exit 3", b"1 2\n", AMPLE);
    assert_eq!(
        run.ending,
        Ending::Crash { status: "exit status: 3".into(), by_signal: false, killed: false }
    );
    assert_eq!((&*run.stdout, &*run.stderr, run.read_input), ("1 2\n", "a\u{fffd}", true));
}

#[test]
fn a_program_need_not_read_its_input() {
    let run = run_script("echo 1", &vec![b'0'; 4 << 20], AMPLE);
    assert!(succeeded(&run) && !run.read_input);
}

#[test]
fn computing_and_sleeping_both_use_up_time() {
    for script in ["while :; do :; done", "sleep 600", "(while :; do :; done) & wait", "kill -STOP $$"] {
        assert_eq!(run_script(script, b"", BRIEF).ending, Ending::OverTime, "{script}");
    }
}

#[test]
fn only_a_flood_of_standard_output_is_held_against_a_program() {
    assert_eq!(run_script("yes", b"", AMPLE).ending, Ending::OverOutput);
    let run = run_script("yes | head -c 20000000 >&2; echo 1", b"", AMPLE);
    assert!(succeeded(&run) && run.stderr.len() < 40_000);
}

#[test]
fn memory_is_capped_for_children_too() {
    let hog = "awk 'BEGIN { s = \"x\"; for (i = 0; i < 28; i++) s = s s; while (1) n++ }' & wait";
    assert_eq!(run_script(hog, b"", Limits { memory: 64 << 20, ..AMPLE }).ending, Ending::OverMemory);
}

#[test]
fn the_testers_own_memory_is_not_charged() {
    let held = std::hint::black_box(vec![1u8; 96 << 20]);
    assert!(succeeded(&run_script("echo 1", b"", Limits { memory: 32 << 20, ..AMPLE })));
    drop(held);
}

#[test]
fn no_child_outlives_an_exit_a_time_out_or_a_cancellation() {
    assert!(succeeded(&assert_leaves_nothing("echo 1", AMPLE, false).unwrap()));
    let limits = Limits { time: Duration::from_secs(2), ..AMPLE };
    assert_eq!(assert_leaves_nothing("wait", limits, false).unwrap().ending, Ending::OverTime);
    assert!(assert_leaves_nothing("wait", AMPLE, true).is_none());
}

#[test]
fn the_fallback_ends_a_program_that_still_runs() {
    let mut group = portable::ProcessGroup::spawn(shell("exec sleep 600"), AMPLE).unwrap();
    assert!(!group.has_exited().unwrap());
    let (status, usage) = group.finish().unwrap();
    assert!(!status.success() && !portable::ProcessGroup::is_kill(status) && usage.time > Duration::ZERO);
}
