use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use mazebreak_render::{Figure, Terminal};
use mazebreak_stress::{Counterexample, OUTPUT_LIMIT, Report, Verdict};

use super::Finding;
use crate::escape::{self, visible_lines};

const BOLD: Style = Style::new().bold();
/// The most lines that are shown of a program's text, and the most characters of a line.
const MOST_LINES: usize = 14;
const MOST_LETTERS: usize = 200;
/// The longest side of an input that is printed.
const MOST_SIDE: usize = 40;
const PROSE_WIDTH: usize = 78;

pub fn write(out: &mut dyn Write, finding: &Finding) -> io::Result<()> {
    let Finding { report, replay, .. } = finding;
    let colour = if report.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style = colour.on_default().bold();
    writeln!(out, "{style}{}{style:#}: {}", report.verdict.code(), headline(report))?;
    if let Some(found) = &report.counterexample {
        counterexample(out, finding, found)?;
    }
    if let Some(message) = &report.message {
        let title =
            if report.verdict == Verdict::CompileError { "The compiler says" } else { "Standard error" };
        section(out, title, &excerpt(message))?;
    }
    if let Some(diagnosis) = &report.diagnosis {
        section(out, &format!("Likely mistake ({})", diagnosis.kind), &wrap(&diagnosis.text))?;
    }
    for note in &report.notes {
        section(out, "Note", &wrap(&visible_lines(note)))?;
    }
    if report.verdict == Verdict::CompileError {
        return Ok(());
    }
    writeln!(out)?;
    if report.counterexample.is_some() {
        writeln!(out, "{BOLD}Cases run:{BOLD:#} {}", report.cases)?;
    }
    if let Some(path) = &finding.saved {
        writeln!(
            out,
            "{BOLD}Saved:{BOLD:#} {} and {}",
            escape::path(path),
            escape::path(&path.with_extension("out"))
        )?;
    }
    writeln!(out, "{BOLD}Replay:{BOLD:#} {replay}")
}

fn headline(report: &Report) -> String {
    let Some(limits) = report.limits else { return "the program does not compile".to_owned() };
    let (cases, limit) = (report.cases, limits.time.as_secs_f64());
    let what = match report.verdict {
        Verdict::Accepted | Verdict::CompileError => {
            return format!(
                "right on all {cases} cases. That is evidence, but no proof.\n\
                 The slowest run took {:.2} s, of the {limit} s allowed.",
                report.slowest.as_secs_f64()
            );
        }
        Verdict::WrongAnswer => "wrong answer".to_owned(),
        Verdict::RuntimeError => "runtime error".to_owned(),
        Verdict::TimeLimit => format!("over the time limit of {limit} s, in a rerun alone too"),
        Verdict::MemoryLimit => format!("over the memory limit of {} MB", limits.memory >> 20),
        Verdict::OutputLimit => format!("over the output limit of {} MB", OUTPUT_LIMIT >> 20),
    };
    what + &report.reason.as_ref().map_or(String::new(), |reason| format!(": {reason}"))
}

fn counterexample(out: &mut dyn Write, finding: &Finding, found: &Counterexample) -> io::Result<()> {
    let (rows, cols) = (found.grid.rows(), found.grid.cols());
    let is_printed = rows.max(cols) <= MOST_SIDE;
    let input = match &finding.saved {
        _ if is_printed => found.input.clone(),
        Some(_) => "too large to show".to_owned(),
        None => "too large to show: add --save DIR to write it to a file".to_owned(),
    };
    section(out, &format!("Smallest failing input found ({rows}x{cols})"), &input)?;
    writeln!(out)?;
    for (label, answer) in [("Expected:", &found.expected), ("Got:", &found.got)] {
        let answer = if answer.is_empty() { "(nothing)".to_owned() } else { excerpt(answer) };
        writeln!(out, "{BOLD}{label:9}{BOLD:#} {}", answer.replace('\n', "\n          "))?;
    }
    if is_printed {
        let (title, figure) = match &found.route {
            Some(route) => ("A right route", Figure::route(&found.grid, route)),
            None => ("There is no route", Figure::maze(&found.grid, &found.query)),
        };
        // The colours are dropped on the way out if they are not wanted.
        section(out, title, &figure.text(Terminal { colour: true, ..Terminal::PLAIN }))?;
    }
    Ok(())
}

/// The body is not indented, so that an input can be copied as it stands.
fn section(out: &mut dyn Write, title: &str, body: &str) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{title}:{BOLD:#}\n{}", body.trim_end())
}

/// The first and last lines of a program's text, safe to print.
fn excerpt(text: &str) -> String {
    let clip = |line: &str| match line.char_indices().nth(MOST_LETTERS) {
        Some((cut, _)) => visible_lines(&line[..cut]) + "...",
        None => visible_lines(line),
    };
    let mut lines: Vec<_> = text.lines().collect();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, ["..."]);
    }
    lines.into_iter().map(clip).collect::<Vec<_>>().join("\n")
}

fn wrap(prose: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in prose.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < PROSE_WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
