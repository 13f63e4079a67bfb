//! A text file as numbered lines, tidied of what editors and web pages add.

mod header;
mod title;

pub(super) use header::SizeHeader;
pub(super) use title::{Body, has_plain_word, has_word};

use super::{Input, ReadError};
use crate::model::memory;

/// A line without its line end. The first is number 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_ascii().is_empty()
    }
}

/// Text whose lines end in `\n` and whose spaces, digits and letters are ASCII wherever they have a twin
/// there. Of a file with a Markdown fence or Python's triple quotes, only what is inside.
pub(super) struct Page {
    text: String,
    first_line: usize,
}

impl Page {
    pub fn read(input: &mut Input<'_>) -> Result<Page, ReadError> {
        Page::new(&input.bytes()?)
    }

    /// The whole lines of the input's head, for detection. `None` unless it is text.
    pub fn preview(input: &Input<'_>) -> Option<Page> {
        let head = input.head();
        let last_line_end = head.iter().rposition(|&byte| byte == b'\n').filter(|_| !input.head_is_all());
        // Rows may be longer than the head, and then a part of one is better than a title alone.
        let whole_lines = last_line_end.filter(|&end| end > head.len() / 2).unwrap_or(head.len());
        is_text(head).then(|| Page::new(&head[..whole_lines]).ok())?
    }

    fn new(bytes: &[u8]) -> Result<Page, ReadError> {
        Page { text: tidy(bytes)?, first_line: 1 }.unfenced()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn first_line(&self) -> usize {
        self.first_line
    }

    pub fn each_line(&self) -> impl Iterator<Item = Line<'_>> {
        self.text.lines().zip(self.first_line..).map(|(text, number)| Line { number, text })
    }

    pub fn lines(&self) -> Result<Vec<Line<'_>>, ReadError> {
        let mut lines = Vec::new();
        self.each_line().try_for_each(|line| memory::push(&mut lines, line))?;
        Ok(lines)
    }

    fn unfenced(mut self) -> Result<Page, ReadError> {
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

pub(super) fn is_text(bytes: &[u8]) -> bool {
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

fn tidy(bytes: &[u8]) -> Result<String, ReadError> {
    let mut text = String::new();
    let mut after_return = false;
    for chunk in bytes.utf8_chunks() {
        // No character grows but an invalid byte, which takes three.
        text.try_reserve(chunk.valid().len() + 3)?;
        for symbol in chunk.valid().chars() {
            match symbol {
                '\n' if after_return => {}
                '\r' => text.push('\n'),
                '\u{1a}' => {}
                _ if symbol.is_ascii() => text.push(symbol),
                _ => text.extend(plain_twin(symbol)),
            }
            after_return = symbol == '\r';
        }
        match chunk.invalid() {
            [] => {}
            // The no-break space of Latin-1 and Windows-1252.
            [0xa0] => text.push(' '),
            _ => text.push(char::REPLACEMENT_CHARACTER),
        }
        after_return = false;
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
