//! Building, reading and changing a grid.

use mazebreak::internal::{grid_from_mask, is_cell_cost, make_solid};
use mazebreak::{Agent, Cell, Grid, Pos};
use wasm_bindgen::prelude::*;

use crate::arrays::{Bytes, Floats, Given, bytes, collect, each_cell, floats};
use crate::failure::{Fallible, range_error};
use crate::solver;

/// When a grid of more cells goes, so does the scratch memory that it needed.
const LARGE: usize = 1 << 22;

#[wasm_bindgen]
pub enum Kind {
    Open = "open",
    Wall = "wall",
    Solid = "solid",
}

impl From<Kind> for Cell {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Wall => Cell::Wall,
            Kind::Solid => Cell::Solid,
            _ => Cell::Open,
        }
    }
}

#[wasm_bindgen]
pub struct Cells(pub(crate) Grid);

#[wasm_bindgen]
impl Cells {
    /// A grid without a mask is open.
    #[wasm_bindgen(constructor)]
    pub fn new(
        rows: usize,
        cols: usize,
        mask: Option<Given>,
        is_passable: bool,
        solid: Option<Given>,
        costs: Option<Given>,
        hardness: Option<Given>,
    ) -> Fallible<Cells> {
        let mut grid = match mask {
            Some(mask) => grid_from_mask(cols, &mask.bytes()?, is_passable)?,
            None => Grid::new(rows, cols)?,
        };
        if let Some(solid) = solid {
            make_solid(&mut grid, &solid.bytes()?)?;
        }
        if let Some(costs) = costs {
            grid.set_costs(costs.floats()?)?;
        }
        if let Some(hardness) = hardness {
            let hardness = hardness.floats()?;
            for (index, &value) in hardness.iter().enumerate() {
                check_hardness(&grid, Pos::new(index / cols, index % cols), value)?;
            }
            grid.set_hardnesses(&collect(hardness.iter().map(|&value| value as u8))?)?;
        }
        Ok(Cells(grid))
    }

    /// A square of some size, or else a disc.
    #[wasm_bindgen(js_name = forAgent)]
    pub fn for_agent(&self, size: Option<usize>, radius: f64) -> Fallible<Cells> {
        Ok(Cells(self.0.for_agent(size.map_or(Agent::Radius(radius), Agent::Size))?))
    }

    pub fn mask(&self, kind: Kind) -> Fallible<Bytes> {
        let cell = Some(kind.into());
        bytes(&each_cell(&self.0, |at| u8::from(self.0.get(at) == cell))?)
    }

    pub fn costs(&self) -> Fallible<Floats> {
        floats(&each_cell(&self.0, |at| self.0.cost(at).unwrap_or(f64::INFINITY))?)
    }

    pub fn hardness(&self) -> Fallible<Bytes> {
        bytes(&each_cell(&self.0, |at| self.0.hardness(at).unwrap_or(0))?)
    }

    pub fn get(&self, row: usize, col: usize) -> Kind {
        match self.0.get(Pos::new(row, col)) {
            Some(Cell::Open) => Kind::Open,
            Some(Cell::Wall) => Kind::Wall,
            _ => Kind::Solid,
        }
    }

    pub fn set(&mut self, cells: &Given, kind: Kind) -> Fallible<()> {
        let cell = kind.into();
        Ok(cells.positions()?.into_iter().try_for_each(|at| self.0.set(at, cell))?)
    }

    #[wasm_bindgen(js_name = setCost)]
    pub fn set_cost(&mut self, cells: &Given, costs: &Given) -> Fallible<()> {
        let mut costs = cells.with_values(costs)?;
        costs.retain(|&(at, cost)| !cost.is_nan() || self.0.get(at) != Some(Cell::Solid));
        // A bad cost goes first, so that it changes nothing.
        let bad = costs.iter().find(|(_, cost)| !is_cell_cost(*cost));
        Ok(bad.into_iter().chain(&costs).try_for_each(|&(at, cost)| self.0.set_cost(at, cost))?)
    }

    #[wasm_bindgen(js_name = setHardness)]
    pub fn set_hardness(&mut self, cells: &Given, hardness: &Given) -> Fallible<()> {
        let walls = cells.with_values(hardness)?;
        walls.iter().try_for_each(|&(at, value)| check_hardness(&self.0, at, value))?;
        Ok(walls.into_iter().try_for_each(|(at, value)| self.0.set_hardness(at, value as u8))?)
    }
}

/// Any number will do where there is no wall.
fn check_hardness(grid: &Grid, at: Pos, value: f64) -> Fallible<()> {
    if value == f64::from((value as u8).max(1)) || grid.get(at) != Some(Cell::Wall) {
        return Ok(());
    }
    let message = format!("the hardness of the wall at {at} is {value}: use a whole number from 1 to 255");
    Err(range_error(&message).into())
}

impl Drop for Cells {
    fn drop(&mut self) {
        if self.0.rows() * self.0.cols() > LARGE {
            solver::free_scratch();
        }
    }
}
