//! A first line that states the grid's size.

use super::{Body, Line};
use crate::format::{Parsed, ReadError, count, phrase};

/// `ROWS COLS`, `ROWS COLS BREAKS`, `COLS ROWS`, or the side of a square.
pub struct SizeHeader {
    line: usize,
    size: [i128; 2],
    breaks: Option<usize>,
}

impl SizeHeader {
    /// Takes the header off the body, if there is one. `width` counts the cells of a row.
    pub fn take(body: &mut Body<'_>, width: impl Fn(&str) -> usize) -> Result<Option<Self>, ReadError> {
        let mut filled = body.filled().filter(|_| !body.is_exact);
        let Some((first, numbers)) = filled.next().and_then(|line| Some((line, numbers_on(line)?))) else {
            return Ok(None);
        };
        let header = SizeHeader {
            line: first.number,
            size: [numbers[0], *numbers.get(1).unwrap_or(&numbers[0])],
            breaks: numbers.get(2).map(|&breaks| usize::try_from(breaks).unwrap_or(0)),
        };
        let could_be_cells = numbers.iter().all(|number| matches!(number, 0 | 1));
        let next = filled.clone().next();
        let cols = next.map_or(0, |line| width(line.text));
        let fits = header.fits(filled.count(), cols);
        if next.is_none() && numbers.len() == 2 && (fits || numbers[0].min(numbers[1]) > 1) {
            let cause = format!("the header says {} by {}, but no rows follow it", numbers[0], numbers[1]);
            return Err(ReadError::new(cause, "give a size of at least 1 by 1, and then the rows")
                .on_line(first.number));
        }
        // A line that could as well be a row is a header only if the size is right.
        let is_header = match numbers.len() {
            1 => fits && cols > 1,
            3 if numbers[2] < 0 => false,
            count if next.is_none_or(|line| fields(line).count() == count) => fits && count == 2,
            _ => fits || !could_be_cells,
        };
        if is_header {
            body.drop_through(first);
            if numbers.len() == cols {
                body.note(format!("line {} is left out as the grid's size", first.number), first.number);
            }
        }
        Ok(is_header.then_some(header))
    }

    /// Whether a line has the look of a header, whatever follows it.
    pub fn resembles(line: Line<'_>) -> bool {
        numbers_on(line).is_some()
    }

    /// Checks the grid against the header, and notes what the header states.
    pub(super) fn apply(self, parsed: &mut Parsed, body: &Body<'_>) -> Result<(), ReadError> {
        let (rows, cols) = (parsed.grid.rows(), parsed.grid.cols());
        if !self.fits(rows, cols) {
            let ([first, second], rows, cols) = (self.size, count(rows, "row"), count(cols, "column"));
            let cause = format!("the header says {first} by {second}, but the grid has {rows} and {cols}");
            let remedy = phrase!(
                "correct the header or the rows, or add {} to read the rows alone",
                body.as_setting(None)
            );
            return Err(ReadError::new(cause, remedy).on_line(self.line));
        }
        if let Some(breaks) = self.breaks {
            parsed.rules = parsed.rules.clone().with_breaks(breaks);
        }
        parsed.has_size_header = true;
        Ok(())
    }

    /// The rows themselves show which way round the header is.
    fn fits(&self, rows: usize, cols: usize) -> bool {
        let (rows, cols) = (rows as i128, cols as i128);
        self.size == [rows, cols] || self.size == [cols, rows]
    }
}

/// The one to three whole numbers that are all of a line.
fn numbers_on(line: Line<'_>) -> Option<Vec<i128>> {
    let parse = |field: &str| field.parse().ok().filter(|_| field == "0" || !field.starts_with('0'));
    fields(line)
        .take(4)
        .map(parse)
        .collect::<Option<Vec<_>>>()
        .filter(|numbers| (1..=3).contains(&numbers.len()))
}

fn fields(line: Line<'_>) -> impl Iterator<Item = &str> {
    line.text.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty())
}
