use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};

pub fn spawn_interruptible(command: &mut Command) -> Child {
    command.spawn().unwrap()
}

pub fn assert_ends_by_ctrl_c(child: &mut Child) {
    send("INT", child);
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

pub fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
