//! A text file as numbered lines, tidied of what editors and web pages add.

mod header;
mod indent;
mod line;
mod title;

pub use header::SizeHeader;
pub use indent::Indent;
pub use line::Line;
pub use title::{Body, has_word, is_row};

use crate::format::interpret::Place;
use crate::format::{Input, ReadError};
use crate::model::{Grid, memory};

/// The lines of a text with a row on each, which leaves room for blank lines between the rows.
const MOST_LINES: usize = 4 * Grid::MAX_SIDE;
/// The bytes of such a line.
const LONGEST_LINE: usize = 64 * Grid::MAX_SIDE;

/// A file whose lines end in `\n` and whose spaces, digits and letters are ASCII wherever they have a twin
/// there. Of a file with a Markdown fence or Python's triple quotes, only what is inside.
pub struct Text {
    text: String,
    first_line: usize,
}

impl Text {
    pub fn read(input: &mut Input<'_>) -> Result<Text, ReadError> {
        Text::read_within(input, usize::MAX, usize::MAX / 2)
    }

    /// For a text with a row on each line, which can be refused as soon as no grid is so large.
    pub fn read_rows(input: &mut Input<'_>) -> Result<Text, ReadError> {
        Text::read_within(input, MOST_LINES, LONGEST_LINE)
    }

    fn read_within(input: &mut Input<'_>, most_lines: usize, longest: usize) -> Result<Text, ReadError> {
        let (mut text, first_line) = (String::new(), input.first_line);
        for count in 0.. {
            let limit = text.len() + longest;
            if input.read_line(&mut text, limit)? == 0 {
                break;
            }
            if count == most_lines || text.len() > limit {
                let passed = if count == most_lines {
                    format!("{most_lines} lines")
                } else {
                    format!("{longest} bytes on one line")
                };
                let remedy = format!("give a grid of at most {} cells a side", Grid::MAX_SIDE);
                return Err(ReadError::new(format!("the text goes on past its limit of {passed}"), remedy)
                    .on_line(first_line + count));
            }
            text.push('\n');
        }
        Text { text, first_line }.unfenced()
    }

    /// The whole lines of the input's head, for detection. `None` unless it is text.
    pub fn preview(input: &Input<'_>) -> Option<Text> {
        let head = input.head();
        let last_line_end = head.iter().rposition(|&byte| byte == b'\n').filter(|_| !input.head_is_all());
        // Rows may be longer than the head, and then a part of one is better than a title alone.
        let whole_lines = last_line_end.filter(|&end| end > head.len() / 2).unwrap_or(head.len());
        is_text(head).then(|| Text::read(&mut Input::new(&head[..whole_lines], None).ok()?).ok())?
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> Cursor<'_> {
        Cursor { rest: &self.text, line: self.first_line, column: 1 }
    }

    pub fn each_line(&self) -> impl Iterator<Item = Line<'_>> {
        self.text.lines().zip(self.first_line..).map(|(text, number)| Line { number, text })
    }

    pub fn lines(&self) -> Result<Vec<Line<'_>>, ReadError> {
        let mut lines = Vec::new();
        self.each_line().try_for_each(|line| memory::push(&mut lines, line))?;
        Ok(lines)
    }

    fn unfenced(mut self) -> Result<Text, ReadError> {
        let mut fences = Vec::new();
        let mut offset = 0;
        for line in self.each_line() {
            let next = (offset + line.text.len() + 1).min(self.text.len());
            if is_fence(line.text) {
                if fences.len() == 2 {
                    let cause = "the text holds more than one block of code";
                    return Err(ReadError::new(cause, "keep only the one with the grid").on_line(line.number));
                }
                fences.push((line.number, offset..next));
            }
            offset = next;
        }
        match &fences[..] {
            [] => {}
            [(_, closing)] if self.text[closing.end..].trim_ascii().is_empty() => {
                self.text.truncate(closing.start)
            }
            [(number, opening), closing @ ..] => {
                self.text.truncate(closing.first().map_or(offset, |(_, closing)| closing.start));
                self.text.drain(..opening.end);
                self.first_line = number + 1;
            }
        }
        Ok(self)
    }
}

/// A place in a [`Text`], which only moves forward.
#[derive(Clone)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
    column: usize,
}

impl<'a> Cursor<'a> {
    pub fn place(&self) -> Place {
        Place::Text { line: self.line, column: self.column }
    }

    pub fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        for symbol in taken.chars() {
            (self.line, self.column) =
                if symbol == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        taken
    }

    /// Moves to the start of `part`, which is a slice of what is left.
    pub fn skip_to(&mut self, part: &str) -> Place {
        self.take(part.as_ptr().addr() - self.rest.as_ptr().addr());
        self.place()
    }
}

pub fn is_text(bytes: &[u8]) -> bool {
    !bytes.iter().any(|byte| matches!(byte, 0..9 | 14..26))
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    let opens_string = |quotes| {
        line.trim_end_matches('\\')
            .strip_suffix(quotes)
            .is_some_and(|rest| rest.is_empty() || rest.contains('='))
    };
    line.starts_with("```") || opens_string("\"\"\"") || opens_string("'''")
}
