//! The searches of a grid.

use mazebreak::Solver;
use mazebreak::internal::room_for;
use wasm_bindgen::prelude::*;

use crate::answers::{self, Chokepoints, List, NoRoute, Reach, Route, Shortcuts};
use crate::arrays::{Floats, floats};
use crate::cells::Cells;
use crate::failure::Fallible;
use crate::flow::Flow;
use crate::question::Question;

#[wasm_bindgen]
impl Cells {
    pub fn solve(&self, question: &Question) -> Fallible<Option<Route>> {
        answers::route_if_any(question.ask(&self.0, Solver::solve)?.as_ref())
    }

    #[wasm_bindgen(js_name = whyNoRoute)]
    pub fn why_no_route(&self, question: &Question) -> Fallible<NoRoute> {
        answers::no_route(&question.ask(&self.0, Solver::why_no_route)?)
    }

    pub fn field(&self, question: &Question, is_to_goals: bool) -> Fallible<Floats> {
        floats(question.ask(&self.0, if is_to_goals { Solver::field_to } else { Solver::field })?.costs())
    }

    #[wasm_bindgen(unchecked_return_type = "answers.Route[]")]
    pub fn tradeoff(&self, question: &Question) -> Fallible<List> {
        answers::routes(question.ask(&self.0, Solver::tradeoff)?.iter().map(Some))
    }

    pub fn shortcuts(&self, question: &Question) -> Fallible<Shortcuts> {
        answers::shortcuts(&question.ask(&self.0, Solver::shortcuts)?)
    }

    pub fn chokepoints(&self, question: &Question) -> Fallible<Chokepoints> {
        answers::chokepoints(&question.ask(&self.0, Solver::chokepoints)?)
    }

    pub fn distances(&self, question: &Question) -> Fallible<Floats> {
        flattened(&[question.ask(&self.0, Solver::distances)?])
    }

    #[wasm_bindgen(unchecked_return_type = "(answers.Route | null)[]")]
    pub fn routes(&self, question: &Question) -> Fallible<List> {
        answers::routes(question.ask(&self.0, Solver::routes)?.iter().map(Option::as_ref))
    }

    pub fn matrix(&self, question: &Question) -> Fallible<Floats> {
        flattened(&question.ask(&self.0, Solver::matrix)?)
    }

    pub fn flow(&self, question: &Question) -> Fallible<Flow> {
        question.ask(&self.0, Solver::flow).map(Flow)
    }

    pub fn reach(&self, question: &Question) -> Fallible<Reach> {
        answers::reach(&question.ask(&self.0, Solver::reach)?)
    }
}

/// Rows of costs one after another, with infinity where there is no route.
fn flattened(rows: &[Vec<Option<f64>>]) -> Fallible<Floats> {
    let mut costs = room_for(rows.iter().map(Vec::len).sum())?;
    costs.extend(rows.iter().flatten().map(|cost| cost.unwrap_or(f64::INFINITY)));
    floats(&costs)
}
