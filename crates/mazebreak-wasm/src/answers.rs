//! Answers, as plain objects that hold nothing of the module's memory.

use mazebreak::Pos;
use wasm_bindgen::prelude::*;

use crate::arrays::{Floats, Positions, collect, floats, positions};
use crate::failure::Fallible;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as answers from "../answers.js";"#;

#[wasm_bindgen(raw_module = "../answers.js")]
extern "C" {
    #[wasm_bindgen(typescript_type = "answers.Route")]
    pub type Route;

    #[wasm_bindgen(typescript_type = "answers.NoRoute")]
    pub type NoRoute;

    #[wasm_bindgen(typescript_type = "answers.Shortcuts")]
    pub type Shortcuts;

    #[wasm_bindgen(typescript_type = "answers.Chokepoints")]
    pub type Chokepoints;

    #[wasm_bindgen(typescript_type = "answers.Reach")]
    pub type Reach;

    #[wasm_bindgen(js_name = route)]
    fn new_route(path: Positions, broken: Positions, cost: f64, breaks: usize) -> Route;

    #[wasm_bindgen(js_name = noRoute)]
    fn new_no_route(
        needed: Option<Route>,
        partial: Option<Route>,
        row: Option<u32>,
        col: Option<u32>,
    ) -> NoRoute;

    #[wasm_bindgen(js_name = shortcuts)]
    fn new_shortcuts(base: Option<f64>, walls: Positions, costs: Floats, broken: List) -> Shortcuts;

    #[wasm_bindgen(js_name = chokepoints)]
    fn new_chokepoints(base: Option<f64>, cells: Positions, costs: Floats) -> Chokepoints;

    #[wasm_bindgen(js_name = reach)]
    fn new_reach(cells: Positions, costs: Floats) -> Reach;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Array)]
    pub type List;

    #[wasm_bindgen(constructor, js_class = Array)]
    fn new() -> List;

    #[wasm_bindgen(method, js_class = Array)]
    fn push(this: &List, item: JsValue);
}

pub fn route(route: &mazebreak::Route) -> Fallible<Route> {
    let broken = positions(route.broken().iter().copied())?;
    Ok(new_route(positions(route.cells())?, broken, route.cost(), route.breaks()))
}

pub fn route_if_any(found: Option<&mazebreak::Route>) -> Fallible<Option<Route>> {
    found.map(route).transpose()
}

pub fn routes<'a>(found: impl Iterator<Item = Option<&'a mazebreak::Route>>) -> Fallible<List> {
    list(found.map(|found| Ok(route_if_any(found)?.map_or(JsValue::NULL, Into::into))))
}

pub fn no_route(why: &mazebreak::NoRoute) -> Fallible<NoRoute> {
    let (row, col) = why.nearest().map(|at| (at.row as u32, at.col as u32)).unzip();
    Ok(new_no_route(route_if_any(why.needed())?, route_if_any(why.partial())?, row, col))
}

pub fn shortcuts(found: &mazebreak::Shortcuts) -> Fallible<Shortcuts> {
    let (walls, costs) = priced(found.walls(), |wall| (wall.at(), wall.cost()))?;
    let broken = list(found.walls().iter().map(|wall| Ok(positions(found.broken(wall))?.into())))?;
    Ok(new_shortcuts(found.base(), walls, costs, broken))
}

pub fn chokepoints(found: &mazebreak::Chokepoints) -> Fallible<Chokepoints> {
    let (cells, costs) = priced(found.cells(), |cell| (cell.at(), cell.cost().unwrap_or(f64::INFINITY)))?;
    Ok(new_chokepoints(found.base(), cells, costs))
}

pub fn reach(reached: &[(Pos, f64)]) -> Fallible<Reach> {
    let (cells, costs) = priced(reached, |&cell| cell)?;
    Ok(new_reach(cells, costs))
}

/// The cells of some items, and their costs.
fn priced<T>(items: &[T], split: impl Fn(&T) -> (Pos, f64)) -> Fallible<(Positions, Floats)> {
    let costs = floats(&collect(items.iter().map(|item| split(item).1))?)?;
    Ok((positions(items.iter().map(|item| split(item).0))?, costs))
}

fn list(items: impl Iterator<Item = Fallible<JsValue>>) -> Fallible<List> {
    let list = List::new();
    for item in items {
        list.push(item?);
    }
    Ok(list)
}
