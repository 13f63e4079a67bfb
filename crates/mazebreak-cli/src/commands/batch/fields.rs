//! One line of a file of queries, as numbered fields whose faults have a place.

use std::fmt::Display;
use std::ops::Range;

use super::header::LIST;
use crate::failure::Failure;
use crate::files::Source;
use crate::output::number::count;

pub const LONGEST_LINE: usize = 4096;

pub struct Fields<'a> {
    pub source: Source<'a>,
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    pub fields: Vec<Range<usize>>,
}

impl Fields<'_> {
    /// Finds the fields. Two commas in a row hold an empty one, except at the end.
    pub fn split(&mut self) -> Result<(), Failure> {
        self.fields.clear();
        let (mut start, mut is_owed) = (0, true);
        for (at, symbol) in self.text.char_indices().chain([(self.text.len(), ' ')]) {
            let is_comma = matches!(symbol, ',' | ';');
            if is_comma || matches!(symbol, ' ' | '\t' | '"' | '(' | ')' | '[' | ']') {
                if start < at || is_comma && is_owed {
                    self.fields.push(start..at);
                }
                (is_owed, start) = (is_comma || is_owed && start == at, at + 1);
            } else if symbol.is_control() {
                return Err(self.on_line("this is binary data", LIST));
            }
        }
        if self.text.len() > LONGEST_LINE {
            return Err(self.on_line("the line is too long to be a query", LIST));
        }
        self.fields
            .truncate(self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
        Ok(())
    }

    pub fn index(&self, index: usize, name: &str, count: usize, remedy: &str) -> Result<usize, Failure> {
        let fault = match self.whole(index, name, remedy) {
            Ok(number) if number < count => return Ok(number),
            Ok(_) => "which is off the grid",
            Err(_) if decimal(self.field(index)).is_some_and(|number| number < 0.0) => {
                "but a file of queries cannot count from the end"
            }
            Err(error) => return Err(error),
        };
        Err(self.at_field(
            index,
            format!("{name} is {}, {fault}", self.field(index)),
            &format!("use 0 to {}", count - 1),
        ))
    }

    pub fn whole(&self, index: usize, name: &str, remedy: &str) -> Result<usize, Failure> {
        let text = self.field(index);
        // NumPy and spreadsheets write 3 as 3.0 or 3.000e+00.
        let float = || decimal(text).filter(|&number| number >= 0.0 && number.fract() == 0.0);
        text.parse().ok().or_else(|| float().map(|number| number as usize)).ok_or_else(|| {
            let shown: String = text.chars().take(40).collect();
            self.at_field(index, format!("{name} is {shown:?}, not a whole number from 0 up"), remedy)
        })
    }

    pub fn field(&self, index: usize) -> &str {
        &self.text[self.fields[index].clone()]
    }

    pub fn wrong_count(&self, wanted: &str, remedy: &str) -> Failure {
        self.on_line(&format!("the line has {}, not {wanted}", count(self.fields.len(), "value")), remedy)
    }

    pub fn on_line(&self, cause: &str, remedy: &str) -> Failure {
        Failure::new(format_args!("{}, line {}: {cause}: {remedy}", self.source, self.number))
    }

    pub fn at_field(&self, index: usize, cause: String, remedy: &str) -> Failure {
        self.at_column(
            self.text[..self.fields[index].start].chars().count() + 1,
            format_args!("{cause}: {remedy}"),
        )
    }

    pub fn at_column(&self, column: usize, message: impl Display) -> Failure {
        Failure::new(format_args!("{}, line {}, column {column}: {message}", self.source, self.number))
    }
}

pub fn decimal(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
