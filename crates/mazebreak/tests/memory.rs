//! Searches under an allocator that counts, and refuses on demand.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell as Counter;
use std::fmt::Debug;

use mazebreak::{Agent, Cell, Error, Grid, Minimize, Moves, Pos, Query, Solver};

/// Smaller requests, such as the copy of a query, do not grow with the grid and are always granted.
const SMALL: usize = 64;

thread_local! {
    static GRANTS_LEFT: Counter<usize> = const { Counter::new(usize::MAX) };
    static BYTES_GRANTED: Counter<usize> = const { Counter::new(0) };
}

struct Rationed;

// SAFETY: every block comes from, and goes back to, the system's allocator.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() > SMALL {
            let Some(left) = GRANTS_LEFT.get().checked_sub(1) else { return std::ptr::null_mut() };
            GRANTS_LEFT.set(left);
        }
        BYTES_GRANTED.set(BYTES_GRANTED.get().wrapping_add(layout.size()));
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: likewise.
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

/// Refuses each of a job's allocations in turn. The same solver must then still give the right answer.
fn survives_refusals<T: PartialEq + Debug>(job: impl Fn(&mut Solver) -> Result<T, Error>) {
    let expected = Ok(job(&mut Solver::new()).unwrap());
    for grants in 0.. {
        let mut solver = Solver::new();
        GRANTS_LEFT.set(grants);
        let answer = job(&mut solver);
        GRANTS_LEFT.set(usize::MAX);
        if answer.is_ok() {
            assert!(grants > 0, "nothing was refused");
            return assert_eq!(answer, expected);
        }
        assert_eq!(answer, Err(Error::OutOfMemory));
        assert_eq!(job(&mut solver), expected);
    }
}

fn maze() -> (Grid, Query) {
    let is_wall = |at: Pos| at.row % 3 == 1 && (at.col + 5 * at.row) % 17 > 1;
    let grid = Grid::from_fn(18, 20, |at| if is_wall(at) { Cell::Wall } else { Cell::Open }).unwrap();
    (grid, Query::new(Pos::new(0, 0), Pos::new(17, 19)))
}

#[test]
fn weighted_searches_survive_refused_memory() {
    let (grid, query) = maze();
    let query = query.with_moves(Moves::Eight);
    for query in [0, 2, 5, Query::UNLIMITED].map(|breaks| query.clone().with_breaks(breaks)) {
        survives_refusals(|solver| solver.solve(&grid, &query));
        survives_refusals(|solver| solver.tradeoff(&grid, &query));
        survives_refusals(|solver| solver.solve(&grid, &query.clone().with_minimize(Minimize::Breaks)));
    }
}

#[test]
fn four_way_searches_survive_refused_memory() {
    let (grid, query) = maze();
    // The search that goes a cell at a time gets only budgets above 254 that bind, and long corridors.
    let is_divider = |at: Pos| at.row % 2 == 1 && at.col != at.row / 2 % 2 * 2;
    let snake = Grid::from_fn(1081, 3, |at| if is_divider(at) { Cell::Wall } else { Cell::Open }).unwrap();
    let binding = Query::new(Pos::new(0, 0), Pos::new(1080, 0)).with_breaks(260);
    survives_refusals(|solver| solver.solve(&snake, &binding));
    for query in [0, 1, 5, Query::UNLIMITED].map(|breaks| query.clone().with_breaks(breaks)) {
        survives_refusals(|solver| solver.solve(&grid, &query));
        survives_refusals(|solver| solver.tradeoff(&grid, &query));
        survives_refusals(|solver| solver.why_no_route(&grid, &query));
    }
}

#[test]
fn fields_and_shortcuts_survive_refused_memory() {
    let (grid, query) = maze();
    for query in [Moves::Four, Moves::Eight].map(|moves| query.clone().with_moves(moves)) {
        survives_refusals(|solver| solver.shortcuts(&grid, &query));
        for query in [0, 2, 20, Query::UNLIMITED].map(|breaks| query.clone().with_breaks(breaks)) {
            survives_refusals(|solver| solver.field(&grid, &query));
        }
    }
}

#[test]
fn hard_walls_and_questions_for_many_agents_survive_refused_memory() {
    let (mut grid, query) = maze();
    grid.set_hardnesses(&[[1, 2, 4]; 120].concat()).unwrap();
    survives_refusals(|_| grid.for_agent(Agent::Size(2)));
    survives_refusals(|_| grid.for_agent(Agent::Radius(2.0)));
    for (moves, breaks) in [(Moves::Four, 0), (Moves::Four, 4), (Moves::Eight, 2)] {
        let query = query.clone().with_moves(moves).with_breaks(breaks);
        let many = query.clone().with_goals([5, 12, 17].map(|row| Pos::new(row, 19)));
        survives_refusals(|solver| solver.flow(&grid, &query)?.costs(breaks));
        survives_refusals(|solver| solver.chokepoints(&grid, &query));
        for (query, many) in
            [1, 2].map(|depth| [&query, &many].map(|query| query.clone().with_break_depth(depth)).into())
        {
            survives_refusals(|solver| solver.why_no_route(&grid, &query));
            survives_refusals(|solver| solver.shortcuts(&grid, &query));
            survives_refusals(|solver| solver.field_to(&grid, &query));
            survives_refusals(|solver| solver.reach(&grid, &query));
            survives_refusals(|solver| solver.routes(&grid, &many));
        }
    }
}

#[test]
fn a_swept_field_survives_refused_memory() {
    let grid = Grid::from_fn(70, 70, |at| if at.row % 9 == 4 { Cell::Wall } else { Cell::Open }).unwrap();
    let query = Query::between([Pos::new(0, 0)], []).with_moves(Moves::Eight).with_breaks(3);
    survives_refusals(|solver| solver.field(&grid, &query));
}

#[test]
fn a_short_weighted_query_takes_little_of_a_vast_grid() {
    let grid = Grid::new(4096, 4096).unwrap();
    let query = Query::new(Pos::new(2000, 2000), Pos::new(2003, 2005)).with_moves(Moves::Eight);
    for breaks in [0, 2, Query::UNLIMITED] {
        let before = BYTES_GRANTED.get();
        let route = Solver::new().solve(&grid, &query.clone().with_breaks(breaks)).unwrap();
        assert_eq!(route.map(|route| route.steps()), Some(5));
        // The table of pages takes half a bit a cell.
        assert!(BYTES_GRANTED.get() - before < 4096 * 4096 / 8);
    }
}
