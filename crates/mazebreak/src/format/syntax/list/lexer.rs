//! The tokens of lists as Python, NumPy and C-like languages print them.

use super::contents::{MAX_DEPTH, too_deep};
use crate::format::ReadError;
use crate::format::interpret::Place;
use crate::format::syntax::lines::{Cursor, Text, has_word};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Comma,
    /// A colon or an equals sign.
    Binds,
    /// Between quotes, with its escapes as written.
    Quoted(&'a str),
    Bare(&'a str),
    End,
}

/// Checks that brackets match, and hides comments and calls such as `array(..., dtype=int)`.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    cursor: Cursor<'a>,
    /// The bracket that closes each open one, and whether it ends a call.
    open: [(u8, bool); MAX_DEPTH],
    depth: usize,
    /// Where the last token began.
    pub place: Place,
}

impl<'a> Lexer<'a> {
    pub fn new(file: &'a Text) -> Self {
        let cursor = file.cursor();
        Lexer { place: cursor.place(), cursor, open: [(0, false); MAX_DEPTH], depth: 0 }
    }

    pub fn line(&self) -> usize {
        self.cursor.line
    }

    pub fn next(&mut self) -> Result<Token<'a>, ReadError> {
        loop {
            self.skip_space_and_comments();
            self.place = self.cursor.place();
            let Some(first) = self.cursor.rest.bytes().next() else {
                return if self.depth == 0 {
                    Ok(Token::End)
                } else {
                    Err(self
                        .place
                        .error("the text ends before its brackets are closed", "give the whole list"))
                };
            };
            match first {
                b'[' | b'{' | b'(' => return self.open(first, false).map(|()| Token::Open),
                b']' | b'}' | b')' if self.close(first)? => {}
                b']' | b'}' | b')' => return Ok(Token::Close),
                b',' if self.depth > 0 && self.open[self.depth - 1].1 => self.skip_arguments(),
                b',' => return Ok(self.took(1, Token::Comma)),
                b':' | b'=' => return Ok(self.took(1, Token::Binds)),
                b'"' | b'\'' => return self.quoted(first),
                _ => {
                    let ends_word =
                        |symbol: char| symbol.is_ascii_whitespace() || "[]{}(),:=".contains(symbol);
                    let word =
                        self.cursor.take(self.cursor.rest.find(ends_word).unwrap_or(self.cursor.rest.len()));
                    if !(self.cursor.rest.starts_with('(') && word.starts_with(char::is_alphabetic)) {
                        return Ok(Token::Bare(word));
                    }
                    self.open(b'(', true)?;
                }
            }
        }
    }

    fn took(&mut self, length: usize, token: Token<'a>) -> Token<'a> {
        self.cursor.take(length);
        token
    }

    fn skip_space_and_comments(&mut self) {
        loop {
            self.cursor.take(self.cursor.rest.len() - self.cursor.rest.trim_ascii_start().len());
            // Java prints a wall as a bare `#`, so a comment must go on with a word.
            let is_hash_comment = self.cursor.rest.strip_prefix('#').is_some_and(|text| {
                let mut words = text.split([',', ']', '\n', '#']);
                self.depth == 0 || words.next().is_some_and(has_word)
            });
            if !(is_hash_comment || self.cursor.rest.starts_with("//")) {
                return;
            }
            self.cursor.take(self.cursor.rest.find('\n').unwrap_or(self.cursor.rest.len()));
        }
    }

    /// Passes over a call's arguments after the first, up to its closing bracket.
    fn skip_arguments(&mut self) {
        let mut depth = 0;
        let end = self.cursor.rest.bytes().position(|byte| {
            depth += i64::from(byte == b'(') - i64::from(byte == b')');
            depth < 0
        });
        self.cursor.take(end.unwrap_or(self.cursor.rest.len()));
    }

    fn open(&mut self, bracket: u8, is_call: bool) -> Result<(), ReadError> {
        if self.depth == MAX_DEPTH {
            return Err(too_deep(self.place));
        }
        self.open[self.depth] = (if bracket == b'(' { b')' } else { bracket + 2 }, is_call);
        self.depth += 1;
        self.cursor.take(1);
        Ok(())
    }

    /// Returns whether the bracket ended a call.
    fn close(&mut self, bracket: u8) -> Result<bool, ReadError> {
        match self.open[..self.depth].last() {
            Some(&(expected, is_call)) if expected == bracket => {
                self.depth -= 1;
                self.cursor.take(1);
                Ok(is_call)
            }
            _ => Err(self
                .place
                .error(format!("{:?} closes nothing", char::from(bracket)), "balance the brackets")),
        }
    }

    fn quoted(&mut self, quote: u8) -> Result<Token<'a>, ReadError> {
        let mut is_escaped = false;
        let end = self.cursor.rest.bytes().skip(1).take_while(|&byte| byte != b'\n').position(|byte| {
            let is_end = byte == quote && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        });
        let end =
            end.ok_or_else(|| self.place.error("this quote is never closed", "close it on the same line"))?;
        Ok(Token::Quoted(&self.cursor.take(end + 2)[1..=end]))
    }
}

/// The characters that a quoted string stands for. Python may write `█` as `\u2588`.
pub(super) fn unescape(quoted: &str) -> impl Iterator<Item = char> {
    let mut units = quoted.encode_utf16();
    let unescaped = std::iter::from_fn(move || match units.next()? {
        0x5c => match units.next()? {
            letter @ (0x75 | 0x78) => {
                let digits: Vec<u16> = units.by_ref().take(if letter == 0x75 { 4 } else { 2 }).collect();
                Some(u16::from_str_radix(&String::from_utf16_lossy(&digits), 16).unwrap_or(0xfffd))
            }
            0x6e => Some(0x0a),
            0x74 => Some(0x09),
            other => Some(other),
        },
        plain => Some(plain),
    });
    char::decode_utf16(unescaped).map(|symbol| symbol.unwrap_or(char::REPLACEMENT_CHARACTER))
}
