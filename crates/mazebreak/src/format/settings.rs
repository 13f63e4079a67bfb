//! What the user has said about a file.

use super::{DiagnosticKind, End, ReadError, Setting, Values, phrase};
use crate::model::{Cell, is_cell_cost};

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
    /// These are walls too. Of two values for one symbol, the later counts.
    pub hardness: Vec<(String, u8)>,
    /// These are open, unless something else makes them walls.
    pub costs: Vec<(String, f64)>,
}

impl Symbols {
    /// Whether no symbol has been said to be a wall, open or solid.
    pub fn is_empty(&self) -> bool {
        self.lists().all(|(_, list, _)| list.is_empty())
    }

    /// Each setting, its symbols, and what they mean.
    pub fn lists(&self) -> impl Iterator<Item = (Setting, &str, Cell)> {
        let hard = self.hardness.iter().map(|(list, _)| (Setting::SymbolHardness, &list[..], Cell::Wall));
        let plain = [
            (Setting::Walls, &self.walls[..], Cell::Wall),
            (Setting::Open, &self.open, Cell::Open),
            (Setting::Solid, &self.solid, Cell::Solid),
        ];
        plain.into_iter().chain(hard)
    }

    /// Each setting that names symbols, and those symbols.
    pub fn named(&self) -> impl Iterator<Item = (Setting, &str)> {
        let priced = self.costs.iter().map(|(list, _)| (Setting::SymbolCost, &list[..]));
        self.lists().map(|(setting, list, _)| (setting, list)).chain(priced)
    }

    pub fn has_cost(&self, is_in: impl Fn(&str) -> bool) -> bool {
        self.costs.iter().any(|(list, _)| is_in(list))
    }

    pub fn values(&self, is_in: impl Fn(&str) -> bool) -> Values {
        let hardness = self.hardness.iter().rfind(|(list, _)| is_in(list)).map_or(1, |named| named.1);
        Values {
            hardness,
            cost: self.costs.iter().rfind(|(list, _)| is_in(list)).map_or(1.0, |named| named.1),
        }
    }

    pub fn check_values(&self) -> Result<(), ReadError> {
        let bad_hardness = self.hardness.iter().find(|named| named.1 == 0).map(|(list, _)| {
            ReadError::new(
                phrase!("{} gives {} a hardness of 0", Setting::SymbolHardness, format!("{list:?}")),
                "use 1 to 255",
            )
        });
        let bad_cost = self.costs.iter().find(|named| !is_cell_cost(named.1)).map(|(list, cost)| {
            let cause = phrase!("{} gives {}", Setting::SymbolCost, format!("{list:?} a cost of {cost:?}"));
            ReadError::new(cause, "use a number from 0 to 1e280, or infinity for a solid cell")
        });
        bad_hardness.or(bad_cost).map_or(Ok(()), |error| Err(error.of_kind(DiagnosticKind::BadSetting)))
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
        let mut found = self.lists().filter(|(_, list, _)| is_in(list));
        let first = found.next();
        match (first, found.find(|other| first.is_some_and(|first| first.2 != other.2))) {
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
