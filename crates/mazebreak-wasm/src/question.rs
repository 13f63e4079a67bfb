//! What JavaScript asks.

use mazebreak::{Cancel, Corners, Error, Grid, Minimize, Moves, Query, Solver};
use wasm_bindgen::prelude::*;

use crate::arrays::Given;
use crate::failure::Fallible;
use crate::solver::with_solver;

#[wasm_bindgen]
extern "C" {
    /// The ends and every option, with `Infinity` for no limit.
    #[wasm_bindgen(typescript_type = "import('../question.js').Question")]
    pub type Question;

    #[wasm_bindgen(method, getter)]
    fn starts(this: &Question) -> Given;

    #[wasm_bindgen(method, getter)]
    fn goals(this: &Question) -> Given;

    #[wasm_bindgen(method, getter)]
    fn breaks(this: &Question) -> f64;

    #[wasm_bindgen(method, getter)]
    fn minimize(this: &Question) -> Objective;

    #[wasm_bindgen(method, getter)]
    fn moves(this: &Question) -> u8;

    #[wasm_bindgen(method, getter)]
    fn corners(this: &Question) -> CornerRule;

    #[wasm_bindgen(method, getter, js_name = diagonalCost)]
    fn diagonal_cost(this: &Question) -> f64;

    #[wasm_bindgen(method, getter, js_name = breakCost)]
    fn break_cost(this: &Question) -> f64;

    #[wasm_bindgen(method, getter, js_name = breakDepth)]
    fn break_depth(this: &Question) -> f64;

    #[wasm_bindgen(method, getter, js_name = maxCost)]
    fn max_cost(this: &Question) -> f64;

    #[wasm_bindgen(method, getter)]
    fn timeout(this: &Question) -> f64;

    /// Milliseconds. The standard library has no clock here.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub enum Objective {
    Cost = "cost",
    Breaks = "breaks",
}

#[wasm_bindgen]
pub enum CornerRule {
    Avoid = "avoid",
    Cut = "cut",
    Squeeze = "squeeze",
}

impl Question {
    pub fn ask<T>(
        &self,
        grid: &Grid,
        method: fn(&mut Solver, &Grid, &Query) -> Result<T, Error>,
    ) -> Fallible<T> {
        let query = self.query()?;
        Ok(with_solver(|solver| method(solver, grid, &query))?)
    }

    fn query(&self) -> Fallible<Query> {
        let corners = match self.corners() {
            CornerRule::Cut => Corners::Cut,
            CornerRule::Squeeze => Corners::Squeeze,
            _ => Corners::Avoid,
        };
        let minimize =
            if let Objective::Breaks = self.minimize() { Minimize::Breaks } else { Minimize::Cost };
        // The casts saturate, so infinity becomes `Query::UNLIMITED`.
        let query = Query::between(self.starts().positions()?, self.goals().positions()?)
            .with_breaks(self.breaks() as usize)
            .with_break_depth(self.break_depth() as usize)
            .with_minimize(minimize)
            .with_moves(if self.moves() == 8 { Moves::Eight } else { Moves::Four })
            .with_corners(corners)
            .with_diagonal_cost(self.diagonal_cost())
            .with_break_cost(self.break_cost())
            .with_max_cost(self.max_cost());
        Ok(match self.timeout() {
            f64::INFINITY => query,
            seconds => query.with_cancel(cancel_after(seconds)),
        })
    }
}

fn cancel_after(seconds: f64) -> Cancel {
    let deadline = now() + 1000.0 * seconds;
    Cancel::when(move || now() >= deadline)
}
