//! Streams many queries on one grid: a MovingAI scenario, or lines of `ROW COL ROW COL [BREAKS]`.

use std::io::{BufRead, Read};
use std::ops::Range;

use super::query_header::QueryHeader;
use super::scanner::{first_char, is_blank};
use super::{Input, ReadError};
use crate::{Grid, Pos, Query};

const LONGEST_LINE: usize = 4096;
/// A scenario's line is a bucket, a map's name, which may hold spaces, and then this many numbers.
const SCENARIO_NUMBERS: usize = 7;

pub(super) const LIST: &str =
    "write each query as ROW COL ROW COL, and then its number of breaks if it has its own";
const SCENARIO: &str = "write each line as BUCKET MAP WIDTH HEIGHT X Y X Y LENGTH";

/// One line of a file of queries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    /// Counted from 1.
    pub line: usize,
    /// How many bytes come before the line, for a progress bar.
    pub offset: u64,
    /// On the grid.
    pub start: Pos,
    /// On the grid.
    pub goal: Pos,
    /// The line's own budget.
    pub breaks: Option<usize>,
    /// A scenario's length, if [`Queries::keep_published`] asked for it.
    pub published: Option<Published>,
}

/// The length that a scenario gives for a query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Published {
    /// Zero between different cells means that there is no route.
    pub length: f64,
    /// One unit of its last printed digit. A whole number counts as printed to two decimals.
    pub last_digit: f64,
}

/// Reads [`Request`]s one at a time, in constant memory.
pub struct Queries<'a> {
    input: Input<'a>,
    rows: usize,
    cols: usize,
    line: usize,
    offset: u64,
    /// Settled by a `version` line or the first query.
    is_scenario: Option<bool>,
    keeps_published: bool,
    fields: Vec<Range<usize>>,
    /// The header says that the fifth column holds answers.
    ignores_fifth: bool,
    names_x_and_y: bool,
}

impl<'a> Queries<'a> {
    /// The queries in `source`, which are checked against the size of `grid`.
    pub fn new(source: impl Read + 'a, grid: &Grid) -> Result<Self, ReadError> {
        let input = Input::new(source, None)?;
        if input.head_is_all() && input.head().trim_ascii().is_empty() {
            return Err(ReadError::new("there are no queries", LIST));
        }
        let (rows, cols, fields) = (grid.rows(), grid.cols(), Vec::new());
        Ok(Queries {
            input,
            rows,
            cols,
            line: 0,
            offset: 0,
            is_scenario: None,
            keeps_published: false,
            fields,
            ignores_fifth: false,
            names_x_and_y: false,
        })
    }

    /// Also reads each published length, which only a scenario has.
    pub fn keep_published(&mut self) {
        self.keeps_published = true;
    }

    /// Doubts about the header, once that has been read.
    pub fn warnings(&self) -> impl Iterator<Item = &'static str> {
        let doubts = [
            (self.names_x_and_y, "the header names x and y, but each position is read as ROW then COL"),
            (self.ignores_fifth, "the fifth column is ignored: call it breaks if it is each query's budget"),
        ];
        let is_list = self.is_scenario == Some(false);
        doubts.into_iter().filter(move |&(holds, _)| holds && is_list).map(|(_, doubt)| doubt)
    }

    /// The next query, or `None` at the end.
    pub fn read(&mut self) -> Result<Option<Request>, ReadError> {
        while let text @ [_, ..] = self.input.peek(LONGEST_LINE + 2)? {
            self.line += 1;
            let length = split_line(text, &mut self.fields).map_err(|error| error.on_line(self.line))?;
            let request = self.interpret()?;
            self.input.consume(length);
            self.offset += length as u64;
            if request.is_some() {
                return Ok(request);
            }
        }
        Ok(None)
    }

    fn interpret(&mut self) -> Result<Option<Request>, ReadError> {
        if self.fields.is_empty() {
            return Ok(None);
        }
        if is_comment(self.text(0)) {
            self.ignores_fifth |= self.is_scenario.is_none() && self.header().has_answers();
            return Ok(None);
        }
        if self.is_scenario != Some(false) && self.text(0).eq_ignore_ascii_case(b"version") {
            self.is_scenario = Some(true);
            return Ok(None);
        }
        if self.is_scenario.is_none()
            && (0..self.fields.len()).all(|index| decimal(self.text(index)).is_none())
        {
            let header = self.header();
            (self.ignores_fifth, self.names_x_and_y) = (header.has_answers(), header.names_x_and_y());
            return header.check().map(|()| None);
        }
        let is_scenario = *self.is_scenario.get_or_insert(self.fields.len() > SCENARIO_NUMBERS + 1);
        if is_scenario { self.scenario_line() } else { self.list_line() }.map(Some)
    }

    #[cold]
    fn header(&self) -> QueryHeader {
        let end = self.fields.last().map_or(0, |field| field.end);
        QueryHeader::new(self.line, &String::from_utf8_lossy(&self.input.head()[..end]))
    }

    fn list_line(&self) -> Result<Request, ReadError> {
        if self.keeps_published {
            let cause = "this is a list of queries, with no lengths to check";
            return Err(ReadError::new(cause, "give a MovingAI scenario, or drop --check").on_line(self.line));
        }
        let breaks = match self.fields.len() {
            4 => None,
            5 if self.ignores_fifth => None,
            5 if self.text(4).eq_ignore_ascii_case(b"any") => Some(Query::UNLIMITED),
            5 => Some(self.whole(4, "the number of breaks", LIST)?),
            found => return Err(self.wrong_count(found, "4 or 5", LIST)),
        };
        let row = |index, name| self.index(index, name, self.rows, LIST);
        let col = |index, name| self.index(index, name, self.cols, LIST);
        let start = Pos::new(row(0, "the start's row")?, col(1, "the start's column")?);
        let goal = Pos::new(row(2, "the goal's row")?, col(3, "the goal's column")?);
        Ok(Request { line: self.line, offset: self.offset, start, goal, breaks, published: None })
    }

    fn scenario_line(&self) -> Result<Request, ReadError> {
        let Some(first @ 2..) = self.fields.len().checked_sub(SCENARIO_NUMBERS) else {
            return Err(self.wrong_count(self.fields.len(), "9", SCENARIO));
        };
        let (width, height) =
            (self.whole(first, "the width", SCENARIO)?, self.whole(first + 1, "the height", SCENARIO)?);
        if (width, height) != (self.cols, self.rows) {
            let cause = format!(
                "the scenario is for a map of width {width} and height {height}, but this one has width {} and height {}",
                self.cols, self.rows
            );
            return Err(self.error(first, cause, "give the map that the scenario was made for"));
        }
        let x = |index, name| self.index(first + index, name, width, SCENARIO);
        let y = |index, name| self.index(first + index, name, height, SCENARIO);
        let start = Pos { col: x(2, "the start's x")?, row: y(3, "the start's y")? };
        let goal = Pos { col: x(4, "the goal's x")?, row: y(5, "the goal's y")? };
        let published = self.keeps_published.then(|| self.published(first + 6)).transpose()?;
        Ok(Request { line: self.line, offset: self.offset, start, goal, breaks: None, published })
    }

    fn published(&self, index: usize) -> Result<Published, ReadError> {
        let text = String::from_utf8_lossy(self.text(index));
        let Some(length) = decimal(text.as_bytes()).filter(|&length| length >= 0.0) else {
            return Err(self.error(
                index,
                format!("the length is {text:?}, not a number from 0 up"),
                SCENARIO,
            ));
        };
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((&text, "0"));
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32);
        let power = exponent.parse().unwrap_or(0i32).saturating_sub(decimals);
        Ok(Published { length, last_digit: if power == 0 { 0.01 } else { 10f64.powi(power) } })
    }

    #[inline]
    fn index(&self, index: usize, name: &str, count: usize, remedy: &str) -> Result<usize, ReadError> {
        let fault = match self.whole(index, name, remedy) {
            Ok(number) if number < count => return Ok(number),
            Ok(_) => "which is off the grid",
            Err(_) if decimal(self.text(index)).is_some_and(|number| number < 0.0) => {
                "but a file of queries cannot count from the end"
            }
            Err(error) => return Err(error),
        };
        let cause = format!("{name} is {}, {fault}", self.text(index).escape_ascii());
        Err(self.error(index, cause, &format!("use 0 to {}", count - 1)))
    }

    #[inline]
    fn whole(&self, index: usize, name: &str, remedy: &str) -> Result<usize, ReadError> {
        let text = self.text(index);
        if (1..=9).contains(&text.len()) && text.iter().all(u8::is_ascii_digit) {
            return Ok(text.iter().fold(0, |number, digit| number * 10 + usize::from(digit - b'0')));
        }
        // NumPy and spreadsheets write 3 as 3.0 or 3.000e+00.
        let number = decimal(text).filter(|&number| number >= 0.0 && number.fract() == 0.0);
        number.map(|number| number as usize).ok_or_else(|| {
            let text = String::from_utf8_lossy(&text[..text.len().min(40)]);
            self.error(index, format!("{name} is {text:?}, not a whole number from 0 up"), remedy)
        })
    }

    #[inline]
    fn text(&self, index: usize) -> &[u8] {
        &self.input.head()[self.fields[index].clone()]
    }

    fn wrong_count(&self, found: usize, wanted: &str, remedy: &str) -> ReadError {
        let values = super::map::count(found, "value");
        ReadError::new(format!("the line has {values}, not {wanted}"), remedy).on_line(self.line)
    }

    #[cold]
    fn error(&self, index: usize, cause: String, remedy: &str) -> ReadError {
        let before = String::from_utf8_lossy(&self.input.head()[..self.fields[index].start]);
        ReadError::new(cause, remedy).at(self.line, before.chars().count() + 1)
    }
}

/// A spreadsheet's `#REF!` or `#N/A` is a lost query, and skipping it would shift every later answer.
fn is_comment(first_field: &[u8]) -> bool {
    !matches!(first_field, [.., b'!' | b'?'] | b"#N/A") && matches!(first_field, [b'#' | b'`', ..])
}

fn decimal(text: &[u8]) -> Option<f64> {
    str::from_utf8(text).ok()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Finds the fields of the first line of `text`, and returns its length. Two commas in a row hold an empty
/// field, except at the end.
fn split_line(text: &[u8], fields: &mut Vec<Range<usize>>) -> Result<usize, ReadError> {
    let is_comma = |symbol| matches!(symbol, ',' | ';');
    let is_gap = |symbol| is_blank(symbol) || matches!(symbol, '"' | '(' | ')' | '[' | ']');
    fields.clear();
    let (mut at, mut start, mut is_owed) = (0, 0, true);
    loop {
        // Digits and letters, which are nearly everything, need no decoding.
        at += text[at..].iter().take_while(|byte| matches!(byte, b'-'..=b':' | b'_'..=b'z')).count();
        let (symbol, length) = first_char(&text[at..]).unwrap_or(('\n', 0));
        if at > LONGEST_LINE {
            return Err(ReadError::new("the line is too long to be a query", LIST));
        } else if symbol == '\n' || is_comma(symbol) || is_gap(symbol) {
            if start < at || (is_comma(symbol) && is_owed) {
                fields.push(start..at);
            }
            is_owed = is_comma(symbol) || (is_owed && start == at);
            start = at + length;
        } else if symbol.is_control() {
            return Err(ReadError::new("this is binary data", LIST));
        }
        at += length;
        if symbol == '\n' {
            fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
            return Ok(at);
        }
    }
}
