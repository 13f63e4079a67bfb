//! Judge inputs as maps, for every command but `judge`.

use super::{Budget, INPUTS, JudgeInput, RowStyle};
use crate::format::interpret::{Names, Role};
use crate::format::syntax::Format;
use crate::format::syntax::stream::{Rows, Scanner};
use crate::format::{Input, Parsed, ReadError, Setting, Settings, phrase};

pub const FORMAT: Format = Format {
    names: &IDS,
    takes: &[Setting::Lines],
    detect: |input, settings| settings.lines.is_none() && guess(input).is_some(),
    read,
};

const IDS: [&str; INPUTS.len()] = {
    let mut ids = [""; INPUTS.len()];
    let mut index = 0;
    while index < ids.len() {
        ids[index] = INPUTS[index].id;
        index += 1;
    }
    ids
};

/// The layouts that can be told from their content, and what the summary calls them. Content cannot tell
/// boj-2206 from boj-2178, so a guess brings only what the file states.
const GUESSES: [(&str, &str); 5] = [
    ("boj-2206", "0/1 grid under ROWS COLS"),
    ("boj-14442", "0/1 grid under ROWS COLS K"),
    ("boj-14923", "0/1 grid under its size and ends"),
    ("abc007-c", "text maze under its size and ends"),
    ("leetcode-1293", "JSON grid and K"),
];

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let named = settings.format.as_deref().and_then(JudgeInput::find);
    let (problem, format) =
        named.map(|problem| (problem, problem.id)).or_else(|| guess(input)).ok_or_else(|| {
            ReadError::new("this is not a judge's input", phrase!("name its format with {}", Setting::Format))
        })?;
    let alphabet = problem.alphabet(&settings.names)?;
    let has_own_marks = !settings.names.has_end(Role::Start) && !settings.names.has_end(Role::Goal);
    let (grid, query, marked) = problem.read_input(input, &alphabet, has_own_marks)?;
    let mut parsed = Parsed::new(grid, format, alphabet.describe_walls());
    parsed.has_size_header = true;
    parsed.notes.assumes_one_is_wall = named.is_none() && problem.wall == b'1' && !settings.names.has_cells();
    parsed.notes.marked = marked;
    if named.is_some() || problem.budget == Budget::Given {
        parsed.rules = query;
    }
    Ok(parsed)
}

fn guess(input: &Input<'_>) -> Option<(&'static JudgeInput, &'static str)> {
    // Most files are ruled out by their first character.
    let first = input.head().iter().find(|byte| byte.is_ascii_graphic())?;
    if !first.is_ascii_digit() && !b"[gI".contains(first) {
        return None;
    }
    let mut guesses = GUESSES.into_iter().filter_map(|(id, format)| Some((JudgeInput::find(id)?, format)));
    guesses.find(|(problem, _)| fits(problem, input).unwrap_or(false))
}

/// A header, a first row of the width that it states, and no foreign symbol. Faults further down are left
/// for `read` to report, since another format would make less sense of them.
fn fits(problem: &JudgeInput, input: &Input<'_>) -> Result<bool, ReadError> {
    let alphabet = problem.alphabet(&Names::default())?;
    let head = input.head();
    let mut trial = Input::new(head, None)?;
    if problem.rows == RowStyle::Json {
        return Ok(input.head_is_all() && problem.read_plain(&mut trial).is_ok());
    }
    let scanner = &mut Scanner::new(&mut trial);
    scanner.peek()?;
    let cols = problem.read_preamble(scanner)?.cols;
    scanner.peek()?;
    let rest = scanner.bytes(head.len())?;
    let is_foreign = |byte: u8| byte.is_ascii_graphic() & (byte != problem.open) & (byte != problem.wall);
    if rest.iter().fold(false, |found, &byte| found | is_foreign(byte)) {
        return Ok(false);
    }
    let fills_head = !input.head_is_all() && !rest.contains(&b'\n');
    Ok(fills_head || Rows::new(&alphabet, cols)?.read_line(scanner).is_ok())
}
