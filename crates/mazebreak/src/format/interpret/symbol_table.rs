use std::collections::HashMap;

use super::{Place, Symbol};
use crate::format::{ReadError, Setting, phrase};

/// One of a file's symbols.
pub(super) struct Entry {
    pub symbol: Symbol,
    pub first_place: Place,
    pub count: usize,
}

/// The different symbols of a file, numbered as they first appear. The blank is always number 0.
pub(super) struct SymbolTable {
    pub entries: Vec<Entry>,
    /// The numbers of ASCII characters and digits, which spares most cells a hash. 0 until one appears.
    ascii: [u16; 128],
    others: HashMap<Symbol, u16>,
}

pub(super) const BLANK: u16 = 0;

impl SymbolTable {
    pub fn new() -> Self {
        let blank =
            Entry { symbol: Symbol::Blank, first_place: Place::Text { line: 1, column: 1 }, count: 0 };
        SymbolTable { entries: vec![blank], ascii: [0; 128], others: HashMap::new() }
    }

    #[inline]
    pub fn add(&mut self, symbol: Symbol, place: Place) -> Result<u16, ReadError> {
        let number = match symbol {
            Symbol::Blank => {
                self.entries[usize::from(BLANK)].count += 1;
                return Ok(BLANK);
            }
            Symbol::ZERO => &mut self.ascii[usize::from(b'0')],
            Symbol::ONE => &mut self.ascii[usize::from(b'1')],
            Symbol::Char(ascii) if ascii.is_ascii() => &mut self.ascii[ascii as usize],
            _ => self.others.entry(symbol.clone()).or_insert(BLANK),
        };
        if *number == BLANK {
            *number = u16::try_from(self.entries.len()).map_err(|_| {
                place.error(
                    "the grid holds more than 65535 different values",
                    phrase!("if they are costs, use {}", Setting::Costs),
                )
            })?;
            self.entries.push(Entry { symbol, first_place: place, count: 0 });
        }
        self.entries[usize::from(*number)].count += 1;
        Ok(*number)
    }

    /// All but the blank.
    pub fn visible(&self) -> &[Entry] {
        &self.entries[1..]
    }

    pub fn count(&self, symbol: &Symbol) -> usize {
        self.visible().iter().find(|entry| entry.symbol == *symbol).map_or(0, |entry| entry.count)
    }

    pub fn has(&self, symbol: &Symbol) -> bool {
        self.count(symbol) > 0
    }

    pub fn total(&self) -> usize {
        self.visible().iter().map(|entry| entry.count).sum()
    }
}
