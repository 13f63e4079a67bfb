//! The report on one program, for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use mazebreak_judge::{Counterexample, Drawing, Glyph, Locale, Message, Report, Verdict};
use unicode_width::UnicodeWidthStr;

use super::finding::Finding;
use crate::escape::{self, visible_lines};

const BOLD: Style = Style::new().bold();
/// The most lines that are shown of a program's text, and the most characters of a line.
const MOST_LINES: usize = 14;
const MOST_LETTERS: usize = 200;
/// The most rows or columns of an input that is printed.
const MOST_SIDE: usize = 40;
const PROSE_WIDTH: usize = 78;

pub fn write(out: &mut dyn Write, finding: &Finding, report: &Report, locale: Locale) -> io::Result<()> {
    let page = &mut Page { out, locale };
    let colour = if report.verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let style = colour.on_default().bold();
    let reason = report.reason.iter().map(|reason| format!(": {}", reason.text(locale))).collect::<String>();
    writeln!(
        page.out,
        "{style}{}{style:#}: {}{reason}",
        report.verdict.code(),
        report.headline().text(locale)
    )?;
    if let Some(limits) = report.limits.filter(|_| report.verdict == Verdict::Accepted) {
        let slowest =
            Message::new("label-slowest").with("slowest", format!("{:.2}", report.slowest.as_secs_f64()));
        writeln!(page.out, "{}", slowest.with("limit", limits.time.as_secs_f64()).text(locale))?;
    }
    if let Some(found) = &report.counterexample {
        page.counterexample(found, finding.saved.is_some())?;
    }
    if let Some(message) = &report.message {
        page.section(report.message_title(), &excerpt(message))?;
    }
    if let Some(diagnosis) = &report.diagnosis {
        page.section(
            Message::new("label-diagnosis").with("kind", diagnosis.kind),
            &wrap(&diagnosis.text(locale)),
        )?;
    }
    for note in &report.notes {
        page.section(Message::new("label-note"), &wrap(&visible_lines(&note.text(locale))))?;
    }
    if let Some(command) = finding.explain.as_ref().filter(|_| report.verdict == Verdict::WrongAnswer) {
        page.section(
            Message::new(if finding.saved.is_some() { "label-explain" } else { "label-explain-unsaved" }),
            command,
        )?;
    }
    if report.verdict == Verdict::CompileError {
        return Ok(());
    }
    writeln!(page.out)?;
    if report.counterexample.is_some() {
        page.line("label-cases-run", &report.cases.to_string())?;
    }
    if let Some(path) = &finding.saved {
        page.line(
            "label-saved",
            &format!("{}, {}", escape::path(path), escape::path(&path.with_extension("out"))),
        )?;
    }
    page.line("label-replay", &finding.replay)
}

struct Page<'a> {
    out: &'a mut dyn Write,
    locale: Locale,
}

impl Page<'_> {
    fn counterexample(&mut self, found: &Counterexample, is_saved: bool) -> io::Result<()> {
        let is_narrow = found.shapes.iter().all(|&[_, _, cols]| cols <= MOST_SIDE);
        let input = match is_saved {
            _ if is_narrow
                && found.shapes.iter().map(|[floors, rows, _]| floors * rows).sum::<usize>() <= MOST_SIDE =>
            {
                found.input.clone()
            }
            _ if found.input.len() <= MOST_LETTERS => found.input.clone(),
            true => Message::new("label-too-large").text(self.locale),
            false => Message::new("label-too-large-unsaved").text(self.locale),
        };
        self.section(found.title(), &input)?;
        writeln!(self.out)?;
        let labels = ["label-expected", "label-got"].map(|label| Message::new(label).text(self.locale));
        let width = labels[0].width().max(labels[1].width());
        for (label, answer) in labels.iter().zip([&found.expected, &found.got]) {
            let answer = if answer.is_empty() {
                Message::new("label-nothing").text(self.locale)
            } else {
                excerpt(answer)
            };
            let (padding, indent) =
                (" ".repeat(width - label.width()), format!("\n{}", " ".repeat(width + 2)));
            writeln!(self.out, "{BOLD}{label}:{BOLD:#}{padding} {}", answer.replace('\n', &indent))?;
        }
        let Some(drawing) = &found.drawing else { return Ok(()) };
        self.section(drawing.title.clone(), &picture(drawing, self.locale))
    }

    /// The body is not indented, so that an input can be copied as it stands.
    fn section(&mut self, title: Message, body: &str) -> io::Result<()> {
        writeln!(self.out, "\n{BOLD}{}:{BOLD:#}\n{}", title.text(self.locale), body.trim_end())
    }

    fn line(&mut self, label: &'static str, text: &str) -> io::Result<()> {
        writeln!(self.out, "{BOLD}{}:{BOLD:#} {text}", Message::new(label).text(self.locale))
    }
}

/// A blank line parts the floors. The colours are dropped on the way out if they are not wanted.
fn picture(drawing: &Drawing, locale: Locale) -> String {
    let text = |glyph: &Glyph| {
        let costs = glyph.costs.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
        glyph.symbol.or(costs.is_empty().then_some('.')).into_iter().chain(costs.chars()).collect::<String>()
    };
    let width = drawing.floors.iter().flatten().flatten().map(|glyph| text(glyph).len()).max().unwrap_or(0);
    let cell = |glyph: &Glyph| {
        let style = match (glyph.symbol, glyph.costs.is_empty()) {
            (Some('#'), false) => AnsiColor::Red.on_default().bold(),
            (_, false) => AnsiColor::Cyan.on_default(),
            (_, true) => Style::new(),
        };
        format!("{style}{:>width$}{style:#}", text(glyph))
    };
    let row = |row: &Vec<Glyph>| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    let floors: Vec<String> = drawing.floors.iter().map(|floor| floor.iter().map(row).collect()).collect();
    let legend: Vec<_> = drawing.legend.iter().map(|entry| entry.text(locale)).collect();
    floors.join("\n") + &legend.join("; ")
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
        match lines.last_mut().filter(|line| line.width() + word.width() < PROSE_WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
