//! A text file as numbered lines, tidied of what editors and web pages add.

mod header;
mod line;
mod title;

pub use header::SizeHeader;
pub use line::Line;
pub use title::{Body, has_plain_word, has_word};

use crate::format::decode::first_char;
use crate::format::interpret::Place;
use crate::format::{Input, ReadError};
use crate::model::memory;

/// A file whose lines end in `\n` and whose spaces, digits and letters are ASCII wherever they have a twin
/// there. Of a file with a Markdown fence or Python's triple quotes, only what is inside.
pub struct Text {
    text: String,
    first_line: usize,
}

impl Text {
    pub fn read(input: &mut Input<'_>) -> Result<Text, ReadError> {
        Text::new(&input.bytes()?)
    }

    /// The whole lines of the input's head, for detection. `None` unless it is text.
    pub fn preview(input: &Input<'_>) -> Option<Text> {
        let head = input.head();
        let last_line_end = head.iter().rposition(|&byte| byte == b'\n').filter(|_| !input.head_is_all());
        // Rows may be longer than the head, and then a part of one is better than a title alone.
        let whole_lines = last_line_end.filter(|&end| end > head.len() / 2).unwrap_or(head.len());
        is_text(head).then(|| Text::new(&head[..whole_lines]).ok())?
    }

    fn new(bytes: &[u8]) -> Result<Text, ReadError> {
        Text { text: tidy(bytes)?, first_line: 1 }.unfenced()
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

fn tidy(mut bytes: &[u8]) -> Result<String, ReadError> {
    let mut text = String::new();
    while let Some((symbol, length)) = first_char(bytes) {
        text.try_reserve(4)?;
        text.extend(if symbol.is_ascii() {
            Some(symbol).filter(|_| symbol != '\u{1a}')
        } else {
            plain_twin(symbol)
        });
        bytes = &bytes[length..];
    }
    Ok(text)
}

/// `None` for a character that shows nothing.
fn plain_twin(symbol: char) -> Option<char> {
    match symbol {
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{2212}' => Some('-'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(symbol as u32 - 0xfee0),
        _ if symbol.is_whitespace() => Some(' '),
        _ => Some(symbol),
    }
}
