//! Turns each kind of answer into a plan and the words above it.

use mazebreak::{Field, Grid, NoRoute, Pos, Query, Route, Shortcut};

use crate::plan::{Plan, Role, Scale, Tint, worth};
use crate::words::{counted, number};
use crate::{Terminal, picture, terminal};

/// An answer, ready to be drawn. What it is given must come from the grid that it is given.
pub struct Figure<'a> {
    pub(crate) title: String,
    pub(crate) note: String,
    pub(crate) plan: Plan<'a>,
    /// The routes of a tradeoff, which get a chart and a map each.
    pub(crate) curve: &'a [Route],
}

impl<'a> Figure<'a> {
    fn new(title: String, plan: Plan<'a>) -> Self {
        let note = format!("{} \u{d7} {} cells", plan.grid.rows(), plan.grid.cols());
        Figure { title, note, plan, curve: &[] }
    }

    fn noting(self, remark: &str) -> Self {
        Figure { note: format!("{remark} \u{b7} {}", self.note), ..self }
    }

    /// A grid and a query's ends.
    pub fn maze(grid: &'a Grid, query: &Query) -> Self {
        Figure::new("Maze".into(), Plan::new(grid, query.starts(), query.goals()))
    }

    /// A route, its ends and its broken walls.
    pub fn route(grid: &'a Grid, route: &'a Route) -> Self {
        let ends = Plan::new(grid, &[route.start()], &[route.goal()]);
        let plan = Plan { route: Some(route), tint: cell_costs(grid), ..ends };
        Figure::new(format!("Best route: {}, {}", length(route), counted(route.breaks(), "break")), plan)
            .noting(&format!("From {} to {}", route.start(), route.goal()))
    }

    /// Marks all of a query's ends, and not only those that the route joins.
    #[must_use]
    pub fn with_ends(self, query: &Query) -> Self {
        let Plan { starts, goals, .. } = Plan::new(self.plan.grid, query.starts(), query.goals());
        Figure { plan: Plan { starts, goals, ..self.plan }, ..self }
    }

    /// The walls that would have to go, and the region reached if the query's field is given.
    pub fn no_route(grid: &'a Grid, query: &Query, why: &'a NoRoute, reached: Option<&'a Field>) -> Self {
        let plan = Plan {
            route: why.needed(),
            role: Role::OverBudget,
            nearest: why.nearest().filter(|nearest| !query.starts().contains(nearest)),
            tint: reached.map_or(Tint::None, Tint::Reached),
            ..Plan::new(grid, query.starts(), query.goals())
        };
        let remark = match why.needed() {
            Some(route) => format!("{} would do, for {}", counted(route.breaks(), "break"), length(route)),
            None => "Solid cells rule out every route".into(),
        };
        Figure::new(format!("No route {}", budget(query)), plan).noting(&remark)
    }

    /// The curve of cost against breaks, beside the routes.
    pub fn tradeoff(grid: &'a Grid, query: &Query, routes: &'a [Route]) -> Self {
        let plan = Plan::new(grid, query.starts(), query.goals());
        if routes.is_empty() {
            return Figure::new(format!("No route {}", budget(query)), plan);
        }
        Figure { curve: routes, ..Figure::new("What each further break buys".into(), plan) }
    }

    /// Ranked walls coloured by what they save, and the best route without breaks if there is one.
    pub fn shortcuts(grid: &'a Grid, query: &Query, walls: &'a [Shortcut], base: Option<&'a Route>) -> Self {
        let values = walls.iter().map(worth);
        // The best wall is the darkest either way, and none is so pale as to pass for floor.
        let scale = match base {
            Some(_) => Scale::of("saving", values, (0.15, 1.0)),
            None => Scale::of("cost of the route through the wall", values, (1.0, 0.15)),
        };
        let tint = if walls.is_empty() { Tint::None } else { Tint::Shortcuts(walls, scale) };
        let ends = Plan::new(grid, query.starts(), query.goals());
        let title = match walls.first() {
            Some(best) => match best.saving() {
                Some(saving) => format!("Best shortcut: the wall at {} saves {}", best.at(), number(saving)),
                None => format!("Best shortcut: the wall at {} opens a route", best.at()),
            },
            None => "No shortcut to show".into(),
        };
        let without = base.map_or("no route".into(), length);
        Figure::new(title, Plan { route: base, role: Role::Baseline, tint, ..ends })
            .noting(&format!("Without a break: {without} \u{b7} {} shown", counted(walls.len(), "wall")))
    }

    /// A heat map of the cost of reaching each cell.
    pub fn field(grid: &'a Grid, query: &Query, field: &'a Field) -> Self {
        let scale = Scale::of("least cost", field.costs().iter().copied(), (0.0, 1.0));
        let plan = Plan { tint: Tint::Distances(field, scale), ..Plan::new(grid, query.starts(), &[]) };
        Figure::new(format!("Least cost to each cell {}", budget(query)), plan)
    }

    /// Lines of ASCII that fit the terminal, then a legend.
    pub fn text(&self, terminal: Terminal) -> String {
        terminal::draw(self, terminal)
    }

    /// An SVG document, which may also stand inside a page.
    pub fn svg(&self) -> String {
        picture::compose(self).svg()
    }

    /// A PNG file with two pixels to each of the SVG's.
    pub fn png(&self) -> Vec<u8> {
        picture::compose(self).png()
    }
}

/// `12 steps`, or `cost 14.5` where that differs.
pub(crate) fn length(route: &Route) -> String {
    if counts_steps(route) {
        counted(route.steps(), "step")
    } else {
        format!("cost {}", number(route.cost()))
    }
}

pub(crate) fn counts_steps(route: &Route) -> bool {
    route.cost() == route.steps() as f64
}

fn budget(query: &Query) -> String {
    match query.breaks() {
        0 => "without breaks".into(),
        Query::UNLIMITED => "with any number of breaks".into(),
        breaks => format!("with up to {}", counted(breaks, "break")),
    }
}

/// Dear cells explain a route's detours. They keep to the pale half of the scale, so that it stands out.
fn cell_costs(grid: &Grid) -> Tint<'static> {
    if !grid.has_costs() {
        return Tint::None;
    }
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)));
    Tint::CellCosts(Scale::of("cell cost", cells.filter_map(|at| grid.cost(at)), (0.0, 0.45)))
}
