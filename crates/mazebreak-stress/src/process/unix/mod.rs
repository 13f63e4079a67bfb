//! Runs a program in a process group of its own, under resource limits.

mod meter;

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use mazebreak_judge::{Ending, Limits};
use meter::Meter;
use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::usage::{Usage, stack_size};

/// A running program and its descendants. Dropping it kills them.
pub struct ProcessGroup {
    /// Not reaped until the group has been killed, so that no other process can reuse its id meanwhile.
    leader: Pid,
    reaped: bool,
    meter: Meter,
}

impl ProcessGroup {
    #[allow(unsafe_code, reason = "only `pre_exec` can set a child's limits before its program starts")]
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<ProcessGroup> {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        let soft_limits = [
            (Resource::Core, 0),
            (Resource::Stack, stack_size(limits)),
            // This one matters only if the tester is killed outright and cannot end the program.
            (Resource::Cpu, (limits.time.as_secs() + 2) * cores),
        ];
        let set_limits = move || {
            for (resource, wanted) in soft_limits {
                let maximum = process::getrlimit(resource).maximum;
                let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
                // A refusal leaves the inherited limit, which is good enough.
                let _ = process::setrlimit(resource, Rlimit { current, maximum });
            }
            Ok(())
        };
        // SAFETY: the closure makes plain system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(set_limits) };
        let leader = Pid::from_child(&command.process_group(0).spawn()?);
        Ok(ProcessGroup { leader, reaped: false, meter: Meter::new(leader.as_raw_pid()) })
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = retry_on_intr(|| process::waitid(WaitId::Pid(self.leader), options))?;
        // macOS reports a stopped process too, unasked.
        Ok(status.is_some_and(|status| !status.stopped()))
    }

    pub fn sample(&mut self) -> Usage {
        self.meter.sample()
    }

    /// Kills whatever still runs, and reaps the leader.
    #[allow(unsafe_code, reason = "rustix has neither `wait4` nor `getrusage`, which report time and memory")]
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.reaped = true;
        // The leader may have moved to another group. Either call fails if there is nothing left to kill.
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        let _ = process::kill_process(self.leader, Signal::KILL);
        // SAFETY: all zeros is a valid `rusage`, and every pointer is to a live local variable.
        let (status, child, own) = unsafe {
            let (mut status, mut child, mut own) = (0, mem::zeroed(), mem::zeroed());
            while libc::wait4(self.leader.as_raw_pid(), &mut status, 0, &mut child) == -1 {
                let error = io::Error::last_os_error();
                if error.kind() != io::ErrorKind::Interrupted {
                    return Err(error);
                }
            }
            libc::getrusage(libc::RUSAGE_SELF, &mut own);
            (status, child, own)
        };
        // A child's peak starts at its parent's size, so only a higher one is known to be the child's own.
        let peak = if child.ru_maxrss > own.ru_maxrss { child.ru_maxrss as u64 } else { 0 };
        let memory = if cfg!(target_vendor = "apple") { peak } else { peak << 10 };
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let time = duration(child.ru_utime) + duration(child.ru_stime);
        Ok((ExitStatus::from_raw(status), Usage { time, memory }))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.finish();
        }
    }
}

pub fn crash(status: ExitStatus) -> Ending {
    let killed =
        matches!(status.signal().and_then(Signal::from_named_raw), Some(Signal::KILL | Signal::XCPU));
    Ending::Crash { status: status.to_string(), by_signal: status.code().is_none(), killed }
}
