//! Runs one command within limits of time, memory and output, and leaves none of its processes behind.
//!
//! Its standard streams are files, as on most judges. Unlike pipes, they cannot block when a program never
//! reads or a child keeps them open, and `/dev/stdin` can be opened.

#[cfg(test)]
mod tests;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use mazebreak_judge::{Ending, Execution, Limits, OUTPUT_LIMIT};
#[cfg(unix)]
use unix::{ProcessGroup, crash};
use usage::Usage;
pub use usage::stack_size;
#[cfg(windows)]
use windows::{ProcessGroup, crash};

/// How much of each end of standard error is kept.
const STDERR_KEPT: u64 = 16 << 10;
const SAMPLE_INTERVAL: Duration = Duration::from_millis(20);

/// Runs `command` on `input`. Returns `None` if `cancelled` becomes true first.
pub fn run(
    mut command: Command,
    input: &[u8],
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> io::Result<Option<Execution>> {
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input)?;
    stdin.rewind()?;
    let (mut stdout, mut stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);

    let started = Instant::now();
    let mut group = ProcessGroup::spawn(command, limits)?;
    let (mut usage, mut sampled) = (Usage::default(), started);
    let exceeded = |usage: Usage, printed: fs::Metadata| {
        let checks = [
            (printed.len() > OUTPUT_LIMIT, Ending::OverOutput),
            (usage.memory > limits.memory, Ending::OverMemory),
            // With several threads, processor time can exceed the time that has passed.
            (usage.time.min(started.elapsed()) > limits.time, Ending::OverTime),
        ];
        checks.into_iter().find_map(|(over, ending)| over.then_some(ending))
    };
    while !group.has_exited()? && exceeded(usage, stdout.metadata()?).is_none() {
        if cancelled() {
            return Ok(None);
        }
        thread::sleep((started.elapsed() / 16).clamp(Duration::from_micros(200), SAMPLE_INTERVAL / 2));
        if sampled.elapsed() >= SAMPLE_INTERVAL {
            (usage, sampled) = (group.sample(), Instant::now());
            // Judges ignore standard error, so a flood of it is dropped and not held against the program.
            if stderr.metadata()?.len() > OUTPUT_LIMIT {
                stderr.rewind()?;
                stderr.set_len(0)?;
            }
        }
    }
    let (status, last) = group.finish()?;
    let time = usage.time.max(last.time).min(started.elapsed());
    let usage = Usage { time, memory: usage.memory.max(last.memory) };
    let crash = (!status.success()).then(|| crash(status));
    Ok(Some(Execution {
        ending: exceeded(usage, stdout.metadata()?).or(crash).unwrap_or(Ending::Success),
        time,
        stdout: read_text(&mut stdout, 0, OUTPUT_LIMIT)?,
        stderr: read_both_ends(&mut stderr)?,
        read_input: stdin.stream_position()? > 0,
    }))
}

fn read_text(file: &mut File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    // On Windows a language's runtime adds the carriage returns, which the program would not print on a judge.
    Ok(if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into_owned() })
}

/// Java and compilers give the cause first, and Python gives it last.
fn read_both_ends(file: &mut File) -> io::Result<String> {
    let length = file.metadata()?.len();
    if length <= 2 * STDERR_KEPT {
        return read_text(file, 0, length);
    }
    Ok(read_text(file, 0, STDERR_KEPT)? + "\n...\n" + &read_text(file, length - STDERR_KEPT, STDERR_KEPT)?)
}
