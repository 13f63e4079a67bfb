//! What a running program has used so far, read from `/proc` on Linux and from `ps` elsewhere.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::process::usage::Usage;

/// The most sleep charged for one gap between samples. A longer gap means that the tester itself was held up.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// Starting `ps` is too slow to do at every sample.
const PS_INTERVAL: Duration = Duration::from_millis(200);

/// Totals over a program's processes at one moment.
#[derive(Debug, Default, PartialEq)]
struct Snapshot {
    cpu: Duration,
    memory: u64,
    /// Whether any thread is running, or is waiting for a processor or a disk.
    busy: bool,
}

pub struct Meter {
    leader: i32,
    started: Instant,
    sampled: Instant,
    cpu: Duration,
    asleep: Duration,
    peak: u64,
}

impl Meter {
    pub fn new(leader: i32) -> Meter {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Meter { leader, started: now, sampled: now, cpu: zero, asleep: zero, peak: 0 }
    }

    pub fn sample(&mut self) -> Usage {
        let gap = self.sampled.elapsed();
        let snapshot = match from_proc(self.leader) {
            None if gap >= PS_INTERVAL => from_ps(self.leader).or_else(|| Some(self.by_the_clock())),
            snapshot => snapshot,
        };
        if let Some(Snapshot { cpu, memory, busy }) = snapshot {
            if !busy {
                self.asleep += gap.min(LONGEST_GAP).saturating_sub(cpu.saturating_sub(self.cpu));
            }
            (self.sampled, self.cpu, self.peak) = (Instant::now(), self.cpu.max(cpu), self.peak.max(memory));
        }
        Usage { time: self.cpu + self.asleep, memory: self.peak }
    }

    fn by_the_clock(&self) -> Snapshot {
        Snapshot { cpu: self.started.elapsed().saturating_sub(self.asleep), memory: 0, busy: true }
    }
}

#[cfg(target_os = "linux")]
fn from_proc(leader: i32) -> Option<Snapshot> {
    use procfs::process::Process;

    // Some kernels do not list children, and then a wrapper that waits for the real program would seem asleep.
    let leader = Process::new(leader).ok()?;
    leader.task_main_thread().ok()?.children().ok()?;
    let tick = Duration::from_secs(1) / procfs::ticks_per_second() as u32;
    let (mut total, mut pending) = (Snapshot::default(), vec![leader.pid]);
    while let Some(id) = pending.pop() {
        // A process or thread can end at any moment, so one that cannot be read is skipped.
        let Ok(process) = Process::new(id) else { continue };
        let (Ok(stat), Ok(threads)) = (process.stat(), process.tasks()) else { continue };
        total.cpu += tick * (stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64) as u32;
        total.memory += stat.rss * procfs::page_size();
        for thread in threads.flatten() {
            total.busy |= thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
            pending.extend(thread.children().into_iter().flatten().map(u32::cast_signed));
        }
    }
    Some(total)
}

#[cfg(not(target_os = "linux"))]
fn from_proc(_: i32) -> Option<Snapshot> {
    None
}

fn from_ps(leader: i32) -> Option<Snapshot> {
    let columns = ["pgid=", "state=", "rss=", "time="].into_iter().flat_map(|column| ["-o", column]);
    let listing =
        Command::new("ps").arg("-A").args(columns).output().ok().filter(|ps| ps.status.success())?;
    parse_ps(&String::from_utf8_lossy(&listing.stdout), leader)
}

fn parse_ps(listing: &str, leader: i32) -> Option<Snapshot> {
    let mut total = Snapshot::default();
    for line in listing.lines() {
        if let [group, state, kibibytes, time] = line.split_whitespace().collect::<Vec<_>>()[..]
            && group.parse() == Ok(leader)
        {
            let seconds =
                time.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?));
            total.cpu += Duration::try_from_secs_f64(seconds?).ok()?;
            total.memory += kibibytes.parse::<u64>().ok()? << 10;
            total.busy |= state.starts_with(['R', 'D', 'U']);
        }
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ps_lines_of_the_group_are_added_up() {
        let listing = "  1 Ss 900 10:00.00\n 42 S  1024 0:01.50\n 42 R+ 2048 00:01:02\n";
        let total = Snapshot { cpu: Duration::from_millis(63_500), memory: 3 << 20, busy: true };
        assert_eq!(parse_ps(listing, 42), Some(total));
    }
}
