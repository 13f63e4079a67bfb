//! The tables of `tradeoff`, `shortcuts` and `chokepoints`.

use std::io::{self, Write};

use mazebreak::{Chokepoints, Route, Shortcuts};

use super::{counts_steps, headline, list, within_budget};
use crate::output::number::{Short, count};
use crate::output::table::{self, Align};
use crate::task::Task;

const MOST_WALLS_IN_A_ROW: usize = 6;

pub fn tradeoff(out: &mut dyn Write, task: &Task, points: &[Route]) -> io::Result<()> {
    let (Some(first), Some(last)) = (points.first(), points.last()) else {
        return headline(out, &format!("No route {}.", within_budget(&task.query)));
    };
    let shows_cost = !counts_steps(task);
    let mut columns = vec![("breaks", Align::Right), ("steps", Align::Right)];
    columns.extend(shows_cost.then_some(("cost", Align::Right)));
    columns.extend([("saves", Align::Right), ("walls broken", Align::Left)]);
    let rows = points.iter().enumerate().map(|(index, route)| {
        let saving = index.checked_sub(1).map(|before| points[before].cost() - route.cost());
        let mut row = vec![route.breaks().to_string(), route.steps().to_string()];
        row.extend(shows_cost.then(|| Short(route.cost()).to_string()));
        row.extend([or_dash(saving), list(route.broken(), MOST_WALLS_IN_A_ROW)]);
        row
    });
    table::write(out, &columns, rows)?;
    if first.breaks() > 0 {
        writeln!(out, "There is no route with fewer than {}.", count(first.breaks(), "break"))?;
    }
    match task.query.breaks() {
        mazebreak::Query::UNLIMITED => writeln!(out, "More breaks buy nothing."),
        most if most > last.breaks() => writeln!(out, "More breaks, up to {most}, buy nothing."),
        _ => Ok(()),
    }
}

pub fn shortcuts(out: &mut dyn Write, task: &Task, all: &Shortcuts, listed: usize) -> io::Result<()> {
    let unit = if counts_steps(task) { "steps" } else { "cost" };
    let base = without_a_break(task, all.base());
    let effect = if all.base().is_some() { "would improve on that" } else { "would open one" };
    let helping =
        if all.walls().is_empty() { "No single wall".into() } else { count(all.walls().len(), "wall") };
    headline(out, &format!("{base} {helping} {effect}."))?;
    if listed > 0 {
        let shows_runs = task.query.break_depth() != 1;
        let mut columns = vec![("wall", Align::Left), (unit, Align::Right), ("saves", Align::Right)];
        columns.extend(shows_runs.then_some(("walls broken", Align::Left)));
        let rows = all.walls()[..listed].iter().map(|wall| {
            let mut row = vec![wall.at().to_string(), Short(wall.cost()).to_string(), or_dash(wall.saving())];
            row.extend(shows_runs.then(|| list(&Vec::from_iter(all.broken(wall)), MOST_WALLS_IN_A_ROW)));
            row
        });
        table::write(out, &columns, rows)?;
    }
    match all.walls().len() - listed {
        0 => Ok(()),
        hidden => writeln!(out, "{hidden} not shown: see --top and --min-saving."),
    }
}

pub fn chokepoints(out: &mut dyn Write, task: &Task, all: &Chokepoints, listed: usize) -> io::Result<()> {
    let base = without_a_break(task, all.base());
    match (all.base(), all.cells().len()) {
        (None, _) => headline(out, &base)?,
        (_, 0) => headline(out, &format!("{base} Blocking any one cell would leave a route as good."))?,
        (_, cells) => {
            headline(out, &format!("{base} {} would worsen that if blocked.", count(cells, "cell")))?
        }
    }
    if listed > 0 {
        let unit = if counts_steps(task) { "steps" } else { "cost" };
        let columns = [("cell", Align::Left), (unit, Align::Right), ("adds", Align::Right)];
        let rows = all.cells()[..listed].iter().map(|cell| {
            let cost = cell.cost().map_or("no route".to_owned(), |cost| Short(cost).to_string());
            vec![cell.at().to_string(), cost, or_dash(cell.detour())]
        });
        table::write(out, &columns, rows)?;
    }
    match all.cells().len() - listed {
        0 => Ok(()),
        hidden => writeln!(out, "{hidden} not shown: see --top."),
    }
}

fn without_a_break(task: &Task, base: Option<f64>) -> String {
    match base {
        Some(base) if counts_steps(task) => format!("Without a break: {}.", count(base as usize, "step")),
        Some(base) => format!("Without a break: cost {}.", Short(base)),
        None => "No route without a break.".to_owned(),
    }
}

fn or_dash(value: Option<f64>) -> String {
    value.map_or("-".to_owned(), |value| Short(value).to_string())
}
