//! Streams many queries on one grid: a MovingAI scenario, or lines of `ROW COL ROW COL [BREAKS]`.

use std::borrow::Borrow;
use std::fs::File;
use std::io;

use mazebreak::internal::Input;
use mazebreak::{Grid, Pos, Query};
use mazebreak_batch::Trip;

use super::fields::{Fields, LONGEST_LINE, decimal};
use super::header::{LIST, QueryHeader};
use crate::failure::{Failure, warn};
use crate::files::Source;

/// A scenario's line is a bucket, a map's name, which may hold spaces, and then this many numbers.
const SCENARIO_NUMBERS: usize = 7;
const SCENARIO: &str = "write each line as BUCKET MAP WIDTH HEIGHT X Y X Y LENGTH";

pub struct QueryLine {
    pub trip: Trip,
    /// Counted from 1.
    pub number: usize,
    /// The bytes up to its end, for a progress bar.
    pub offset: u64,
    pub is_from_scenario: bool,
    /// A scenario's length, if lengths are being checked.
    pub published: Option<Published>,
}

impl Borrow<Trip> for QueryLine {
    fn borrow(&self) -> &Trip {
        &self.trip
    }
}

/// The length that a scenario gives for a query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Published {
    /// Zero between different cells means that there is no route.
    pub length: f64,
    /// One unit of its last printed digit. A whole number counts as printed to two decimals.
    pub last_digit: f64,
}

/// Ends at the first fault, which waits in [`Queries::take_fault`] so that the lines above it are answered.
pub struct Queries<'a> {
    /// Of the input in bytes, unless it is a stream.
    pub size: Option<u64>,
    input: Input<'a>,
    grid: &'a Grid,
    keeps_published: bool,
    line: Fields<'a>,
    seen: Seen,
    fault: Option<Failure>,
}

/// What the lines so far have shown.
#[derive(Default)]
struct Seen {
    offset: u64,
    has_text: bool,
    /// Settled by a `version` line or the first query.
    is_scenario: Option<bool>,
    /// The oldest scenarios have no `version` line, and do not give the map's size.
    lacks_size: bool,
    /// The header says that the fifth column holds answers.
    ignores_fifth: bool,
    names_x_and_y: bool,
}

impl Iterator for Queries<'_> {
    type Item = QueryLine;

    fn next(&mut self) -> Option<QueryLine> {
        if self.fault.is_some() {
            return None;
        }
        self.read().map_err(|fault| self.fault = Some(fault)).ok()?
    }
}

impl<'a> Queries<'a> {
    /// With `keeps_published`, only a scenario will do.
    pub fn open(source: Source<'a>, grid: &'a Grid, keeps_published: bool) -> Result<Self, Failure> {
        let open = || -> io::Result<_> {
            let Source::File(path) = source else { return Ok((Input::new(Source::stdin(), None)?, None)) };
            let file = File::open(path)?;
            let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
            Ok((Input::new(file, None)?, size))
        };
        let (mut input, size) = open().map_err(|error| source.blame(error.into()))?;
        // Queries are answered as they come, so there is no limit to them.
        input.allow(u64::MAX);
        let line = Fields { source, number: 0, text: String::new(), fields: Vec::new() };
        Ok(Queries { size, input, line, grid, keeps_published, seen: Seen::default(), fault: None })
    }

    pub fn take_fault(&mut self) -> Result<(), Failure> {
        self.fault.take().map_or(Ok(()), Err)
    }

    /// Doubts about the header, once that has been read.
    pub fn print_warnings(&self) {
        if self.seen.is_scenario == Some(false) && self.seen.names_x_and_y {
            warn("the header names x and y, but each position is read as ROW then COL");
        }
        if self.seen.is_scenario == Some(false) && self.seen.ignores_fifth {
            warn("the fifth column is ignored: call it breaks if it is each query's budget");
        }
    }

    fn read(&mut self) -> Result<Option<QueryLine>, Failure> {
        loop {
            self.line.text.clear();
            match self
                .input
                .read_line(&mut self.line.text, LONGEST_LINE)
                .map_err(|error| self.line.source.blame(error.into()))?
            {
                0 if !self.seen.has_text => {
                    return Err(Failure::new(format_args!(
                        "{}: there are no queries: {LIST}",
                        self.line.source
                    )));
                }
                0 => return Ok(None),
                length => {
                    (self.line.number, self.seen.offset) =
                        (self.line.number + 1, self.seen.offset + length as u64)
                }
            }
            self.seen.has_text |= !self.line.text.trim_ascii().is_empty();
            self.line.split()?;
            if let Some((trip, published)) = self.interpret()? {
                return Ok(Some(QueryLine {
                    trip,
                    number: self.line.number,
                    offset: self.seen.offset,
                    is_from_scenario: self.seen.is_scenario == Some(true),
                    published,
                }));
            }
        }
    }

    fn interpret(&mut self) -> Result<Option<(Trip, Option<Published>)>, Failure> {
        let Some(last) = self.line.fields.last() else { return Ok(None) };
        let header = || QueryHeader::new(&self.line.text[..last.end]);
        if is_comment(self.line.field(0)) {
            self.seen.ignores_fifth |= self.seen.is_scenario.is_none() && header().has_answers();
        } else if self.seen.is_scenario != Some(false) && self.line.field(0).eq_ignore_ascii_case("version") {
            self.seen.is_scenario = Some(true);
        } else if self.seen.is_scenario.is_none()
            && (0..self.line.fields.len()).all(|index| decimal(self.line.field(index)).is_none())
        {
            let header = header();
            (self.seen.ignores_fifth, self.seen.names_x_and_y) =
                (header.has_answers(), header.names_x_and_y());
            header.check().map_err(|(column, message)| self.line.at_column(column, message))?;
        } else if self.is_scenario() {
            return self.scenario_line().map(Some);
        } else {
            return Ok(Some((self.list_line()?, None)));
        }
        Ok(None)
    }

    fn is_scenario(&mut self) -> bool {
        let count = self.line.fields.len();
        *self.seen.is_scenario.get_or_insert_with(|| {
            self.seen.lacks_size = count == SCENARIO_NUMBERS && decimal(self.line.field(1)).is_none();
            self.seen.lacks_size || count > SCENARIO_NUMBERS + 1
        })
    }

    fn list_line(&self) -> Result<Trip, Failure> {
        if self.keeps_published {
            let cause = "this is a list of queries, with no lengths to check";
            return Err(self.line.on_line(cause, "give a MovingAI scenario, or drop --check"));
        }
        let breaks = match self.line.fields.len() {
            4 => None,
            5 if self.seen.ignores_fifth => None,
            5 if self.line.field(4).eq_ignore_ascii_case("any") => Some(Query::UNLIMITED),
            5 => Some(self.line.whole(4, "the number of breaks", LIST)?),
            _ => return Err(self.line.wrong_count("4 or 5", LIST)),
        };
        let row = |index, name| self.line.index(index, name, self.grid.rows(), LIST);
        let col = |index, name| self.line.index(index, name, self.grid.cols(), LIST);
        let start = Pos::new(row(0, "the start's row")?, col(1, "the start's column")?);
        Ok(Trip { start, goal: Pos::new(row(2, "the goal's row")?, col(3, "the goal's column")?), breaks })
    }

    fn scenario_line(&self) -> Result<(Trip, Option<Published>), Failure> {
        let (count, (cols, rows)) = (self.line.fields.len(), (self.grid.cols(), self.grid.rows()));
        match count.checked_sub(SCENARIO_NUMBERS) {
            Some(0) if self.seen.lacks_size => {}
            Some(first @ 2..) => self.check_size(first)?,
            _ if self.seen.lacks_size => {
                return Err(self.line.wrong_count("7", "write each line as BUCKET MAP X Y X Y LENGTH"));
            }
            _ => return Err(self.line.wrong_count("9", SCENARIO)),
        }
        let x = |back, name| self.line.index(count - back, name, cols, SCENARIO);
        let y = |back, name| self.line.index(count - back, name, rows, SCENARIO);
        let start = Pos { col: x(5, "the start's x")?, row: y(4, "the start's y")? };
        let goal = Pos { col: x(3, "the goal's x")?, row: y(2, "the goal's y")? };
        Ok((
            Trip { start, goal, breaks: None },
            self.keeps_published.then(|| self.published(count - 1)).transpose()?,
        ))
    }

    /// `first` is the width's field.
    fn check_size(&self, first: usize) -> Result<(), Failure> {
        let (width, height) = (
            self.line.whole(first, "the width", SCENARIO)?,
            self.line.whole(first + 1, "the height", SCENARIO)?,
        );
        let (cols, rows) = (self.grid.cols(), self.grid.rows());
        if (width, height) != (cols, rows) {
            let cause = format!(
                "the scenario is for a map of width {width} and height {height}, but this one has width {cols} and \
                 height {rows}"
            );
            return Err(self.line.at_field(first, cause, "give the map that the scenario was made for"));
        }
        Ok(())
    }

    fn published(&self, index: usize) -> Result<Published, Failure> {
        let text = self.line.field(index);
        let Some(length) = decimal(text).filter(|&length| length >= 0.0) else {
            return Err(self.line.at_field(
                index,
                format!("the length is {text:?}, not a number from 0 up"),
                SCENARIO,
            ));
        };
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len() as i32);
        let power = exponent.parse().unwrap_or(0i32).saturating_sub(decimals);
        Ok(Published { length, last_digit: if power == 0 { 0.01 } else { 10f64.powi(power) } })
    }
}

/// A spreadsheet's `#REF!` or `#N/A` is a lost query, and skipping it would shift every later answer.
fn is_comment(first_field: &str) -> bool {
    first_field.starts_with(['#', '`']) && !first_field.ends_with(['!', '?']) && first_field != "#N/A"
}
