//! The meanings that a user has given to symbols. They beat those of any format or convention.

use super::{Meaning, Role, Spelling, Symbol};
use crate::format::{ReadError, Setting, phrase};
use crate::model::{Cell, is_cell_cost};

/// Each setting that names symbols, those symbols as they were typed, and what it says of them.
#[derive(Clone, Debug, Default)]
pub struct Names(pub Vec<(Setting, String, Meaning)>);

impl Names {
    /// Replaces what a setting has named, unless it gives each symbol a value of its own.
    pub fn set(&mut self, setting: Setting, list: &str, meaning: Meaning) {
        self.0.retain(|name| name.0 != setting || meaning.has_values());
        self.0.extend((!list.is_empty()).then(|| (setting, list.into(), meaning)));
    }

    /// Whether some symbol has been said to be a wall, open or solid.
    pub fn has_cells(&self) -> bool {
        self.0.iter().any(|(.., meaning)| meaning.cell.is_some() && meaning.role.is_none())
    }

    pub fn has_end(&self, role: Role) -> bool {
        self.0.iter().any(|(.., meaning)| meaning.role == Some(role))
    }

    pub fn has(&self, symbol: &Symbol, spelling: Spelling) -> bool {
        self.0.iter().any(|(_, list, _)| symbol.is_in(list, spelling))
    }

    /// Of two values for one symbol, the later counts.
    pub fn meaning(&self, symbol: &Symbol, spelling: Spelling) -> Result<Meaning, ReadError> {
        let (mut whole, mut owner) = (Meaning::NONE, None::<Setting>);
        for &(setting, _, part) in self.0.iter().filter(|(_, list, _)| symbol.is_in(list, spelling)) {
            let differs = part.cell.is_some_and(|cell| whole.cell != Some(cell))
                || part.role.is_some() && whole.role.is_some();
            if let Some(owner) = owner.filter(|_| differs) {
                let cause = phrase!("{} is named by both {} and {}", symbol.to_string(), owner, setting);
                return Err(ReadError::bad_setting(cause, "give each symbol one meaning"));
            }
            (whole, owner) = (part.or(whole), part.cell.and(Some(setting)).or(owner));
        }
        Ok(whole)
    }

    /// The meanings of a format's `own` symbols. Where just two make its cells, such as 0 and 1, naming one makes
    /// the other its opposite.
    pub fn overrule(&self, own: &[(Symbol, Meaning)], spelling: Spelling) -> Result<Vec<Meaning>, ReadError> {
        let named: Vec<Meaning> =
            own.iter().map(|(symbol, _)| self.meaning(symbol, spelling)).collect::<Result<_, _>>()?;
        let is_pair = matches!(own[0].0, Symbol::Number(_) | Symbol::Word(_))
            && own.iter().filter(|(_, usual)| usual.cell.is_some() && usual.role.is_none()).count() == 2;
        let blocked = own.iter().find_map(|(_, usual)| usual.cell.filter(|&cell| cell != Cell::Open));
        let overruled = own.iter().enumerate().map(|(index, (_, usual))| {
            let other = named.get(index ^ 1).filter(|other| is_pair && index < 2 && other.role.is_none());
            let opposite =
                other.and_then(|other| if other.cell? == Cell::Open { blocked } else { Some(Cell::Open) });
            let role = usual.role.filter(|&role| !self.has_end(role));
            named[index].or(Meaning { cell: opposite.or(usual.cell), role, ..*usual })
        });
        Ok(overruled.collect())
    }

    /// For a format whose symbols are fixed: refuses any name but those of its `cells` and of its `marks`.
    #[cfg(feature = "images")]
    pub fn check_among(&self, cells: &[&str], marks: &[&str]) -> Result<(), ReadError> {
        self.0.iter().try_for_each(|(setting, list, meaning)| {
            let known = if meaning.role.is_some() { marks } else { cells };
            let remedy = match known.last() {
                _ if list.split([',', '\n']).all(|name| known.contains(&name.trim())) => return Ok(()),
                Some(last) => phrase!("use {}, as in {}", known.join(" or "), setting.set_to(last)),
                None => "leave it out".into(),
            };
            Err(ReadError::bad_setting(
                phrase!("{} names no symbol of this format", setting.set_to(list)),
                remedy,
            ))
        })
    }

    pub fn check_values(&self) -> Result<(), ReadError> {
        self.0.iter().try_for_each(|(setting, list, meaning)| {
            let (value, remedy) = match (meaning.hardness, meaning.cost) {
                (Some(0), _) => ("hardness of 0".into(), "use 1 to 255"),
                (_, Some(cost)) if !is_cell_cost(cost) => (
                    format!("cost of {cost:?}"),
                    "use a number from 0 to 1e280, or infinity for a solid cell",
                ),
                _ => return Ok(()),
            };
            Err(ReadError::bad_setting(
                phrase!("{} gives {}", *setting, format!("{list:?} a {value}")),
                remedy,
            ))
        })
    }
}
