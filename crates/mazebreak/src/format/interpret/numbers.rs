//! What numbers usually mean in a grid: 0 and 1, tile ids, or a ROS occupancy array.

use super::symbol_table::SymbolTable;
use super::{CellSyntax, Meaning, Spelling, Symbol, WALLS};
use crate::format::Setting::{Open, Walls};
use crate::format::{ReadError, Settings, phrase};
use crate::model::Cell;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Convention {
    /// 0 is open and 1 a wall.
    Digits,
    /// One id is an empty cell, and any other a tile.
    Tiles { empty: f64 },
    /// 0 is free, 100 occupied and -1 unknown.
    Occupancy,
}

pub(super) const TILED: Convention = Convention::Tiles { empty: -1.0 };

pub(super) fn give_cells(
    table: &mut SymbolTable,
    syntax: CellSyntax,
    settings: &Settings,
) -> Result<Convention, ReadError> {
    let convention = match syntax {
        CellSyntax::Ids { empty } => Convention::Tiles { empty },
        _ if settings.is_format("tiled") => TILED,
        _ => choose(table, syntax, settings)?,
    };
    let digits = [(Symbol::ZERO, Meaning::of(Cell::Open)), (Symbol::ONE, Meaning::of(Cell::Wall))];
    let are_opposites = table.is_binary() || !table.any(|entry| entry.meaning.is_floor());
    let digits = match are_opposites {
        true => settings.names.overrule(&digits, syntax.spelling())?,
        false => digits.map(|(_, usual)| usual).into(),
    };
    // A digit among `#` and `.` is a slip, a label or a cost.
    let has_char_wall = table.any(|entry| entry.is(WALLS) && entry.meaning.cell == Some(Cell::Wall));
    for entry in &mut table.entries {
        let usual = match (convention, entry.symbol.number()) {
            (Convention::Digits, Some(0.0)) => digits[0].cell,
            (Convention::Digits, Some(1.0)) if !has_char_wall => digits[1].cell,
            (Convention::Tiles { empty }, Some(id)) if id == empty => Some(Cell::Open),
            (Convention::Tiles { .. }, Some(id)) if id.fract() == 0.0 => {
                entry.meaning =
                    entry.meaning.or(settings.names.meaning(&unflipped(id), syntax.spelling())?);
                Some(Cell::Wall)
            }
            // Tiled writes a tile's name in place of its id.
            (_, None) if settings.is_format("tiled") && entry.symbol != Symbol::Blank => Some(Cell::Wall),
            (Convention::Occupancy, Some(-1.0)) => Some(settings.unknown.unwrap_or(Cell::Solid)),
            (Convention::Occupancy, Some(0.0)) => Some(Cell::Open),
            (Convention::Occupancy, Some(100.0)) => Some(Cell::Wall),
            _ => None,
        };
        entry.meaning.cell = entry.meaning.cell.or(usual);
    }
    Ok(convention)
}

/// The top four bits of a Tiled id say how the tile is flipped, and may make it print as negative.
pub(super) fn unflipped(id: f64) -> Symbol {
    Symbol::from_number(f64::from(id as i64 as u32 & 0x0fff_ffff))
}

fn choose(table: &SymbolTable, syntax: CellSyntax, settings: &Settings) -> Result<Convention, ReadError> {
    let named = |number| settings.names.meaning(&Symbol::from_number(number), Spelling::Fields);
    let [empties, zeros, hundreds] =
        [-1.0, 0.0, 100.0].map(|number| table.count(&Symbol::from_number(number)));
    let is_within = |most| table.numbers().all(|number| (-1.0..=most).contains(&number));
    let only_ros_values = table.numbers().all(|number| [-1.0, 0.0, 100.0].contains(&number));
    let is_unnamed = !settings.names.has_cells();
    if only_ros_values && empties + hundreds > 0 || empties.min(zeros).min(hundreds) > 0 && is_within(100.0) {
        if is_unnamed {
            let cause = "values such as -1, 0 and 100 may be Tiled's tile ids or a ROS occupancy array";
            let (tiled, ros) = (Open.set_to("-1"), Walls.set_to("100"));
            let remedy = phrase!("add {} if they are Tiled's, or {} if they are occupancy", tiled, ros);
            return Err(ReadError::ambiguous(cause, remedy));
        }
        let is_tiled = named(0.0)?.is_blocked() || named(-1.0)?.is_floor() && named(100.0)?.cell.is_none();
        return Ok(if is_tiled { TILED } else { Convention::Occupancy });
    }
    // A stray -1 among 0s and 1s must not turn every other cell into a wall.
    let is_tiled = match named(-1.0)?.cell {
        Some(cell) => cell == Cell::Open && (named(1.0)?.cell.is_none() || !is_within(1.0)),
        None if syntax != CellSyntax::Table || empties == 0 => false,
        None => !is_within(1.0) || is_unnamed && empties > 1 && empties * 8 > table.total(),
    };
    Ok(if is_tiled { TILED } else { Convention::Digits })
}
