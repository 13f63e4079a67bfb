use std::collections::HashMap;

use super::{Meaning, Place, Symbol};
use crate::format::{ReadError, Setting, phrase};
use crate::model::Cell;

/// One of a file's symbols.
pub(super) struct Entry {
    pub symbol: Symbol,
    pub first_place: Place,
    pub count: usize,
    pub meaning: Meaning,
}

impl Entry {
    pub fn is(&self, chars: &str) -> bool {
        self.symbol.char().is_some_and(|symbol| chars.contains(symbol))
    }

    pub fn is_unknown(&self) -> bool {
        self.meaning.cell.is_none()
    }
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
        let first_place = Place::Text { line: 1, column: 1 };
        let blank = Entry { symbol: Symbol::Blank, first_place, count: 0, meaning: Meaning::NONE };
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
            let remedy = || phrase!("if they are costs, use {}", Setting::Costs);
            let too_many = |_| place.error("the grid holds more than 65535 different values", remedy());
            *number = u16::try_from(self.entries.len()).map_err(too_many)?;
            self.entries.push(Entry { symbol, first_place: place, count: 0, meaning: Meaning::NONE });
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

    pub fn any(&self, is_wanted: impl Fn(&Entry) -> bool) -> bool {
        self.entries.iter().any(is_wanted)
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.entries.iter().filter_map(|entry| entry.symbol.number())
    }

    pub fn is_binary(&self) -> bool {
        self.numbers().all(|number| number == 0.0 || number == 1.0)
    }

    /// Gives a cell to the wanted symbols that have none yet, and says whether there were any.
    pub fn give(&mut self, cell: Cell, is_wanted: impl Fn(&Entry) -> bool) -> bool {
        let wanted = self.entries.iter_mut().filter(|entry| entry.is_unknown() && is_wanted(entry));
        wanted.map(|entry| entry.meaning.cell = Some(cell)).count() > 0
    }

    pub fn total(&self) -> usize {
        self.visible().iter().map(|entry| entry.count).sum()
    }
}
