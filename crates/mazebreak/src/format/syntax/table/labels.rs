//! The row of column names and the column of row numbers that spreadsheets, pandas and R add.

use super::fields::Separator;
use crate::format::interpret::Symbol;
use crate::format::syntax::lines::{Body, Line};

/// Fewer numbers than this cannot be told from cells, unless an empty corner shows them.
const LEAST_LABELS: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Headings {
    pub has_header: bool,
    pub has_index: bool,
}

impl Headings {
    /// Counting without a corner is taken for labels unless `is_cell` holds for its last symbol.
    pub fn find(body: &Body<'_>, separator: Separator, is_cell: impl Fn(&Symbol) -> bool) -> Headings {
        let symbols = |line| symbols_of(line, separator);
        let rows = || body.filled().filter(|&line| symbols(line).any(|symbol| symbol != Symbol::Blank));
        let Some(top) = rows().next() else { return Headings::default() };
        let firsts = |skip| rows().skip(skip).filter_map(|line| symbols(line).next());

        // A table printed with spaces has no field for its corner.
        let lacks_corner =
            rows().nth(1).is_some_and(|second| symbols(second).count() == symbols(top).count() + 1);
        let has_corner = lacks_corner || matches!(symbols(top).next(), Some(Symbol::Blank | Symbol::Word(_)));
        if has_corner
            && last_label(symbols(top).skip(usize::from(!lacks_corner)), 2).is_some()
            && last_label(firsts(1), 2).is_some()
        {
            return Headings { has_header: true, has_index: true };
        }
        let is_lettered = symbols(top).next().is_some_and(|first| first.char().is_some());
        let has_header = last_label(symbols(top), LEAST_LABELS - usize::from(is_lettered))
            .is_some_and(|last| !is_cell(&last));
        let has_index = last_label(firsts(0), LEAST_LABELS).is_some_and(|last| !is_cell(&last));
        Headings { has_header, has_index }
    }
}

pub(super) fn symbols_of(line: Line<'_>, separator: Separator) -> impl Iterator<Item = Symbol> {
    separator.fields(line.text).map(move |field| separator.symbol(field))
}

/// The last of at least `least` symbols that count from 0, 1 or A. Blanks after it are ignored.
fn last_label(symbols: impl Iterator<Item = Symbol>, least: usize) -> Option<Symbol> {
    let mut symbols = symbols.peekable();
    let first = symbols.peek()?.clone();
    let nth = |index: usize| match first {
        Symbol::ZERO => Some(Symbol::from_number(index as f64)),
        Symbol::ONE => Some(Symbol::from_number(index as f64 + 1.0)),
        Symbol::Char('A') => Some(Symbol::parse(&column_name(index))),
        Symbol::Char('a') => Some(Symbol::parse(&column_name(index).to_lowercase())),
        _ => None,
    };
    let mut count = 0;
    while symbols.next_if(|symbol| Some(symbol) == nth(count).as_ref()).is_some() {
        count += 1;
    }
    (count >= least && symbols.all(|symbol| symbol == Symbol::Blank)).then(|| nth(count - 1))?
}

/// A spreadsheet's name for a column: A to Z, then AA.
fn column_name(index: usize) -> String {
    let prefix = if index < 26 { String::new() } else { column_name(index / 26 - 1) };
    format!("{prefix}{}", char::from(b'A' + (index % 26) as u8))
}
