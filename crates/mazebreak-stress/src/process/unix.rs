#![allow(unsafe_code, reason = "the standard library has no limits, usage or signals for process groups")]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, mem};

use mazebreak_judge::Limits;

use super::meter::Meter;
use super::usage::Usage;

/// Every thread reserves as much address space as the stack limit.
const LARGEST_STACK: u64 = 512 << 20;

/// A running program and all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    /// Not reaped until the group has been killed, so that its id cannot pass to a stranger meanwhile.
    leader: libc::pid_t,
    reaped: bool,
    meter: Meter,
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, limits: Limits) -> io::Result<ProcessGroup> {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        let soft_limits = [
            (libc::RLIMIT_CORE, 0),
            // Judges allow deep recursion. Some room is left, so that an endless one is a crash.
            (libc::RLIMIT_STACK, (limits.memory / 4 * 3).min(LARGEST_STACK)),
            // This one matters only if the tester is killed outright and cannot end the program.
            (libc::RLIMIT_CPU, (limits.time.as_secs() + 2) * cores),
        ];
        let set_limits = move || {
            for (resource, wanted) in soft_limits {
                let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
                // SAFETY: the pointer is valid. A refusal leaves the inherited limit, which will do.
                unsafe {
                    libc::getrlimit(resource, &mut limit);
                    limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                    libc::setrlimit(resource, &limit);
                }
            }
            Ok(())
        };
        // SAFETY: the closure makes plain system calls, and neither allocates nor locks.
        unsafe { command.pre_exec(set_limits) };
        let leader = command.process_group(0).spawn()?.id();
        Ok(ProcessGroup { leader: leader as libc::pid_t, reaped: false, meter: Meter::new(leader) })
    }

    pub fn is_kill(status: ExitStatus) -> bool {
        matches!(status.signal(), Some(libc::SIGKILL | libc::SIGXCPU))
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros is a valid `siginfo_t`.
        let mut info: libc::siginfo_t = unsafe { mem::zeroed() };
        // SAFETY: the pointer is valid.
        retry(|| unsafe { libc::waitid(libc::P_PID, self.leader as libc::id_t, &mut info, flags) })?;
        Ok(info.si_signo != 0)
    }

    pub fn sample(&mut self) -> Usage {
        self.meter.sample()
    }

    /// Ends whatever still runs.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.reaped = true;
        // SAFETY: no pointers. The leader is named as well, in case it has moved to another group.
        unsafe {
            libc::killpg(self.leader, libc::SIGKILL);
            libc::kill(self.leader, libc::SIGKILL);
        }
        // SAFETY: all zeros is a valid `rusage`.
        let (mut status, mut child, mut own) = unsafe { (0, mem::zeroed(), mem::zeroed()) };
        // SAFETY: the pointers are valid.
        retry(|| unsafe { libc::wait4(self.leader, &mut status, 0, &mut child) })?;
        // SAFETY: the pointer is valid.
        retry(|| unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut own) })?;
        // A child's peak starts at its parent's size, so only a higher one is known to be the child's own.
        let peak = if child.ru_maxrss > own.ru_maxrss { child.ru_maxrss as u64 } else { 0 };
        let usage = Usage {
            time: duration(child.ru_utime) + duration(child.ru_stime),
            memory: if cfg!(target_vendor = "apple") { peak } else { peak << 10 },
        };
        Ok((ExitStatus::from_raw(status), usage))
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.finish();
        }
    }
}

/// The length of a clock tick, and the bytes in a page: the units of `/proc`.
pub fn units() -> (Duration, u64) {
    // SAFETY: no pointers.
    let (ticks, page) = unsafe { (libc::sysconf(libc::_SC_CLK_TCK), libc::sysconf(libc::_SC_PAGESIZE)) };
    (Duration::from_secs(1) / ticks.max(1) as u32, page as u64)
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}
