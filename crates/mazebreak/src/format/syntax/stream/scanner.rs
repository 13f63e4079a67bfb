//! Walks streamed text a character at a time, knowing its place, and blind to what pasting leaves behind.

use crate::format::decode::{first_char, is_blank};
use crate::format::interpret::Place;
use crate::format::{Input, ReadError};

/// The most characters of a word that are read, and so quoted in a message.
const LONGEST_WORD: usize = 40;

/// A place in an [`Input`].
pub struct Scanner<'s, 'a> {
    input: &'s mut Input<'a>,
    line: usize,
    column: usize,
}

/// Letters and digits, with the signs that a number may hold.
pub struct Word {
    pub text: String,
    pub place: Place,
}

impl<'s, 'a> Scanner<'s, 'a> {
    /// At the input's first character.
    pub fn new(input: &'s mut Input<'a>) -> Self {
        Scanner { line: input.first_line, column: 1, input }
    }

    /// As [`Input::allow`].
    pub fn allow(&mut self, bytes: u64) {
        self.input.allow(bytes);
    }

    /// At least `count` bytes, unless the input ends first.
    #[inline]
    pub fn bytes(&mut self, count: usize) -> Result<&[u8], ReadError> {
        Ok(self.input.peek(count)?)
    }

    /// Passes `count` bytes that are known to be ASCII and on one line.
    #[inline]
    pub fn pass_ascii(&mut self, count: usize) {
        self.input.consume(count);
        self.column += count;
    }

    /// Passes the next character.
    #[inline]
    pub fn pass(&mut self) -> Result<(), ReadError> {
        if let Some((symbol, length)) = first_char(self.bytes(4)?) {
            self.input.consume(length);
            (self.line, self.column) =
                if symbol == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        Ok(())
    }

    /// Skips blanks, and shows the next character unless the line ends there.
    #[inline]
    pub fn peek_on_line(&mut self) -> Result<Option<char>, ReadError> {
        Ok(self.skip_while(is_blank)?.filter(|&symbol| symbol != '\n'))
    }

    /// Skips blanks and line ends, and shows the next character unless the input ends there.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>, ReadError> {
        self.skip_while(|symbol| symbol == '\n' || is_blank(symbol))
    }

    /// Passes `symbol` if it comes next, on any line.
    pub fn accept(&mut self, symbol: char) -> Result<bool, ReadError> {
        let is_next = self.peek()? == Some(symbol);
        if is_next {
            self.pass()?;
        }
        Ok(is_next)
    }

    /// The next word on this line. It is empty if something else comes next.
    pub fn word(&mut self) -> Result<Word, ReadError> {
        self.peek_on_line()?;
        let mut word =
            Word { text: String::new(), place: Place::Text { line: self.line, column: self.column } };
        let is_in_word =
            |&(symbol, _): &(char, usize)| symbol.is_ascii_alphanumeric() || "+-._".contains(symbol);
        while let Some((symbol, _)) =
            first_char(self.bytes(4)?).filter(is_in_word).filter(|_| word.text.len() < LONGEST_WORD)
        {
            word.text.push(symbol);
            self.pass()?;
        }
        Ok(word)
    }

    /// The next word on this line, as a number. One too large to store is `usize::MAX`.
    pub fn number(&mut self, name: &str, remedy: impl Fn() -> String) -> Result<(usize, Word), ReadError> {
        let word = self.word()?;
        let digits = word.text.strip_prefix('+').unwrap_or(&word.text);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok((digits.parse().unwrap_or(usize::MAX), word));
        }
        let cause = match (word.text.as_str(), self.peek_on_line()?) {
            ("", None) => format!("{name} is missing"),
            ("", Some(symbol)) => format!("found {} in place of {name}", describe(symbol)),
            (text, _) if text.starts_with('-') && text.parse::<f64>().is_ok() => {
                format!("{name} is {text}, which is negative")
            }
            (text, _) => format!("{name} is {text:?}, which is not a whole number"),
        };
        Err(word.place.error(cause, remedy()))
    }

    /// An error at the next character.
    pub fn error(&self, cause: impl Into<String>, remedy: impl Into<String>) -> ReadError {
        ReadError::new(cause, remedy).at(self.line, self.column)
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    #[inline]
    fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) -> Result<Option<char>, ReadError> {
        loop {
            match first_char(self.bytes(4)?) {
                Some((symbol, _)) if is_skipped(symbol) => self.pass()?,
                next => return Ok(next.map(|(symbol, _)| symbol)),
            }
        }
    }
}

/// A character as a message names it.
pub fn describe(symbol: char) -> String {
    if symbol.is_control() || symbol == char::REPLACEMENT_CHARACTER {
        "binary data".to_owned()
    } else {
        format!("{symbol:?}")
    }
}
