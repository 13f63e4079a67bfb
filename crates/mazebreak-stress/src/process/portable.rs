//! The fallback for systems without process groups: time is measured by the clock, and memory is not limited.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;

use mazebreak_judge::Limits;

use super::usage::Usage;

/// A running program. Dropping it ends the program.
pub struct ProcessGroup {
    child: Child,
    started: Instant,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, _: Limits) -> io::Result<ProcessGroup> {
        Ok(ProcessGroup { child: command.spawn()?, started: Instant::now() })
    }

    pub fn is_kill(_: ExitStatus) -> bool {
        false
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn sample(&mut self) -> Usage {
        Usage { time: self.started.elapsed(), memory: 0 }
    }

    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        if !self.has_exited()? {
            if cfg!(windows) {
                // This ends its children too. If it fails, the program itself is still ended below.
                let _ = Command::new("taskkill")
                    .args(["/T", "/F", "/PID", &self.child.id().to_string()])
                    .output();
            }
            let _ = self.child.kill();
        }
        Ok((self.child.wait()?, self.sample()))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}
