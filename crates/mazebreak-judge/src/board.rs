//! One grid of an input, in the same form for every problem.

use std::array;
use std::ops::Range;

use mazebreak::{Cell, Grid, Pos};

/// What is in a cell: one of the three constants below, or a letter or digit that stands for itself.
pub type Tile = u8;
pub const FLOOR: Tile = b'.';
pub const WALL: Tile = b'#';
/// The one other thing that a problem may have, such as fire or a sword.
pub const SPECIAL: Tile = b'*';

/// Floors, rows and columns.
pub type Shape = [usize; 3];
/// A floor, a row and a column.
pub type Spot = [usize; 3];
/// A move, as floors up, rows down and columns to the right.
pub type Delta = [isize; 3];

/// A cell is named by its index in `tiles`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub shape: Shape,
    /// Floor by floor, and row by row.
    pub tiles: Vec<Tile>,
    pub start: usize,
    pub goal: usize,
    /// The breaks, the knight moves or the time that the problem allows.
    pub budget: usize,
}

impl Board {
    /// All floor, from corner to corner.
    pub fn open(shape: Shape) -> Board {
        let cells = shape.iter().product();
        Board { shape, tiles: vec![FLOOR; cells], start: 0, goal: cells - 1, budget: 0 }
    }

    /// From corner to corner.
    pub fn of_grid(grid: &Grid) -> Board {
        let tile = |[_, row, col]: Spot| grid.get(Pos::new(row, col)) == Some(Cell::Open);
        Board::open([1, grid.rows(), grid.cols()]).filled(|at| if tile(at) { FLOOR } else { WALL })
    }

    /// The walls, with each floor below the one before.
    pub fn grid(&self) -> Grid {
        let [floors, rows, cols] = self.shape;
        let walls: Vec<bool> = self.tiles.iter().map(|&tile| tile == WALL).collect();
        Grid::from_walls(floors * rows, cols, &walls).expect("a board's grid is smaller than the board")
    }

    /// Where a cell is in [`Board::grid`].
    pub fn position(&self, cell: usize) -> Pos {
        Pos::new(cell / self.shape[2], cell % self.shape[2])
    }

    pub fn cells(&self) -> usize {
        self.tiles.len()
    }

    #[inline]
    pub fn spot(&self, cell: usize) -> Spot {
        let [floors, rows, cols] = self.shape;
        let (line, col) = (cell / cols, cell % cols);
        if floors == 1 { [0, line, col] } else { [line / rows, line % rows, col] }
    }

    #[inline]
    pub fn cell(&self, [floor, row, col]: Spot) -> Option<usize> {
        let [floors, rows, cols] = self.shape;
        (col < cols && row < rows && floor < floors).then(|| (floor * rows + row) * cols + col)
    }

    #[inline]
    pub fn step(&self, from: Spot, delta: Delta) -> Option<usize> {
        self.cell(array::from_fn(|axis| from[axis].wrapping_add_signed(delta[axis])))
    }

    #[inline]
    pub fn neighbours(&self, cell: usize, moves: &[Delta]) -> impl Iterator<Item = usize> {
        let from = self.spot(cell);
        moves.iter().filter_map(move |&delta| self.step(from, delta))
    }

    #[inline]
    pub fn is_wall(&self, cell: usize) -> bool {
        self.tiles[cell] == WALL
    }

    #[inline]
    pub fn is_on_border(&self, cell: usize) -> bool {
        let ([_, row, col], [_, rows, cols]) = (self.spot(cell), self.shape);
        row == 0 || col == 0 || row + 1 == rows || col + 1 == cols
    }

    /// The Manhattan distance.
    pub fn distance(&self, from: usize, to: usize) -> usize {
        self.spot(from).iter().zip(self.spot(to)).map(|(from, to)| from.abs_diff(to)).sum()
    }

    /// The cells that hold a tile.
    pub fn find(&self, tile: Tile) -> impl DoubleEndedIterator<Item = usize> {
        self.tiles.iter().enumerate().filter_map(move |(cell, &held)| (held == tile).then_some(cell))
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.tiles.iter().filter(|&&held| held == tile).count()
    }

    pub fn filled(self, tile_at: impl FnMut(Spot) -> Tile) -> Board {
        Board { tiles: (0..self.cells()).map(|cell| self.spot(cell)).map(tile_at).collect(), ..self }
    }

    pub fn mapped(mut self, mut change: impl FnMut(Tile) -> Tile) -> Board {
        self.tiles.iter_mut().for_each(|tile| *tile = change(*tile));
        self
    }

    pub fn replacing(self, old: Tile, new: Tile) -> Board {
        self.mapped(|tile| if tile == old { new } else { tile })
    }

    /// Turns all of a tile into `rest`, but for the first or the last.
    pub fn keeping_one(self, tile: Tile, is_first: bool, rest: Tile) -> Board {
        let kept = if is_first { self.find(tile).next() } else { self.find(tile).next_back() };
        kept.into_iter().fold(self.replacing(tile, rest), |board, kept| board.with_tile(kept, tile))
    }

    pub fn with_tile(mut self, cell: usize, tile: Tile) -> Board {
        self.tiles[cell] = tile;
        self
    }

    pub fn transposed(&self) -> Board {
        let swap = |[floor, row, col]: Spot| [floor, col, row];
        self.reshaped(swap(self.shape), swap, swap)
    }

    /// Removes some floors, rows and columns, but not all. An end that lay in them moves to the next cell.
    pub fn without(&self, gaps: &[Range<usize>; 3]) -> Board {
        let old = |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
        let new = |at: usize, gap: &Range<usize>| at - (at.clamp(gap.start, gap.end) - gap.start);
        self.reshaped(
            array::from_fn(|axis| self.shape[axis] - gaps[axis].len()),
            |at| array::from_fn(|axis| old(at[axis], &gaps[axis])),
            |at| array::from_fn(|axis| new(at[axis], &gaps[axis])),
        )
    }

    /// Adds a ring of walls round each floor.
    pub fn ringed(&self) -> Board {
        let inner = |[floor, row, col]: Spot| [floor, row.wrapping_sub(1), col.wrapping_sub(1)];
        let [floors, rows, cols] = self.shape;
        self.reshaped([floors, rows + 2, cols + 2], inner, |[floor, row, col]| [floor, row + 1, col + 1])
    }

    /// `old` gives the source of each new cell, which is a wall if there is none, and `new` moves the ends.
    fn reshaped(&self, shape: Shape, old: impl Fn(Spot) -> Spot, new: impl Fn(Spot) -> Spot) -> Board {
        let board = Board::open(shape).filled(|at| self.cell(old(at)).map_or(WALL, |cell| self.tiles[cell]));
        let moved = |end| {
            let at = new(self.spot(end));
            board.cell(array::from_fn(|axis| at[axis].min(shape[axis] - 1))).expect("it is clamped")
        };
        Board { start: moved(self.start), goal: moved(self.goal), budget: self.budget, ..board }
    }
}
