use std::fmt;

use crate::format::{Phrase, ReadError};

/// The content of one cell of a file, before it has a meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    /// A space, or an empty field.
    Blank,
    /// Never a digit or a space.
    Char(char),
    /// The bits of an `f64`, so that `1`, `1.0` and `true` are one symbol.
    Number(u64),
    Word(Box<str>),
}

impl Symbol {
    pub const ZERO: Symbol = Symbol::Number(0f64.to_bits());
    pub const ONE: Symbol = Symbol::Number(1f64.to_bits());

    /// A longer word is cut, since it is only ever shown in a message.
    const LONGEST_WORD: usize = 40;

    #[inline]
    pub fn from_char(symbol: char) -> Self {
        match symbol.to_digit(10) {
            Some(digit) => Symbol::from_number(digit.into()),
            None if symbol == ' ' => Symbol::Blank,
            None => Symbol::Char(symbol),
        }
    }

    #[inline]
    pub fn from_number(number: f64) -> Self {
        // Adding 0 turns -0 into 0.
        Symbol::Number(if number.is_nan() { f64::NAN } else { number + 0.0 }.to_bits())
    }

    pub fn parse(field: &str) -> Self {
        let field = field.trim_ascii();
        let mut chars = field.chars();
        match (chars.next(), chars.next()) {
            (None, _) => Symbol::Blank,
            (Some(only), None) => Symbol::from_char(only),
            _ if field.eq_ignore_ascii_case("true") => Symbol::ONE,
            _ if field.eq_ignore_ascii_case("false") => Symbol::ZERO,
            (Some(first), Some(second)) => match field.parse() {
                // `0010` is a row of cells that lost its separators, not ten.
                Ok(number) if !(first == '0' && second.is_ascii_digit()) => Symbol::from_number(number),
                _ => Symbol::Word(field.chars().take(Symbol::LONGEST_WORD).collect()),
            },
        }
    }

    pub fn number(&self) -> Option<f64> {
        if let Symbol::Number(bits) = *self { Some(f64::from_bits(bits)) } else { None }
    }

    pub fn char(&self) -> Option<char> {
        if let Symbol::Char(symbol) = *self { Some(symbol) } else { None }
    }

    /// Whether an option's value names this symbol.
    pub fn is_in(&self, list: &str, spelling: Spelling) -> bool {
        list.split([',', '\n']).any(|item| match Symbol::parse(item) {
            Symbol::Blank => item.contains(' ') && *self == Symbol::Blank,
            whole if whole == *self => true,
            Symbol::Number(_) if spelling != Spelling::Chars => false,
            _ => spelling != Spelling::Whole && item.chars().any(|symbol| Symbol::from_char(symbol) == *self),
        }) || (*self == Symbol::Char(',') && list.contains(','))
    }

    /// As an option would name it.
    pub fn typed(&self) -> String {
        match self {
            Symbol::Blank => " ".into(),
            Symbol::Char(symbol) => symbol.to_string(),
            Symbol::Number(_) => self.to_string(),
            Symbol::Word(word) => word.to_string(),
        }
    }
}

/// How an option's value is split into symbols, besides at commas and line ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    /// `12` names two digits.
    Chars,
    /// `12` names twelve, but `#~` names two characters.
    Fields,
    /// `Door1` names that alone.
    Whole,
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Symbol::Blank => f.write_str("' '"),
            Symbol::Char(symbol) => write!(f, "{symbol:?}"),
            Symbol::Number(bits) => {
                f.write_str(format!("{:?}", f64::from_bits(*bits)).trim_end_matches(".0"))
            }
            Symbol::Word(word) => write!(f, "{word:?}"),
        }
    }
}

/// Where a symbol stands in its file.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// Both count from 1.
    Text { line: usize, column: usize },
    /// A file without lines.
    Array(crate::Pos),
}

impl Place {
    pub fn error(self, cause: impl fmt::Display, remedy: impl Into<Phrase>) -> ReadError {
        match self {
            Place::Text { line, column } => ReadError::new(cause.to_string(), remedy).at(line, column),
            Place::Array(at) => ReadError::new(format!("at {at}, {cause}"), remedy),
        }
    }
}

/// Takes the cells of a file, row by row, to make a grid or its costs.
pub trait CellSink {
    fn push(&mut self, symbol: Symbol, place: Place) -> Result<(), ReadError>;

    /// `line` is 0 in a file without lines.
    fn end_row(&mut self, line: usize) -> Result<(), ReadError>;
}
