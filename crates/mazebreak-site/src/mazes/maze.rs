//! A maze as the playground holds it. `web/src/maze.ts` describes the fields.

use mazebreak::internal::check_rules;
use mazebreak::{Cell, Corners, Error, Grid, Minimize, Moves, Pos, Query};
use serde::{Deserialize, Serialize};

const MOST_SIDE: usize = 2048;

#[derive(Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Maze {
    pub rows: usize,
    pub cols: usize,
    pub palette: Vec<Tile>,
    #[serde(skip)]
    pub cells: Vec<u8>,
    pub starts: Vec<Place>,
    pub goals: Vec<Place>,
    pub rules: Rules,
    pub counts_cells: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Tile {
    pub hardness: u8,
    pub cost: Option<f64>,
}

pub const FLOOR: Tile = Tile { hardness: 0, cost: Some(1.0) };
pub const WALL: Tile = Tile { hardness: 1, ..FLOOR };

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Place {
    pub row: usize,
    pub col: usize,
}

#[derive(Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    pub breaks: Option<usize>,
    pub break_depth: Option<usize>,
    pub moves: u8,
    pub corners: String,
    pub diagonal_cost: f64,
    pub minimize: String,
}

pub const MOVES: [(&str, Moves); 2] = [("4", Moves::Four), ("8", Moves::Eight)];
pub const CORNERS: [(&str, Corners); 3] =
    [("avoid", Corners::Avoid), ("cut", Corners::Cut), ("squeeze", Corners::Squeeze)];
pub const OBJECTIVES: [(&str, Minimize); 2] = [("cost", Minimize::Cost), ("breaks", Minimize::Breaks)];

impl Maze {
    pub fn new(grid: &Grid, query: &Query) -> Result<Maze, String> {
        let (rows, cols) = (grid.rows(), grid.cols());
        if rows.max(cols) > MOST_SIDE {
            return Err(format!(
                "the maze is {rows}x{cols}, and the playground takes {MOST_SIDE} cells a side: use the command line"
            ));
        }
        check_rules(query).map_err(|error| error.to_string())?;
        let mut palette = vec![FLOOR, WALL];
        let index_of = |at: Pos| {
            let cost = grid.cost(at).filter(|cost| cost.is_finite());
            let tile = Tile { hardness: grid.hardness(at).unwrap_or(0), cost };
            let index = palette.iter().position(|known| *known == tile).unwrap_or_else(|| {
                palette.push(tile);
                palette.len() - 1
            });
            u8::try_from(index).map_err(|_| "the maze has over 256 kinds of cell: use the command line")
        };
        let cells = (0..rows * cols)
            .map(|cell| Pos::new(cell / cols, cell % cols))
            .map(index_of)
            .collect::<Result<_, _>>()?;
        let places = |ends: &[Pos]| ends.iter().map(|end| Place { row: end.row, col: end.col }).collect();
        let (starts, goals) = (places(query.starts()), places(query.goals()));
        Ok(Maze { rows, cols, palette, cells, starts, goals, rules: Rules::of(query), counts_cells: false })
    }

    pub fn from_parts(json: &str, cells: Vec<u8>) -> Result<Maze, String> {
        serde_json::from_str(json).map(|maze| Maze { cells, ..maze }).map_err(|error| error.to_string())
    }

    pub fn tile(&self, row: usize, col: usize) -> Tile {
        self.palette[usize::from(self.cells[row * self.cols + col])]
    }

    /// The maze with only what the lessons cover: four moves, and no costs or hardness.
    pub fn plain(&self) -> Result<(Grid, Query), Error> {
        let grid = Grid::from_fn(self.rows, self.cols, |at| match self.tile(at.row, at.col) {
            Tile { cost: None, .. } => Cell::Solid,
            Tile { hardness: 0, .. } => Cell::Open,
            _ => Cell::Wall,
        })?;
        let [starts, goals] =
            [&self.starts, &self.goals].map(|ends| ends.iter().map(|end| Pos::new(end.row, end.col)));
        Ok((grid, Query::between(starts, goals).with_breaks(self.rules.breaks.unwrap_or(Query::UNLIMITED))))
    }

    /// Whether [`Maze::plain`] leaves nothing out.
    pub fn is_plain(&self) -> bool {
        let is_plain = |tile: Tile| tile.cost.is_none() || tile == FLOOR || tile == WALL;
        let Rules { moves, break_depth, minimize, .. } = &self.rules;
        (*moves, *break_depth, minimize.as_str()) == (4, Some(1), "cost")
            && self.cells.iter().all(|&cell| is_plain(self.palette[usize::from(cell)]))
    }
}

impl Rules {
    fn of(query: &Query) -> Rules {
        fn name<T: PartialEq>(names: &[(&str, T)], value: &T) -> String {
            names.iter().find(|(_, named)| named == value).unwrap_or(&names[0]).0.to_owned()
        }
        let limit = |count| Some(count).filter(|&count| count != Query::UNLIMITED);
        Rules {
            breaks: limit(query.breaks()),
            break_depth: limit(query.break_depth()),
            moves: if query.moves() == Moves::Four { 4 } else { 8 },
            corners: name(&CORNERS, &query.corners()),
            diagonal_cost: query.diagonal_cost(),
            minimize: name(&OBJECTIVES, &query.minimize()),
        }
    }
}
