//! One route, or why there is none.

use std::io::{self, Write};

use mazebreak::format::{DiagnosticKind, Frame};
use mazebreak::internal::Notes;
use mazebreak::{Cell, NoRoute, Pos, Route};

use super::{counts_steps, headline, list, within_budget};
use crate::output::number::{Short, count};
use crate::task::Task;

/// The most walls, or turns, that are worth reading in a line.
const MOST_LISTED: usize = 12;

pub fn found(out: &mut dyn Write, task: &Task, route: &Route) -> io::Result<()> {
    describe(out, task, "Route", route)
}

fn describe(out: &mut dyn Write, task: &Task, title: &str, route: &Route) -> io::Result<()> {
    headline(out, &format!("{title}: {}, {}", length(task, route), count(route.breaks(), "break")))?;
    if !route.broken().is_empty() {
        writeln!(out, "Breaks through: {}", list(route.broken(), MOST_LISTED))?;
    }
    let shown: Vec<_> = turns(route).take(MOST_LISTED + 1).collect();
    let via = |describe: &dyn Fn(Pos) -> String| {
        let is_cut = shown.len() > MOST_LISTED;
        let kept = if is_cut { &shown[..3] } else { &shown[..] };
        let cut = is_cut.then(|| ["...".to_owned(), describe(route.goal())]).into_iter().flatten();
        kept.iter().map(|&at| describe(at)).chain(cut).collect::<Vec<_>>().join(" > ")
    };
    let hint = if shown.len() > MOST_LISTED { " (--json or -o route.csv lists every cell)" } else { "" };
    writeln!(out, "Via: {}{hint}", via(&|at| at.to_string()))?;
    if let Some(frame) = task.map.frame() {
        let point = |at| {
            let point = frame.to_world(at);
            format!("{:.3},{:.3}", point.x, point.y)
        };
        writeln!(out, "In metres: {} long, via {}", Short(metres(route, frame)), via(&point))?;
    }
    Ok(())
}

pub fn not_found(out: &mut dyn Write, task: &Task, why: &NoRoute) -> io::Result<()> {
    headline(out, &format!("No route {}.", within_budget(&task.query)))?;
    what_would_do(out, task, why)?;
    why.partial().map_or(Ok(()), |route| describe(out, task, "Partial route", route))
}

pub fn what_would_do(out: &mut dyn Write, task: &Task, why: &NoRoute) -> io::Result<()> {
    let are_solid = |ends: &[Pos]| ends.iter().all(|&end| task.map.grid().get(end) == Some(Cell::Solid));
    let ends = [("start", task.query.starts()), ("goal", task.query.goals())];
    let misfit = ends.into_iter().find(|(_, ends)| task.has_agent && are_solid(ends));
    let mut doubts = Notes::of(&task.map).doubts.iter().flatten();
    match (why.needed(), misfit) {
        _ if doubts.any(|doubt| doubt.kind() == DiagnosticKind::BlockedEnd) => {
            writeln!(out, "A default end is not on the floor: give the ends with --from and --to.")?
        }
        (Some(route), _) => writeln!(
            out,
            "{} would do (--breaks {}): {}, through {}",
            count(route.breaks(), "break"),
            route.breaks(),
            length(task, route),
            list(route.broken(), MOST_LISTED)
        )?,
        (None, Some((role, ends))) => {
            writeln!(out, "The agent does not fit at the {role}, {}.", list(ends, 3))?
        }
        _ if task.query.max_cost().is_finite() => {
            writeln!(out, "No route is as cheap as that, whatever the budget.")?
        }
        _ => writeln!(out, "Solid cells rule out every route, whatever the budget.")?,
    }
    match why.nearest() {
        Some(nearest) => writeln!(out, "Nearest cell reached: {nearest}"),
        None if task.has_agent => Ok(()),
        None => writeln!(out, "No cell is reached, because the start is solid."),
    }
}

fn length(task: &Task, route: &Route) -> String {
    let steps = count(route.steps(), "step");
    if counts_steps(task) { steps } else { format!("{steps}, cost {}", Short(route.cost())) }
}

/// The ends, and the cells at which the route changes direction.
fn turns(route: &Route) -> impl Iterator<Item = Pos> {
    let triples = route.cells().zip(route.cells().skip(1)).zip(route.cells().skip(2));
    let bends = triples.filter(|((a, b), c)| (a.row + c.row, a.col + c.col) != (2 * b.row, 2 * b.col));
    let goal = (route.steps() > 0).then(|| route.goal());
    [route.start()].into_iter().chain(bends.map(|((_, bend), _)| bend)).chain(goal)
}

fn metres(route: &Route, frame: &Frame) -> f64 {
    let moves = route.cells().zip(route.cells().skip(1));
    let diagonals = moves.filter(|(from, to)| from.row != to.row && from.col != to.col).count();
    ((route.steps() - diagonals) as f64 + diagonals as f64 * std::f64::consts::SQRT_2) * frame.resolution()
}
