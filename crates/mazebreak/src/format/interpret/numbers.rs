//! What numbers usually mean in a grid: 0 and 1, Tiled's tile ids, or a ROS occupancy array.

use super::chars::is_wall_char;
use super::meaning::Meaning;
use super::symbol_table::SymbolTable;
use super::{CellSyntax, Symbol};
use crate::format::diagnostic::Setting::{Open, Walls};
use crate::format::{DiagnosticKind, ReadError, Settings, complete_digits, phrase};
use crate::model::Cell;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Convention {
    /// 0 is open and 1 a wall.
    Digits,
    /// -1 is an empty cell, and any other id a tile.
    Tiled,
    /// 0 is free, 100 occupied and -1 unknown.
    Occupancy,
}

/// Gives the usual meaning to each number that has none yet.
pub(super) fn fill(
    table: &SymbolTable,
    meanings: &mut [Meaning],
    syntax: CellSyntax,
    settings: &Settings,
) -> Result<Convention, ReadError> {
    let named = |symbol: Symbol| symbol.named_in(&settings.symbols, syntax.cells_are_chars());
    let convention = choose(table, syntax, settings)?;
    let (mut zero, mut one) = (Cell::Open, Cell::Wall);
    let entries = || table.entries.iter().zip(meanings.iter());
    let is_binary =
        table.visible().iter().filter_map(|entry| entry.symbol.number()).all(|n| n == 0.0 || n == 1.0);
    if is_binary || !entries().any(|(_, meaning)| meaning.cell == Some(Cell::Open) && meaning.role.is_none())
    {
        [zero, one] = complete_digits([named(Symbol::ZERO)?, named(Symbol::ONE)?], [zero, one]);
    }
    // A digit among `#` and `.` is a slip, a label or a cost.
    let has_char_wall = entries().any(|(entry, meaning)| {
        meaning.cell == Some(Cell::Wall) && entry.symbol.char().is_some_and(is_wall_char)
    });
    for (entry, meaning) in table.entries.iter().zip(meanings) {
        let Some(number) = entry.symbol.number() else { continue };
        meaning.cell = meaning.cell.or(match convention {
            Convention::Digits if number == 0.0 => Some(zero),
            Convention::Digits if number == 1.0 && !has_char_wall => Some(one),
            Convention::Digits => None,
            Convention::Tiled if number == -1.0 => Some(Cell::Open),
            Convention::Tiled => (number.fract() == 0.0).then_some(Cell::Wall),
            Convention::Occupancy if number == -1.0 => Some(settings.unknown.unwrap_or(Cell::Solid)),
            Convention::Occupancy if number == 0.0 => Some(Cell::Open),
            Convention::Occupancy => (number == 100.0).then_some(Cell::Wall),
        });
    }
    Ok(convention)
}

fn choose(table: &SymbolTable, syntax: CellSyntax, settings: &Settings) -> Result<Convention, ReadError> {
    if settings.format.as_deref() == Some("tiled") {
        return Ok(Convention::Tiled);
    }
    let named = |symbol: Symbol| symbol.named_in(&settings.symbols, false);
    let numbers = || table.visible().iter().filter_map(|entry| entry.symbol.number());
    let (empties, has_hundred) = (table.count(&Symbol::MINUS_ONE), table.has(&Symbol::HUNDRED));
    let is_blocked = |cell: Option<Cell>| cell.is_some_and(|cell| cell != Cell::Open);
    let minus_one = named(Symbol::MINUS_ONE)?;

    let only_ros_values = numbers().all(|number| [-1.0, 0.0, 100.0].contains(&number));
    let is_costmap = empties > 0 && has_hundred && numbers().all(|number| (-1.0..=100.0).contains(&number));
    if (only_ros_values && (empties > 0 || has_hundred)) || (is_costmap && table.has(&Symbol::ZERO)) {
        if settings.symbols.is_empty() {
            return Err(ReadError::new(
                "values such as -1, 0 and 100 may be Tiled's tile ids or a ROS occupancy array",
                phrase!(
                    "add {} if they are Tiled's, or {} if they are occupancy",
                    Open.set_to("-1"),
                    Walls.set_to("100")
                ),
            )
            .of_kind(DiagnosticKind::Ambiguous));
        }
        let is_tiled = is_blocked(named(Symbol::ZERO)?)
            || (minus_one == Some(Cell::Open) && named(Symbol::HUNDRED)?.is_none());
        return Ok(if is_tiled { Convention::Tiled } else { Convention::Occupancy });
    }
    // A stray -1 among 0s and 1s must not turn every other cell into a wall.
    let is_nearly_binary = numbers().all(|number| (-1.0..=1.0).contains(&number));
    let looks_tiled = syntax == CellSyntax::Table
        && empties > 0
        && (!is_nearly_binary || (settings.symbols.is_empty() && empties > 1 && empties * 8 > table.total()));
    let is_tiled = match minus_one {
        Some(Cell::Open) => named(Symbol::ONE)?.is_none() || !is_nearly_binary,
        Some(_) => false,
        None => looks_tiled,
    };
    Ok(if is_tiled { Convention::Tiled } else { Convention::Digits })
}
