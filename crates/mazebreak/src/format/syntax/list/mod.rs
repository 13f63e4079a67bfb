//! Lists of rows: JSON, and what Python, NumPy and C-like languages print or declare.

mod contents;
mod json;
mod lexer;
mod printed;

use contents::{Keys, Nesting};

use super::Format;
use super::lines::{Text, has_word};
use crate::format::interpret::{CellSink, CellSyntax, SymbolGrid};
use crate::format::{Diagnostic, DiagnosticKind, Input, Parsed, ReadError, Setting, Settings, phrase};

pub const FORMAT: Format = Format { names: &["json", "list"], takes: &[Setting::Lines], detect, read };

fn detect(input: &Input<'_>, _: &Settings) -> bool {
    let Some(file) = Text::preview(input) else { return false };
    for line in file.each_line().map(|line| line.text.trim_ascii()).filter(|line| !line.is_empty()) {
        if opens_list(line) {
            return true;
        }
        if !has_word(line) && !line.ends_with('=') {
            break;
        }
    }
    false
}

/// Whether a line begins with a list, or assigns one. A title such as `[Level 1]` does neither.
fn opens_list(line: &str) -> bool {
    line.match_indices(['[', '{', '(']).any(|(index, bracket)| {
        let (before, after) = (line[..index].trim_ascii_end(), &line[index + 1..]);
        let first_value = after.split([',', ' ', ']', '[', '{', '(']).next().unwrap_or("");
        let is_title = bracket == "["
            && after.starts_with(char::is_alphabetic)
            && has_word(first_value)
            && !after.contains('(');
        let is_drawn_wall = after.starts_with("][");
        let is_tuple = after.is_empty() || after.starts_with(['(', '\'', '"']);
        (before.is_empty() || before.ends_with(['=', '(', ':']))
            && !is_title
            && !is_drawn_wall
            && (bracket != "(" || is_tuple)
    })
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let syntax = |nesting| if nesting == Nesting::Strings { CellSyntax::Strings } else { CellSyntax::Array };
    let (symbols, keys) = read_into(input, |nesting| SymbolGrid::new(syntax(nesting)))?;
    let mut parsed = symbols.interpret("list of rows", settings)?;
    for (end, (name, setting)) in keys.ends.into_iter().zip([Setting::Starts, Setting::Goals]).enumerate() {
        let Some(name) = name.filter(|_| parsed.notes.marked[end].is_empty()) else { continue };
        let cause = format!("the file's {name:?} may be a row and a column, or x and y");
        let remedy = phrase!("give it as {}", setting.set_to("ROW,COL"));
        if settings.ends[end].is_none() {
            return Err(ReadError::new(cause, remedy).of_kind(DiagnosticKind::UnclearEnd));
        }
        parsed.notes.doubts[end] =
            Some(Diagnostic::new(DiagnosticKind::UnclearEnd, cause).with_remedy(remedy));
    }
    if let Some(breaks) = keys.breaks {
        parsed.rules = parsed.rules.with_breaks(breaks);
        parsed.format += &format!(" with a budget of {breaks}");
    }
    Ok(parsed)
}

/// Puts the rows into the `sink` that suits them.
pub fn read_into<S: CellSink>(
    input: &mut Input<'_>,
    sink: impl Fn(Nesting) -> S,
) -> Result<(S, Keys), ReadError> {
    let file = Text::read(input)?;
    json::read(&file, &sink).unwrap_or_else(|| printed::read(&file, sink))
}
