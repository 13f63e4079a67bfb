//! What a symbol stands for, and the grid that symbols make.

use crate::model::{Cell, Error, Grid, Pos, memory};

/// It indexes anything that is kept for both ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Start,
    Goal,
}

/// Each part is `None` until something has settled it.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub cell: Option<Cell>,
    pub role: Option<Role>,
    pub hardness: Option<u8>,
    pub cost: Option<f64>,
}

impl Meaning {
    pub const NONE: Meaning = Meaning { cell: None, role: None, hardness: None, cost: None };

    pub const fn of(cell: Cell) -> Meaning {
        Meaning { cell: Some(cell), ..Meaning::NONE }
    }

    pub const fn end(role: Role) -> Meaning {
        Meaning { role: Some(role), ..Meaning::of(Cell::Open) }
    }

    pub fn or(self, other: Meaning) -> Meaning {
        let (cell, role) = (self.cell.or(other.cell), self.role.or(other.role));
        Meaning { cell, role, hardness: self.hardness.or(other.hardness), cost: self.cost.or(other.cost) }
    }

    pub fn is_floor(&self) -> bool {
        self.cell == Some(Cell::Open) && self.role.is_none()
    }

    pub fn is_blocked(&self) -> bool {
        self.cell.is_some_and(|cell| cell != Cell::Open)
    }

    pub fn has_values(&self) -> bool {
        self.hardness.is_some() || self.cost.is_some()
    }
}

/// The grid whose cells have the `meanings` that `number_at` picks, and the starts and the goals that they mark.
pub fn paint(
    (rows, cols): (usize, usize),
    meanings: &[Meaning],
    number_at: impl Fn(Pos) -> usize,
) -> Result<(Grid, [Vec<Pos>; 2]), Error> {
    let (mut marked, mut outcome) = ([Vec::new(), Vec::new()], Ok(()));
    let mut grid = Grid::from_fn(rows, cols, |at| {
        let meaning = &meanings[number_at(at)];
        if let Some(role) = meaning.role.filter(|_| outcome.is_ok()) {
            outcome = memory::push(&mut marked[role as usize], at);
        }
        meaning.cell.unwrap_or(Cell::Open)
    })?;
    let each = || (0..rows * cols).map(|index| &meanings[number_at(Pos::new(index / cols, index % cols))]);
    if meanings.iter().any(|meaning| meaning.hardness > Some(1)) {
        grid.set_hardnesses(&memory::collected(each().map(|meaning| meaning.hardness.unwrap_or(1)))?)?;
    }
    if meanings.iter().any(|meaning| meaning.cost.is_some_and(|cost| cost != 1.0)) {
        grid.set_costs(memory::collected(each().map(|meaning| meaning.cost.unwrap_or(1.0)))?)?;
    }
    outcome.map(|()| (grid, marked))
}
