//! Turns each kind of answer into an overlay and a title.

use mazebreak::internal::FloodFill;
use mazebreak::{Chokepoint, Field, Flow, Grid, NoRoute, Pos, Query, Route, Shortcuts};

use crate::numbers::{counted, number};
use crate::overlay::{Overlay, RouteRole, Scale, Tint};
use crate::ranking::Ranking;

const MOST_ARROWS_A_SIDE: usize = 96;

/// An answer, ready to be drawn. Each constructor needs the grid that the answer was computed on.
pub struct Figure<'a> {
    pub(crate) title: String,
    pub(crate) note: String,
    pub(crate) overlay: Overlay<'a>,
    /// The routes of a tradeoff, which get a chart and a map each.
    pub(crate) curve: &'a [Route],
}

impl<'a> Figure<'a> {
    fn new(title: String, overlay: Overlay<'a>) -> Self {
        let note = format!("{} \u{d7} {} cells", overlay.grid.rows(), overlay.grid.cols());
        Figure { title, note, overlay, curve: &[] }
    }

    fn noting(self, remark: &str) -> Self {
        Figure { note: format!("{remark} \u{b7} {}", self.note), ..self }
    }

    /// A grid and a query's ends.
    pub fn maze(grid: &'a Grid, query: &Query) -> Self {
        Figure::new("Maze".into(), Overlay::new(grid, query.starts(), query.goals()))
    }

    /// A route, its ends and its broken walls.
    pub fn route(grid: &'a Grid, route: &'a Route) -> Self {
        let ends = Overlay::new(grid, &[route.start()], &[route.goal()]);
        let overlay = Overlay { route: Some(route), tint: cell_costs(grid), ..ends };
        Figure::new(format!("Best route: {}, {}", length(route), counted(route.breaks(), "break")), overlay)
            .noting(&format!("From {} to {}", route.start(), route.goal()))
    }

    /// Marks all of a query's ends, and not only those that the route joins.
    #[must_use]
    pub fn with_ends(self, query: &Query) -> Self {
        let Overlay { starts, goals, .. } = Overlay::new(self.overlay.grid, query.starts(), query.goals());
        Figure { overlay: Overlay { starts, goals, ..self.overlay }, ..self }
    }

    /// The region reached, and the partial route if there is one, or else the walls that would have to go.
    pub fn no_route(grid: &'a Grid, query: &Query, why: &'a NoRoute, reached: &'a FloodFill<'a>) -> Self {
        let overlay = Overlay {
            route: why.partial().or(why.needed()),
            role: if why.partial().is_some() { RouteRole::Partial } else { RouteRole::OverBudget },
            nearest: why
                .partial()
                .map(Route::goal)
                .or(why.nearest())
                .filter(|nearest| !query.starts().contains(nearest)),
            tint: Tint::Reached(reached),
            ..Overlay::new(grid, query.starts(), query.goals())
        };
        let remark = match why.needed() {
            Some(route) => format!("{} would do, for {}", counted(route.breaks(), "break"), length(route)),
            None if query.max_cost().is_finite() => "No number of breaks would do".into(),
            None => "Solid cells rule out every route".into(),
        };
        Figure::new(format!("No route {}", budget(query)), overlay).noting(&remark)
    }

    /// The curve of cost against breaks, beside the routes.
    pub fn tradeoff(grid: &'a Grid, query: &Query, routes: &'a [Route]) -> Self {
        let overlay = Overlay::new(grid, query.starts(), query.goals());
        if routes.is_empty() {
            return Figure::new(format!("No route {}", budget(query)), overlay);
        }
        Figure { curve: routes, ..Figure::new("What each further break buys".into(), overlay) }
    }

    /// The first `listed` walls coloured by what they save, and the best route without breaks if there is one.
    pub fn shortcuts(
        grid: &'a Grid,
        query: &Query,
        all: &'a Shortcuts,
        listed: usize,
        base: Option<&'a Route>,
    ) -> Self {
        let (walls, ranking) = (&all.walls()[..listed], Ranking::Shortcuts(all, listed));
        let values = ranking.cells().map(|wall| wall.value);
        // The best wall is the darkest either way, and none is pale enough to look like floor.
        let scale = match base {
            Some(_) => Scale::of("saving", values, (0.15, 1.0)),
            None => Scale::of("cost of the route through the wall", values, (1.0, 0.15)),
        };
        let tint = if walls.is_empty() { Tint::None } else { Tint::Ranked(ranking, scale) };
        let ends = Overlay::new(grid, query.starts(), query.goals());
        let title = match walls.first() {
            Some(best) => match best.saving() {
                Some(saving) => format!("Best shortcut: the wall at {} saves {}", best.at(), number(saving)),
                None => format!("Best shortcut: the wall at {} opens a route", best.at()),
            },
            None => "No shortcut to show".into(),
        };
        let without = base.map_or("no route".into(), length);
        Figure::new(title, Overlay { route: base, role: RouteRole::Baseline, tint, ..ends })
            .noting(&format!("Without a break: {without} \u{b7} {} shown", counted(walls.len(), "wall")))
    }

    /// Cells coloured by the detours that they would force, on the best route without breaks if there is one.
    pub fn chokepoints(
        grid: &'a Grid,
        query: &Query,
        cells: &'a [Chokepoint],
        base: Option<&'a Route>,
    ) -> Self {
        let ranking = Ranking::Chokepoints(cells);
        let scale = Scale::of("detour", ranking.cells().map(|cell| cell.value), (0.15, 0.7));
        let tint = if cells.is_empty() { Tint::None } else { Tint::Ranked(ranking, scale) };
        let title = match cells.first().map(|worst| (worst.at(), worst.detour())) {
            Some((at, Some(detour))) => format!("Worst chokepoint: blocking {at} adds {}", number(detour)),
            Some((at, None)) => format!("Worst chokepoint: blocking {at} leaves no route"),
            None => "No chokepoint to show".into(),
        };
        let (ends, without) =
            (Overlay::new(grid, query.starts(), query.goals()), base.map_or("no route".into(), length));
        Figure::new(title, Overlay { route: base, role: RouteRole::Baseline, tint, ..ends })
            .noting(&format!("Without a break: {without} \u{b7} {} shown", counted(cells.len(), "cell")))
    }

    /// A heat map of the cost from each cell to a goal, with a flow's arrows where they fit.
    pub fn field_to(grid: &'a Grid, query: &Query, field: &'a Field, flow: Option<&'a Flow>) -> Self {
        let (tint, flow) =
            (Figure::field(grid, query, field).overlay.tint, flow.map(|flow| (flow, query.breaks())));
        let overlay = Overlay { tint, flow, ..Overlay::new(grid, &[], query.goals()) };
        Figure::new(format!("Least cost to a goal {}", budget(query)), overlay)
    }

    /// Whether a picture of the grid has room for arrows, and so a use for a flow.
    pub fn shows_arrows(grid: &Grid) -> bool {
        grid.rows().max(grid.cols()) <= MOST_ARROWS_A_SIDE
    }

    /// A heat map of the cost of reaching each cell.
    pub fn field(grid: &'a Grid, query: &Query, field: &'a Field) -> Self {
        let scale = Scale::of("least cost", field.costs().iter().copied(), (0.0, 1.0));
        let overlay =
            Overlay { tint: Tint::Distances(field, scale), ..Overlay::new(grid, query.starts(), &[]) };
        Figure::new(format!("Least cost to each cell {}", budget(query)), overlay)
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
    let breaks = match query.breaks() {
        0 => "without breaks".into(),
        Query::UNLIMITED => "with any number of breaks".into(),
        breaks => format!("with up to {}", counted(breaks, "break")),
    };
    if query.max_cost().is_finite() {
        format!("{breaks}, for {} or less", number(query.max_cost()))
    } else {
        breaks
    }
}

/// Cell costs explain a route's detours. They use the pale half of the scale, so that the route stands out.
fn cell_costs(grid: &Grid) -> Tint<'static> {
    if !grid.has_costs() {
        return Tint::None;
    }
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Pos::new(row, col)));
    Tint::CellCosts(Scale::of("cell cost", cells.filter_map(|at| grid.cost(at)), (0.0, 0.45)))
}
