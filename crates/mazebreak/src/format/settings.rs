//! What the user has said about a file.

use super::{DiagnosticKind, End, ReadError, Setting, phrase};
use crate::model::Cell;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub format: Option<String>,
    pub symbols: Symbols,
    /// Solid unless set.
    pub unknown: Option<Cell>,
    pub lattice: bool,
    pub starts: Option<Vec<End>>,
    pub goals: Option<Vec<End>>,
}

/// The symbols that have been given each meaning.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    pub walls: String,
    pub open: String,
    pub solid: String,
}

impl Symbols {
    pub fn is_empty(&self) -> bool {
        self.lists().iter().all(|(_, list, _)| list.is_empty())
    }

    /// Each setting, its symbols, and what they mean.
    pub fn lists(&self) -> [(Setting, &str, Cell); 3] {
        [
            (Setting::Walls, &self.walls, Cell::Wall),
            (Setting::Open, &self.open, Cell::Open),
            (Setting::Solid, &self.solid, Cell::Solid),
        ]
    }

    /// The meaning given to a symbol of a grid of characters, if any.
    pub fn of_char(&self, symbol: char) -> Result<Option<Cell>, ReadError> {
        self.find(&format!("{symbol:?}"), |list| list.contains(symbol))
    }

    /// The meanings of 0 and 1 in a grid of nothing else, given the format's own. Naming one digit makes
    /// the other its opposite.
    pub fn of_digits(&self, usual: [Cell; 2]) -> Result<[Cell; 2], ReadError> {
        Ok(complete_digits([self.of_char('0')?, self.of_char('1')?], usual))
    }

    pub fn find(&self, symbol: &str, is_in: impl Fn(&str) -> bool) -> Result<Option<Cell>, ReadError> {
        let mut found = self.lists().into_iter().filter(|(_, list, _)| is_in(list));
        match (found.next(), found.next()) {
            (Some((first, ..)), Some((second, ..))) => Err(ReadError::new(
                phrase!("{} is named by both {} and {}", symbol, first, second),
                "give each symbol one meaning",
            )
            .of_kind(DiagnosticKind::BadSetting)),
            (first, _) => Ok(first.map(|(.., cell)| cell)),
        }
    }
}

pub(super) fn complete_digits(named: [Option<Cell>; 2], usual: [Cell; 2]) -> [Cell; 2] {
    let blocked = if usual.contains(&Cell::Solid) { Cell::Solid } else { Cell::Wall };
    let opposite = |cell| if cell == Cell::Open { blocked } else { Cell::Open };
    match named {
        [Some(zero), Some(one)] => [zero, one],
        [Some(zero), None] => [zero, opposite(zero)],
        [None, Some(one)] => [opposite(one), one],
        [None, None] => usual,
    }
}
