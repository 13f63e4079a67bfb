//! Runs a program in a job object of its own.

mod job;
mod meter;
mod status;

use std::os::windows::io::AsHandle;
use std::process::{Child, Command, ExitStatus};
use std::time::Instant;
use std::{io, mem};

use job::Job;
use mazebreak_judge::Limits;
use meter::Meter;
pub use status::crash;

use super::usage::Usage;

/// The verdict rests on samples of resident memory, as on Unix. Windows itself can cap only committed memory, which
/// counts arrays that are never touched, so that cap is this much higher, and only protects the machine.
const UNTOUCHED_MEMORY: u64 = 4 << 30;

/// A running program and its descendants. Dropping it kills them.
pub struct ProcessGroup {
    job: Job,
    leader: Child,
    meter: Meter,
    sampled: Instant,
    peak: u64,
}

impl ProcessGroup {
    pub fn spawn(command: Command, limits: Limits) -> io::Result<ProcessGroup> {
        let job = Job::new(Some(limits.memory + UNTOUCHED_MEMORY))?;
        let leader = job.spawn(command)?;
        Ok(ProcessGroup { job, leader, meter: Meter::default(), sampled: Instant::now(), peak: 0 })
    }

    pub fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    pub fn sample(&mut self) -> Usage {
        let gap = mem::replace(&mut self.sampled, Instant::now()).elapsed();
        let time = self.meter.record(gap, self.job.processor_time());
        let resident = self.job.processes().map(|process| job::memory(process.as_handle()).now).sum();
        self.peak = self.peak.max(resident);
        Usage { time, memory: self.peak }
    }

    /// Kills whatever still runs.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.job.kill();
        let status = self.leader.wait()?;
        let memory = job::memory(self.leader.as_handle()).peak;
        Ok((status, Usage { time: self.job.processor_time(), memory }))
    }
}
