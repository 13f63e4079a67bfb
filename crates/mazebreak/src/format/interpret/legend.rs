//! Gives each symbol of a file its meaning: by the user's options, then by convention, or not at all.

use super::numbers::{self, Convention, unflipped};
use super::symbol_table::{Entry, SymbolTable};
use super::{CellSyntax, Names, Spelling, Symbol, WALLS, chars, is_stroke};
use crate::format::Setting::{Costs, Format, GoalSymbols, Open, Solid, StartSymbols, Walls};
use crate::format::{Diagnostic, DiagnosticKind, ReadError, Settings, count, phrase};
use crate::model::Cell;

/// Afterwards every symbol has a cell, bar a blank that no option names.
pub(super) fn settle(
    table: &mut SymbolTable,
    syntax: CellSyntax,
    settings: &Settings,
) -> Result<Convention, ReadError> {
    let is_binary = table.is_binary() && table.count(&Symbol::ZERO) > 0;
    for entry in &mut table.entries {
        entry.meaning = settings.names.meaning(&entry.symbol, syntax.spelling())?.or(entry.meaning);
    }
    // A symbol with a cost is open, unless it is sure to be something else.
    table.give(Cell::Open, |entry| {
        let is_line = syntax == CellSyntax::Drawing && entry.symbol.char().is_some_and(is_stroke);
        entry.meaning.cost.is_some()
            && !(entry.is(WALLS) || is_line || is_binary && entry.symbol.number().is_some())
    });
    chars::give_cells(table, syntax == CellSyntax::Drawing);
    chars::give_marks(table, &settings.names);
    let convention = numbers::give_cells(table, syntax, settings)?;
    let unknown: Vec<_> = table.visible().iter().filter(|entry| entry.is_unknown()).collect();
    if unknown.is_empty() { Ok(convention) } else { Err(refusal(&unknown, syntax)) }
}

/// Lists the symbols, and the options that would settle them.
fn refusal(unknown: &[&Entry], syntax: CellSyntax) -> ReadError {
    const MOST_LISTED: usize = 100;
    let (first, listed) = (unknown[0], &unknown[..unknown.len().min(MOST_LISTED)]);
    if unknown.iter().any(|entry| entry.is("\u{fffd}")) {
        return first.first_place.error("the text is not UTF-8 or UTF-16", "save it as UTF-8");
    }
    let tally = |entry: &Entry| count(entry.count, "cell");
    let others = listed[1..].iter().map(|entry| format!("{} ({})", entry.symbol, tally(entry)));
    let more = (unknown.len() > MOST_LISTED).then(|| format!("{} more", unknown.len() - MOST_LISTED));
    let others: Vec<_> = others.chain(more).collect();
    let nor = if others.is_empty() { "" } else { ", nor has " };
    let cause = format!(
        "{} has no sure meaning in this grid ({}){nor}{}",
        first.symbol,
        tally(first),
        others.join(", ")
    );

    let typed: Vec<_> = listed.iter().map(|entry| entry.symbol.typed()).collect();
    let all = typed.join(if syntax.spelling() == Spelling::Chars { "" } else { "," });
    let share = if others.is_empty() { "" } else { ", or share the symbols among these" };
    let name_them =
        phrase!("add {}, {} or {}{}", Open.set_to(&all), Walls.set_to(&all), Solid.set_to(&all), share);
    let rarest = listed.iter().min_by_key(|entry| entry.count).unwrap_or(&first).symbol.typed();
    let (start, goal) = (StartSymbols.set_to(&rarest), GoalSymbols.set_to(&rarest));
    let mut remedy = phrase!("{}; for an end, add {} or {}", name_them, start, goal);
    if unknown.iter().all(|entry| entry.symbol.number().is_some()) && unknown.len() > 1 {
        remedy = phrase!("{}; if they are costs, name them open and give the file to {} too", remedy, Costs);
    } else if syntax == CellSyntax::Table
        && unknown.iter().any(|entry| matches!(entry.symbol, Symbol::Word(_)))
    {
        remedy = phrase!("{}; if each character is a cell, add {}", remedy, Format.set_to("text"));
    }
    first.first_place.error(cause, remedy).of_kind(DiagnosticKind::Ambiguous)
}

/// A guess that leaves a grid with no floor, or with no wall, is probably wrong.
pub(super) fn doubt(table: &SymbolTable, spelling: Spelling, names: &Names) -> Option<Diagnostic> {
    let drawn = || table.entries.iter().filter(|entry| entry.count > 0 && entry.meaning.role.is_none());
    let guessed =
        drawn().filter(|entry| !names.has(&entry.symbol, spelling)).max_by_key(|entry| entry.count)?;
    let is_named_open = |entry: &Entry| names.has(&entry.symbol, spelling) && entry.meaning.cost.is_none();
    let is_sure = guessed.is(WALLS) || guessed.symbol.number().is_some();
    let (missing, setting) = match drawn().filter(|entry| entry.meaning.is_blocked()).count() {
        0 if drawn().any(is_named_open) && guessed.symbol.number().is_some() => ("wall", Walls),
        blocked if blocked > usize::from(is_sure) && blocked == drawn().count() => ("floor", Open),
        _ => return None,
    };
    let remedy = phrase!("add {} if that is the {}", setting.set_to(&guessed.symbol.typed()), missing);
    Some(Diagnostic::guess(format!("no symbol is read as {missing}")).with_remedy(remedy))
}

/// A setting that names nothing in the file is probably a slip.
pub(super) fn unused_names(
    table: &SymbolTable,
    objects: &[Symbol],
    spelling: Spelling,
    names: &Names,
) -> Vec<Diagnostic> {
    let mut symbols: Vec<_> = table.entries.iter().map(|entry| entry.symbol.clone()).collect();
    symbols.extend(table.numbers().map(unflipped));
    // Naming the absent digit of a 0/1 grid still settles what the other one means.
    symbols.extend(
        table
            .numbers()
            .filter(|&digit| digit == 0.0 || digit == 1.0)
            .map(|digit| Symbol::from_number(1.0 - digit)),
    );
    let is_used = |list: &str| symbols.iter().chain(objects).any(|symbol| symbol.is_in(list, spelling));
    let causes = names.0.iter().filter(|(_, list, _)| !is_used(list)).map(|(setting, list, meaning)| {
        match meaning.has_values() {
            true => phrase!("{} names {}, which is not in this grid", *setting, format!("{list:?}")),
            false => phrase!("{} names nothing in this grid", setting.set_to(list)),
        }
    });
    causes.map(|cause| Diagnostic::new(DiagnosticKind::BadSetting, cause)).collect()
}
