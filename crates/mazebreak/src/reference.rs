//! The plain search over (cell, breaks used), short enough to check by eye.
//! It reads grids through their public methods and shares no logic with the fast searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Cell, Corners, Grid, Minimize, Moves, Pos, Query, Route};

/// What moving between two cells costs and how many breaks it spends, or `None` if it is not allowed.
fn price(grid: &Grid, query: &Query, from: Pos, to: Pos) -> Option<(f64, usize)> {
    let entered = grid.get(to).filter(|&cell| cell != Cell::Solid)?;
    let sides = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
    let open_sides = sides.iter().filter(|&&side| grid.get(side) == Some(Cell::Open)).count();
    let open_sides_needed = match query.corners() {
        Corners::Avoid => 2,
        Corners::Cut => 1,
        _ => 0,
    };
    let length = match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
        (0, 1) | (1, 0) => 1.0,
        (1, 1) if query.moves() == Moves::Eight && open_sides >= open_sides_needed => query.diagonal_cost(),
        _ => return None,
    };
    let breaks = usize::from(entered == Cell::Wall);
    Some((length * grid.cost(to)? + breaks as f64 * query.break_cost(), breaks))
}

fn same_cost(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-12 * a.min(b)
}

/// `least[breaks][row * cols + col]`: the least cost of reaching a cell with exactly that many breaks.
pub fn least_costs(grid: &Grid, query: &Query) -> Vec<Vec<f64>> {
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)));
    // No best route enters a wall twice.
    let budget = query.breaks().min(cells.filter(|&at| grid.get(at) == Some(Cell::Wall)).count());
    let mut least = vec![vec![f64::INFINITY; grid.rows() * grid.cols()]; budget + 1];
    // Floats that are not negative order as their bits do.
    let starts = query.starts().iter().filter(|&&start| grid.get(start) != Some(Cell::Solid));
    let mut queue: BinaryHeap<_> = starts.map(|&start| Reverse((0f64.to_bits(), 0, start))).collect();
    while let Some(Reverse((cost, used, from))) = queue.pop() {
        let (cost, known) = (f64::from_bits(cost), &mut least[used][from.row * grid.cols() + from.col]);
        if known.is_finite() {
            continue;
        }
        *known = cost;
        for row in from.row.saturating_sub(1)..=from.row + 1 {
            for col in from.col.saturating_sub(1)..=from.col + 1 {
                let to = Pos::new(row, col);
                if let Some((price, breaks)) = price(grid, query, from, to)
                    && used + breaks <= budget
                    && least[used + breaks][row * grid.cols() + col].is_infinite()
                {
                    queue.push(Reverse(((cost + price).to_bits(), used + breaks, to)));
                }
            }
        }
    }
    least
}

/// The cost and the breaks of the best route.
pub fn optimum(grid: &Grid, query: &Query) -> Option<(f64, usize)> {
    let at_goal = |layer: &Vec<f64>| {
        query
            .goals()
            .iter()
            .map(|goal| layer[goal.row * grid.cols() + goal.col])
            .fold(f64::INFINITY, f64::min)
    };
    let by_breaks: Vec<f64> = least_costs(grid, query).iter().map(at_goal).collect();
    let least = by_breaks.iter().copied().fold(f64::INFINITY, f64::min);
    let wanted = |cost: f64| query.minimize() == Minimize::Breaks || same_cost(cost, least);
    let breaks = by_breaks.iter().position(|&cost| cost.is_finite() && wanted(cost))?;
    Some((by_breaks[breaks], breaks))
}

/// Walks a route, and says what is wrong with it if it is not legal or not as it describes itself.
pub fn replay(grid: &Grid, query: &Query, route: &Route) -> Result<(), String> {
    let cells: Vec<Pos> = route.cells().collect();
    let (start, goal) = (cells[0], cells[cells.len() - 1]);
    let (mut prices, mut broken) = (Vec::new(), Vec::new());
    for pair in cells.windows(2) {
        let (price, breaks) = price(grid, query, pair[0], pair[1])
            .ok_or_else(|| format!("no move from {} to {}", pair[0], pair[1]))?;
        prices.push(price);
        broken.extend((breaks > 0).then_some(pair[1]));
    }
    // Adding in blocks keeps the rounding of a long route within the tolerance.
    let cost = prices.chunks(1000).map(|block| block.iter().sum::<f64>()).sum();
    let checks = [
        (
            "start",
            start == route.start() && query.starts().contains(&start) && grid.get(start) != Some(Cell::Solid),
        ),
        ("goal", goal == route.goal() && query.goals().contains(&goal)),
        ("step count", route.steps() == cells.len() - 1),
        ("cost", same_cost(cost, route.cost())),
        ("list of broken walls", broken == route.broken()),
        ("break count", broken.len() == route.breaks() && broken.len() <= query.breaks()),
    ];
    checks.iter().find(|(_, holds)| !holds).map_or(Ok(()), |(what, _)| Err(format!("the {what} is wrong")))
}
