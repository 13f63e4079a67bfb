//! Decides what each symbol of a file means: by the user's options, then by convention, or not at all.

use super::alphabet::{Alphabet, Entry};
use super::numbers::{self, Convention};
use super::{Kind, Symbol, chars};
use crate::Cell;
use crate::format::{ReadError, Reader};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Start,
    Goal,
}

#[derive(Clone, Copy)]
pub(super) struct Meaning {
    pub cell: Option<Cell>,
    pub role: Option<Role>,
}

impl Meaning {
    pub fn is_usual_wall(&self, symbol: &Symbol) -> bool {
        self.cell == Some(Cell::Wall) && symbol.char().is_some_and(chars::is_wall_char)
    }
}

pub(super) struct Legend {
    /// By the alphabet's numbers. Every symbol has a cell, bar a blank that no option names.
    pub meanings: Vec<Meaning>,
    /// Some symbol that is no mark is open, so a blank need not be.
    pub has_visible_floor: bool,
    pub has_numbers: bool,
    pub is_tiled: bool,
    pub assumes_one_is_wall: bool,
    pub walls: String,
    pub warnings: Vec<String>,
}

impl Legend {
    pub fn new(alphabet: &Alphabet, kind: Kind, reader: &Reader) -> Result<Legend, ReadError> {
        let named = |entry: &Entry| {
            Ok(Meaning { cell: entry.symbol.named_in(&reader.symbols, kind.cells_are_chars())?, role: None })
        };
        let mut meanings = alphabet.entries.iter().map(named).collect::<Result<Vec<_>, ReadError>>()?;
        chars::fill(alphabet, &mut meanings, kind == Kind::Drawing);
        let convention = numbers::fill(alphabet, &mut meanings, kind, reader)?;

        let visible = || alphabet.visible().iter().zip(&meanings[1..]);
        let unexplained: Vec<_> =
            visible().filter(|(_, meaning)| meaning.cell.is_none()).map(|(entry, _)| entry).collect();
        if !unexplained.is_empty() {
            return Err(refusal(&unexplained));
        }
        let is_tiled = convention == Convention::Tiled;
        let has_numbers = visible().any(|(entry, _)| entry.symbol.number().is_some());
        let mut warnings = absent_symbols(alphabet, kind, reader);
        let is_guess = reader.symbols.is_empty() && reader.format.as_deref() != Some("tiled");
        if is_tiled
            && is_guess
            && visible().all(|(entry, _)| entry.symbol.number().is_none_or(|id| id <= 1.0))
        {
            warnings
                .push("-1 is read as Tiled's empty cell and 0 as a wall: add --open 0 if 0 is open".into());
        }
        let walls =
            alphabet.entries.iter().zip(&meanings).filter(|(_, meaning)| meaning.cell == Some(Cell::Wall));
        let walls: Vec<_> = walls.map(|(entry, _)| &entry.symbol).collect();
        Ok(Legend {
            has_visible_floor: visible()
                .any(|(_, meaning)| meaning.cell == Some(Cell::Open) && meaning.role.is_none()),
            has_numbers,
            is_tiled,
            assumes_one_is_wall: is_guess
                && convention == Convention::Digits
                && walls.contains(&&Symbol::ONE),
            walls: if walls.is_empty() { "none".into() } else { list(&walls) },
            warnings,
            meanings,
        })
    }
}

fn refusal(unexplained: &[&Entry]) -> ReadError {
    let Entry { symbol, first_place, .. } = unexplained[0];
    if unexplained.iter().any(|entry| entry.symbol == Symbol::Char(char::REPLACEMENT_CHARACTER)) {
        return first_place.error("the text is not UTF-8 or UTF-16", "save it as UTF-8");
    }
    let others: Vec<_> = unexplained[1..].iter().map(|entry| &entry.symbol).collect();
    let others = if others.is_empty() { String::new() } else { format!(" (nor has {})", list(&others)) };
    let remedy = match symbol.number() {
        Some(number) if number.fract() != 0.0 && number.is_finite() => {
            "name it with --walls, --open or --solid, or give a grid of costs to --costs"
        }
        _ => "correct it, or name it with --walls, --open or --solid",
    };
    first_place.error(format!("{symbol} has no sure meaning in this grid{others}"), remedy)
}

/// An option that names nothing in the file is probably a slip.
fn absent_symbols(alphabet: &Alphabet, kind: Kind, reader: &Reader) -> Vec<String> {
    let digits = [Symbol::ZERO, Symbol::ONE];
    // Naming the absent digit of a 0/1 grid still settles what the other one means.
    let implied = if digits.iter().any(|digit| alphabet.has(digit)) { &digits[..] } else { &[] };
    let symbols = || alphabet.entries.iter().map(|entry| &entry.symbol).chain(implied);
    let is_absent =
        |list: &str| !list.is_empty() && !symbols().any(|symbol| symbol.is_in(list, kind.cells_are_chars()));
    let absent = reader.symbols.lists().into_iter().filter(|(_, list, _)| is_absent(list));
    absent.map(|(option, list, _)| format!("{option} {list:?} names nothing in this grid")).collect()
}

fn list(symbols: &[&Symbol]) -> String {
    const SHOWN: usize = 5;
    let shown: Vec<_> = symbols.iter().take(SHOWN).map(|symbol| symbol.to_string()).collect();
    let more = symbols.len() - shown.len();
    shown.join(" ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}
