//! Families of mazes. The same recipe gives the same maze on every platform and in every release.
//!
//! That promise is why this crate has its own random numbers and its own small search, and why its tests pin
//! its output: a family may be added, but never changed.
//!
//! ```
//! use mazebreak_generate::{Family, Recipe};
//!
//! let grid = Recipe::new(Family::Snake, 3, 4).build()?;
//! assert_eq!(grid.to_string(), "....\n###.\n....\n");
//! # Ok::<(), mazebreak::Error>(())
//! ```

mod cave;
mod connect;
mod maze;
mod rng;
mod rooms;

pub use connect::connect;
use mazebreak::{Cell, Error, Grid, Pos};
pub use rng::Rng;

/// A family of mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Each cell is a wall by chance. The only family that may have no route.
    Random,
    /// Winding corridors, with one way between any two cells.
    Maze,
    /// Rectangular rooms, with a door to each neighbour.
    Rooms,
    /// Rounded caverns.
    Cave,
    /// One corridor that runs to and fro.
    Snake,
}

impl Family {
    /// Every family.
    pub const ALL: [Family; 5] = [Family::Random, Family::Maze, Family::Rooms, Family::Cave, Family::Snake];

    /// What the command line calls it.
    pub fn name(self) -> &'static str {
        match self {
            Family::Random => "random",
            Family::Maze => "maze",
            Family::Rooms => "rooms",
            Family::Cave => "cave",
            Family::Snake => "snake",
        }
    }

    fn usual_density(self) -> f64 {
        match self {
            Family::Random => 0.3,
            Family::Cave => 0.45,
            Family::Maze | Family::Rooms | Family::Snake => 1.0,
        }
    }
}

/// All that decides a maze.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// The family.
    pub kind: Family,
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// Picks one maze of the family.
    pub seed: u64,
    /// The chance, from 0 to 1, that each wall of the pattern is built. A cave is smoothed afterwards.
    pub density: f64,
}

impl Recipe {
    /// Seed 0, and the family's usual density.
    pub fn new(kind: Family, rows: usize, cols: usize) -> Recipe {
        Recipe { kind, rows, cols, seed: 0, density: kind.usual_density() }
    }

    /// The maze. Its top left and bottom right cells are open.
    pub fn build(&self) -> Result<Grid, Error> {
        let Recipe { kind, rows, cols, seed, density } = *self;
        let rng = &mut Rng::new(seed);
        let pattern = match kind {
            Family::Random | Family::Cave => Grid::from_fn(rows, cols, |_| Cell::Wall)?,
            Family::Maze => maze::carve(rows, cols, rng)?,
            Family::Rooms => rooms::lay_out(rows, cols, rng)?,
            Family::Snake => snake(rows, cols)?,
        };
        let mut grid = Grid::from_fn(rows, cols, |at| wall_if(is_wall(&pattern, at) && rng.chance(density)))?;
        if kind == Family::Cave {
            grid = cave::smooth(grid)?;
        }
        let (start, goal) = (Pos::new(0, 0), Pos::new(rows - 1, cols - 1));
        grid.set(start, Cell::Open)?;
        grid.set(goal, Cell::Open)?;
        if matches!(kind, Family::Maze | Family::Cave) {
            connect(&mut grid, start, goal)?;
        }
        Ok(grid)
    }
}

fn snake(rows: usize, cols: usize) -> Result<Grid, Error> {
    Grid::from_fn(rows, cols, |at| {
        let gap = if at.row % 4 == 1 { cols - 1 } else { 0 };
        wall_if(at.row % 2 == 1 && at.row != rows - 1 && at.col != gap)
    })
}

fn wall_if(wall: bool) -> Cell {
    if wall { Cell::Wall } else { Cell::Open }
}

fn is_wall(grid: &Grid, at: Pos) -> bool {
    grid.get(at) == Some(Cell::Wall)
}

/// Right, left, down and up. Opposite directions differ in their lowest bit.
const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// The next cell in a direction. Leaving by the top or left wraps to a position that is off every grid.
fn step(from: Pos, direction: usize) -> Pos {
    let (rows, cols) = DIRECTIONS[direction];
    Pos::new(from.row.wrapping_add_signed(rows), from.col.wrapping_add_signed(cols))
}

fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}
