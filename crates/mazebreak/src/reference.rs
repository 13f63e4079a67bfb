//! The plain search over (cell, breaks used), short enough to check by eye.
//! It reads grids through their public methods and shares no logic with the fast searches.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::{Cell, Corners, Grid, Minimize, Moves, Pos, Query, Route};

/// More hardness than any run of walls has.
const ENDLESS: usize = usize::MAX / 2;

/// What moving between two cells costs, how many breaks it spends, and how much hardness the last break can still get
/// through, of which there was so much `left`. `None` if the move is not allowed.
fn price(grid: &Grid, query: &Query, from: Pos, to: Pos, mut left: usize) -> Option<(f64, usize, usize)> {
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
    let (hardness, mut breaks) = (usize::from(grid.hardness(to)?), 0);
    while left < hardness {
        (breaks, left) = (breaks + 1, left + query.break_depth().min(ENDLESS));
    }
    left = if entered == Cell::Wall { left - hardness } else { 0 };
    Some((length * grid.cost(to)? + breaks as f64 * query.break_cost(), breaks, left))
}

fn same_cost(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-12 * a.min(b)
}

fn is_affordable(query: &Query, cost: f64) -> bool {
    cost <= query.max_cost() || same_cost(cost, query.max_cost())
}

/// `least[breaks][row * cols + col]`: the least cost of reaching a cell with exactly that many breaks.
pub fn least_costs(grid: &Grid, query: &Query) -> Vec<Vec<f64>> {
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)));
    // No best route enters a wall twice.
    let budget = query.breaks().min(cells.filter_map(|at| grid.hardness(at)).map(usize::from).sum());
    let mut least = vec![vec![f64::INFINITY; grid.rows() * grid.cols()]; budget + 1];
    // A dearer way to a cell, on as many breaks, matters only if it has more left of the last.
    let mut most_left = vec![vec![None; grid.rows() * grid.cols()]; budget + 1];
    // Floats that are not negative order as their bits do.
    let starts = query.starts().iter().filter(|&&start| grid.get(start) != Some(Cell::Solid));
    let mut queue: BinaryHeap<_> = starts.map(|&start| Reverse((0f64.to_bits(), 0, start, 0))).collect();
    while let Some(Reverse((cost, used, from, left))) = queue.pop() {
        let (cost, cell) = (f64::from_bits(cost), from.row * grid.cols() + from.col);
        if Some(left) <= most_left[used][cell] || !is_affordable(query, cost) {
            continue;
        }
        (least[used][cell], most_left[used][cell]) = (least[used][cell].min(cost), Some(left));
        for row in from.row.saturating_sub(1)..=from.row + 1 {
            for col in from.col.saturating_sub(1)..=from.col + 1 {
                let to = Pos::new(row, col);
                if let Some((price, breaks, left)) = price(grid, query, from, to, left)
                    && used + breaks <= budget
                    && Some(left) > most_left[used + breaks][row * grid.cols() + col]
                {
                    queue.push(Reverse(((cost + price).to_bits(), used + breaks, to, left)));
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
    let (mut prices, mut broken, mut used, mut left) = (Vec::new(), Vec::new(), 0, 0);
    for pair in cells.windows(2) {
        let (price, breaks, now_left) = price(grid, query, pair[0], pair[1], left)
            .ok_or_else(|| format!("no move from {} to {}", pair[0], pair[1]))?;
        prices.push(price);
        (used, left) = (used + breaks, now_left);
        broken.extend((grid.get(pair[1]) == Some(Cell::Wall)).then_some(pair[1]));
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
        ("cost", same_cost(cost, route.cost()) && is_affordable(query, cost)),
        ("list of broken walls", broken == route.broken()),
        ("break count", used == route.breaks() && used <= query.breaks()),
    ];
    checks.iter().find(|(_, holds)| !holds).map_or(Ok(()), |(what, _)| Err(format!("the {what} is wrong")))
}
