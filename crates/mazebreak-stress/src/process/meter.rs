//! What a running program has used so far, read from `/proc` on Linux and from `ps` elsewhere.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use super::unix;
use super::usage::Usage;

/// The most sleep charged for one gap between samples. A longer gap means that the tester itself was held up.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// Starting `ps` is too dear to do at every sample.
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
    leader: u32,
    started: Instant,
    sampled: Instant,
    cpu: Duration,
    asleep: Duration,
    peak: u64,
}

impl Meter {
    pub fn new(leader: u32) -> Meter {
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

fn from_proc(leader: u32) -> Option<Snapshot> {
    // Some kernels do not list children. A wrapper that waits for the real program would seem to be asleep.
    fs::metadata(format!("/proc/{leader}/task/{leader}/children")).ok()?;
    let (tick, page) = unix::units();
    let (mut total, mut pending) = (Snapshot::default(), vec![leader.to_string()]);
    // Any of these files can vanish as a process ends.
    let read =
        |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).unwrap_or_default();
    while let Some(process) = pending.pop() {
        let folder = std::path::Path::new("/proc").join(process);
        let stat = read(folder.join("stat"));
        let number = |field| stat_field(&stat, field).and_then(|text| text.parse().ok()).unwrap_or(0u32);
        total.cpu += tick * CPU_FIELDS.map(number).sum::<u32>();
        total.memory += page * u64::from(number(RESIDENT_FIELD));
        for thread in fs::read_dir(folder.join("task")).into_iter().flatten().flatten() {
            total.busy |=
                matches!(stat_field(&read(thread.path().join("stat")), STATE_FIELD), Some("R" | "D"));
            pending.extend(read(thread.path().join("children")).split_whitespace().map(String::from));
        }
    }
    Some(total)
}

// Numbered as in proc_pid_stat(5).
const STATE_FIELD: usize = 3;
const CPU_FIELDS: std::ops::RangeInclusive<usize> = 14..=17;
const RESIDENT_FIELD: usize = 24;

/// The second field is the program's name in brackets, and may hold anything.
fn stat_field(stat: &str, field: usize) -> Option<&str> {
    stat.rsplit_once(')')?.1.split_whitespace().nth(field - STATE_FIELD)
}

fn from_ps(leader: u32) -> Option<Snapshot> {
    let columns = ["pgid=", "state=", "rss=", "time="].into_iter().flat_map(|column| ["-o", column]);
    let listing =
        Command::new("ps").arg("-A").args(columns).output().ok().filter(|ps| ps.status.success())?;
    parse_ps(&String::from_utf8_lossy(&listing.stdout), leader)
}

fn parse_ps(listing: &str, leader: u32) -> Option<Snapshot> {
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

    #[test]
    fn a_name_with_brackets_does_not_shift_the_fields() {
        assert_eq!(stat_field("7 (a) R (b) S 1 7", STATE_FIELD), Some("S"));
    }
}
