//! The arguments of a LeetCode function: `[[0,1],[1,0]]`, and a budget if the problem has one.

use super::{Budget, JudgeInput};
use crate::format::syntax::stream::{Alphabet, Rows, Scanner, describe, number_of};
use crate::format::{ReadError, count};
use crate::model::{Grid, memory};

const SHAPE: &str = "write the grid as an array of rows, such as [[0,1],[1,0]]";

/// Also takes the form in a statement's examples: `Input: grid = [[0,1],[1,0]], k = 1`.
pub(super) fn read<'a>(
    problem: &JudgeInput,
    scanner: &mut Scanner<'_, '_>,
    alphabet: &'a Alphabet,
) -> Result<(Rows<'a>, usize), ReadError> {
    skip_label(scanner, "Input", ':')?;
    skip_label(scanner, "grid", '=')?;
    let rows = read_grid(scanner, alphabet)?;
    let mut breaks = 0;
    if problem.budget == Budget::Given {
        scanner.accept(',')?;
        skip_label(scanner, "k", '=')?;
        breaks = problem.read_budget(scanner)?;
    }
    match scanner.peek()? {
        None => Ok((rows, breaks)),
        Some(symbol) => {
            Err(scanner
                .error(format!("found {} where the input should end", describe(symbol)), problem.remedy()))
        }
    }
}

/// Stops at the next character that is not blank.
fn skip_label(scanner: &mut Scanner<'_, '_>, name: &str, sign: char) -> Result<(), ReadError> {
    scanner.peek()?;
    if scanner
        .bytes(name.len())?
        .get(..name.len())
        .is_some_and(|text| text.eq_ignore_ascii_case(name.as_bytes()))
    {
        scanner.pass_ascii(name.len());
        scanner.accept(sign)?;
        scanner.peek()?;
    }
    Ok(())
}

fn read_grid<'a>(scanner: &mut Scanner<'_, '_>, alphabet: &'a Alphabet) -> Result<Rows<'a>, ReadError> {
    expect(scanner, '[')?;
    expect(scanner, '[')?;
    let mut cells = Vec::new();
    read_cells(scanner, alphabet, Grid::MAX_SIDE + 1, &mut cells)?;
    let cols = cells.len();
    let mut rows = Rows::new(alphabet, cols).map_err(|error| error.on_line(scanner.line()))?;
    rows.push(&cells)?;
    expect(scanner, ']')?;
    for row in 2usize.. {
        if !scanner.accept(',')? || scanner.peek()? == Some(']') {
            break;
        }
        expect(scanner, '[')?;
        let ragged = |scanner: &Scanner<'_, '_>, than| {
            let cause = format!("row {row} is {than} than the first, which has {}", count(cols, "cell"));
            scanner.error(cause, "give every row the same length")
        };
        if !rows.read_tidy(scanner, Some(b','))? {
            read_cells(scanner, alphabet, cols, &mut cells)?;
            if cells.len() < cols && scanner.peek()? == Some(']') {
                return Err(ragged(scanner, "shorter"));
            } else if cells.len() < cols {
                return Err(unexpected(scanner, "',' or ']'"));
            }
            rows.push(&cells)?;
        }
        if scanner.peek()? == Some(',') {
            return Err(ragged(scanner, "longer"));
        }
        expect(scanner, ']')?;
    }
    expect(scanner, ']')?;
    Ok(rows)
}

/// Reads from one to `most` cells, with commas between them.
fn read_cells(
    scanner: &mut Scanner<'_, '_>,
    alphabet: &Alphabet,
    most: usize,
    cells: &mut Vec<usize>,
) -> Result<(), ReadError> {
    cells.clear();
    while cells.len() < most && (cells.is_empty() || scanner.accept(',')?) {
        match scanner.peek()? {
            Some('[') => return Err(scanner.error("the arrays are nested more than two deep", SHAPE)),
            Some(']') | None => return Err(unexpected(scanner, "a cell")),
            Some(symbol) => memory::push(cells, number_of(alphabet, scanner, symbol)?)?,
        }
        scanner.pass()?;
    }
    Ok(())
}

fn expect(scanner: &mut Scanner<'_, '_>, symbol: char) -> Result<(), ReadError> {
    if scanner.accept(symbol)? { Ok(()) } else { Err(unexpected(scanner, &format!("{symbol:?}"))) }
}

fn unexpected(scanner: &mut Scanner<'_, '_>, wanted: &str) -> ReadError {
    match scanner.peek() {
        Ok(Some(symbol)) => scanner.error(format!("found {} in place of {wanted}", describe(symbol)), SHAPE),
        Ok(None) => scanner.error(format!("the input ends where {wanted} should be"), SHAPE),
        Err(error) => error,
    }
}
