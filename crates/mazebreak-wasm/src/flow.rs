//! A flow. Its budgets come as floats, whose casts saturate, so that infinity is no limit.

use mazebreak::Pos;
use wasm_bindgen::prelude::*;

use crate::answers::{Route, route_if_any};
use crate::arrays::{Floats, Given, Positions, floats, positions};
use crate::failure::Fallible;

#[wasm_bindgen]
pub struct Flow(pub(crate) mazebreak::Flow);

#[wasm_bindgen]
impl Flow {
    pub fn costs(&self, breaks_left: f64) -> Fallible<Floats> {
        floats(self.0.costs(breaks_left as usize)?.costs())
    }

    pub fn next(&self, cells: &Given, breaks_left: &Given) -> Fallible<Positions> {
        let mut agents = cells.with_values(breaks_left)?;
        for (at, left) in &mut agents {
            *at = self.0.next(*at, *left as usize)?;
        }
        positions(agents.into_iter().map(|(at, _)| at))
    }

    pub fn route(&self, row: usize, col: usize) -> Fallible<Option<Route>> {
        route_if_any(self.0.route(Pos::new(row, col))?.as_ref())
    }
}
