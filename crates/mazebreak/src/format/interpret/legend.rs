//! Decides what each symbol of a file means: by the user's options, then by convention, or not at all.

use super::meaning::Meaning;
use super::numbers::{self, Convention};
use super::symbol_table::{Entry, SymbolTable};
use super::{CellSyntax, Symbol, chars};
use crate::format::diagnostic::Setting::{Costs, Open, Solid, SymbolCost, SymbolHardness, Walls};
use crate::format::{Diagnostic, DiagnosticKind, ReadError, Settings, phrase};
use crate::model::Cell;

pub(super) struct Legend {
    /// By the table's numbers. Every symbol has a cell, bar a blank that no option names.
    pub meanings: Vec<Meaning>,
    /// Some symbol that is no mark is open, so a blank need not be.
    pub has_visible_floor: bool,
    pub has_numbers: bool,
    pub is_tiled: bool,
    pub assumes_one_is_wall: bool,
    pub walls: String,
    pub warnings: Vec<Diagnostic>,
}

impl Legend {
    pub fn new(table: &SymbolTable, syntax: CellSyntax, settings: &Settings) -> Result<Legend, ReadError> {
        let named = |entry: &Entry| {
            let cell = entry.symbol.named_in(&settings.symbols, syntax.cells_are_chars())?;
            let has_cost =
                settings.symbols.has_cost(|list| entry.symbol.is_in(list, syntax.cells_are_chars()));
            let is_open = has_cost && !has_sure_meaning(&entry.symbol, table, syntax);
            Ok(Meaning { cell: cell.or(is_open.then_some(Cell::Open)), role: None })
        };
        let mut meanings = table.entries.iter().map(named).collect::<Result<Vec<_>, ReadError>>()?;
        chars::fill(table, &mut meanings, syntax == CellSyntax::Drawing);
        let convention = numbers::fill(table, &mut meanings, syntax, settings)?;

        let visible = || table.visible().iter().zip(&meanings[1..]);
        let unexplained: Vec<_> =
            visible().filter(|(_, meaning)| meaning.cell.is_none()).map(|(entry, _)| entry).collect();
        if !unexplained.is_empty() {
            return Err(refusal(&unexplained));
        }
        let is_tiled = convention == Convention::Tiled;
        let has_numbers = visible().any(|(entry, _)| entry.symbol.number().is_some());
        let mut warnings = absent_symbols(table, syntax, settings);
        let is_guess = settings.symbols.is_empty() && settings.format.as_deref() != Some("tiled");
        if is_tiled
            && is_guess
            && visible().all(|(entry, _)| entry.symbol.number().is_none_or(|id| id <= 1.0))
        {
            let guess = Diagnostic::guess("-1 is read as Tiled's empty cell and 0 as a wall");
            warnings.push(guess.with_remedy(phrase!("add {} if 0 is open", Open.set_to("0"))));
        }
        let walls =
            table.entries.iter().zip(&meanings).filter(|(_, meaning)| meaning.cell == Some(Cell::Wall));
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

/// Whether a cost leaves the symbol what it usually is.
fn has_sure_meaning(symbol: &Symbol, table: &SymbolTable, syntax: CellSyntax) -> bool {
    let mut numbers = table.visible().iter().filter_map(|entry| entry.symbol.number());
    match symbol {
        Symbol::Char(symbol) => {
            chars::is_wall_char(*symbol) || syntax == CellSyntax::Drawing && chars::is_stroke(*symbol)
        }
        Symbol::Number(_) => table.has(&Symbol::ZERO) && numbers.all(|number| number == 0.0 || number == 1.0),
        Symbol::Blank | Symbol::Word(_) => false,
    }
}

fn refusal(unexplained: &[&Entry]) -> ReadError {
    let Entry { symbol, first_place, .. } = unexplained[0];
    if unexplained.iter().any(|entry| entry.symbol == Symbol::Char(char::REPLACEMENT_CHARACTER)) {
        return first_place.error("the text is not UTF-8 or UTF-16", "save it as UTF-8");
    }
    let others: Vec<_> = unexplained[1..].iter().map(|entry| &entry.symbol).collect();
    let others = if others.is_empty() { String::new() } else { format!(" (nor has {})", list(&others)) };
    let name_it = phrase!("name it with {}, {} or {}", Walls, Open, Solid);
    let remedy = match symbol.number() {
        Some(number) if number.fract() != 0.0 && number.is_finite() => {
            phrase!("{}, or give a grid of costs to {}", name_it, Costs)
        }
        _ => phrase!("correct it, or {}", name_it),
    };
    first_place
        .error(format!("{symbol} has no sure meaning in this grid{others}"), remedy)
        .of_kind(DiagnosticKind::Ambiguous)
}

/// An option that names nothing in the file is probably a slip.
fn absent_symbols(table: &SymbolTable, syntax: CellSyntax, settings: &Settings) -> Vec<Diagnostic> {
    let digits = [Symbol::ZERO, Symbol::ONE];
    // Naming the absent digit of a 0/1 grid still settles what the other one means.
    let implied = if digits.iter().any(|digit| table.has(digit)) { &digits[..] } else { &[] };
    let symbols = || table.entries.iter().map(|entry| &entry.symbol).chain(implied);
    let is_absent = |list: &str| {
        !list.is_empty() && !symbols().any(|symbol| symbol.is_in(list, syntax.cells_are_chars()))
    };
    let absent = settings.symbols.named().filter(|(_, list)| is_absent(list));
    let causes = absent.map(|(setting, list)| match setting {
        SymbolHardness | SymbolCost => {
            phrase!("{} names {}, which is not in this grid", setting, format!("{list:?}"))
        }
        _ => phrase!("{} names nothing in this grid", setting.set_to(list)),
    });
    causes.map(|cause| Diagnostic::new(DiagnosticKind::BadSetting, cause)).collect()
}

fn list(symbols: &[&Symbol]) -> String {
    const SHOWN: usize = 5;
    let shown: Vec<_> = symbols.iter().take(SHOWN).map(|symbol| symbol.to_string()).collect();
    let more = symbols.len() - shown.len();
    shown.join(" ") + &if more > 0 { format!(" and {more} more") } else { String::new() }
}
