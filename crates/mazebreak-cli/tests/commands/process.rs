//! Closed pipes, interruptions and refused memory.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::process::{Child, Stdio};

use crate::{Folder, system};

/// More than `batch` reads before it begins to answer.
fn many_queries() -> String {
    "0 0 0 2\n".repeat(100_000)
}

#[test]
fn a_closed_pipe_ends_quietly_and_still_writes_the_file() {
    let open = format!("{}\n", "0".repeat(400)).repeat(400);
    let folder = Folder::with(&[("grid", &open), ("queries", &many_queries())]);
    for args in
        ["field grid --json", "field grid", "batch grid queries --json", "batch grid queries -o all.csv"]
    {
        let mut child = folder.command(args).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let done = child.wait_with_output().unwrap();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(0), &b""[..]), "{args}");
    }
    assert_eq!(folder.text("all.csv").lines().count(), 100_001);
}

#[test]
fn an_error_leaves_the_old_file_and_no_other() {
    let folder = Folder::with(&[("grid", "000\n"), ("out.csv", "old")]);
    assert_eq!(folder.run("batch grid -o out.csv", &(many_queries() + "oops\n")).status, 2);
    assert_eq!(
        (folder.names(), folder.text("out.csv")),
        (vec!["grid".into(), "out.csv".into()], "old".into())
    );
}

fn assert_leaves_no_file(interrupt: impl FnOnce(&mut Child)) {
    let folder = Folder::with(&[("grid", "000\n")]);
    let mut child = system::spawn_interruptible(
        folder.command("batch grid -o out.csv --threads 1").stdout(Stdio::null()),
    );
    // The pipe takes this much only once the batch is under way, and stays open so that it never ends.
    let mut queries = child.stdin.take().unwrap();
    queries.write_all(many_queries().as_bytes()).unwrap();
    assert_eq!(folder.names().len(), 2, "the temporary file is there");
    interrupt(&mut child);
    child.wait().unwrap();
    assert_eq!(folder.names(), ["grid"]);
}

#[test]
fn ctrl_c_leaves_no_file() {
    assert_leaves_no_file(system::assert_ends_by_ctrl_c);
}

#[cfg(unix)]
#[test]
fn a_request_to_terminate_leaves_no_file_and_the_signal_ends_the_command() {
    assert_leaves_no_file(|child| {
        system::send("TERM", child);
        assert_eq!(std::os::unix::process::ExitStatusExt::signal(&child.wait().unwrap()), Some(15));
    });
}

#[cfg(unix)]
#[test]
fn a_batch_under_nohup_outlives_a_hang_up() {
    let folder = Folder::with(&[("grid", "000\n")]);
    let mut child = folder.shell("trap '' HUP", "batch grid -o out.csv >/dev/null").spawn().unwrap();
    let mut queries = child.stdin.take().unwrap();
    queries.write_all(many_queries().as_bytes()).unwrap();
    system::send("HUP", &child);
    queries.write_all(many_queries().as_bytes()).unwrap();
    drop(queries);
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(folder.text("out.csv").lines().count(), 200_001);
}

/// Other systems do not enforce `ulimit -v`.
#[cfg(target_os = "linux")]
#[test]
fn refused_memory_is_a_message_and_refused_threads_are_done_without() {
    let open = format!("3000 3000\n{}", format!("{}\n", "0".repeat(3000)).repeat(3000));
    let folder = Folder::with(&[("grid", &open)]);
    let limited = |args, input| crate::Run::of(folder.shell("ulimit -v 64000", args), input);
    limited("field grid -o f.npy", "").is_refused(&["out of memory"]);
    assert_eq!(folder.names(), ["grid"]);
    let queries = "0 0 0 2\n".repeat(500);
    limited("batch grid --threads 200", &queries).prints(0, &[&"2\n".repeat(500)]);
}

#[cfg(unix)]
impl Folder {
    /// The command, in a process that `setup` has prepared.
    fn shell(&self, setup: &str, args: &str) -> std::process::Command {
        let mut shell = std::process::Command::new("sh");
        shell
            .args(["-c", &format!("{setup} && exec \"$@\" {args}"), "sh"])
            .args(system::command_line())
            .current_dir(self.0.path());
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        shell
    }
}

#[cfg(unix)]
#[test]
fn output_goes_through_symbolic_links_and_pipes() {
    let folder = Folder::with(&[("grid", "00\n"), ("real.csv", "old")]);
    let links = "ln -s real.csv soft.csv && ln -s new.csv dangling.csv";
    let pipe = "mkfifo pipe.csv && { cat pipe.csv >&2 & }";
    let args = "field grid -o soft.csv -o dangling.csv -o pipe.csv";
    let done = crate::Run::of(folder.shell(&format!("{links} && {pipe}"), args), "");
    assert_eq!([folder.text("real.csv"), folder.text("new.csv"), done.err], ["0,1\n"; 3]);
    assert!(!folder.0.path().join("pipe.csv").is_file());
}

#[test]
fn a_file_is_known_under_its_other_names() {
    let folder = Folder::with(&[("grid", "00\n"), ("first.csv", "old")]);
    let first = folder.0.path().join("first.csv");
    fs::hard_link(&first, folder.0.path().join("hard.csv")).unwrap();
    assert_eq!(folder.run("field grid -o hard.csv", "").status, 0);
    assert_eq!(folder.text("first.csv"), "0,1\n");
    folder.run("field first.csv -o hard.csv", "").is_refused(&["also an input"]);
    let redirected = folder.command("field -o hard.csv").stdin(File::open(first).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&redirected.stderr).contains("also an input"), "{redirected:?}");
}

#[test]
fn the_null_device_is_an_empty_input_and_no_keyboard() {
    let (folder, null) = (Folder::with(&[]), if cfg!(windows) { "NUL" } else { "/dev/null" });
    folder.run(&format!("solve {null}"), "").is_refused(&["empty"]);
    let redirected = folder.command("solve").stdin(Stdio::null()).output().unwrap();
    let said = String::from_utf8_lossy(&redirected.stderr);
    assert!(said.contains("empty") && !said.contains("keyboard"), "{said}");
}

#[cfg(windows)]
#[test]
fn a_file_that_another_program_holds_is_refused() {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;

    let folder = Folder::with(&[("grid", "00\n"), ("open.csv", "old")]);
    let _held = File::options()
        .read(true)
        .share_mode(FILE_SHARE_READ)
        .open(folder.0.path().join("open.csv"))
        .unwrap();
    folder.run("field grid -o open.csv", "").is_refused(&["open.csv", "close it"]);
    assert_eq!(folder.text("open.csv"), "old");
}

#[test]
fn a_read_only_file_is_refused() {
    let folder = Folder::with(&[("grid", "00\n"), ("kept.csv", "old")]);
    let path = folder.0.path().join("kept.csv");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
    folder.run("field grid -o kept.csv", "").is_refused(&["kept.csv", "read-only"]);
    assert_eq!(folder.text("kept.csv"), "old");
}

/// Windows allows no such name.
#[cfg(unix)]
#[test]
fn escape_codes_in_a_name_are_shown_and_not_obeyed() {
    const NAME: &str = "a\x1b[2J\x07";
    let folder = Folder::with(&[(NAME, "00\n")]);
    for args in [
        "solve NAME.gone",
        "solve NAME -o NAME.txt",
        "solve NAME -o NAME/a.csv",
        "solve NAME NAME",
        "solve NAME --format NAME",
        "batch NAME NAME",
        "explain NAME -o NAME.html",
        "test boj-2206 NAME.gone.py",
    ] {
        let mut command = folder.command(&args.replace("NAME", NAME));
        command.env("CLICOLOR_FORCE", "1");
        let done = crate::Run::of(command, "");
        let all = done.out + &done.err;
        assert!(all.contains("a\\u{1b}[2J\\u{7}") && !all.contains("\x1b[2J"), "{args}: {all:?}");
    }
}
