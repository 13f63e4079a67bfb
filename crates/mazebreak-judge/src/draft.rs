//! The steps from which a family of cases builds a board.

use std::ops::RangeInclusive;

pub use mazebreak_generate::Family as Pattern;
use mazebreak_generate::{Recipe, Rng};

use crate::board::{Board, FLOOR, Shape, Spot, Tile, WALL};

/// Fills a board of any shape. The result is made valid afterwards, or dropped if it cannot be.
pub type Family = fn(Draft) -> Draft;

/// It begins as open floor from corner to corner, with the largest budget.
pub struct Draft {
    pub board: Board,
    pub rng: Rng,
    pub budgets: RangeInclusive<usize>,
}

impl Draft {
    pub fn new(shape: Shape, budgets: RangeInclusive<usize>, seed: u64) -> Draft {
        Draft { board: Board { budget: *budgets.end(), ..Board::open(shape) }, rng: Rng::new(seed), budgets }
    }

    pub fn edit(self, edit: impl FnOnce(Board) -> Board) -> Draft {
        Draft { board: edit(self.board), ..self }
    }

    /// Takes one of these steps, at random.
    pub fn either(mut self, steps: &[Family]) -> Draft {
        self.rng.pick(steps)(self)
    }

    /// The allowed budget that is nearest to this.
    pub fn budget(mut self, budget: usize) -> Draft {
        self.board.budget = budget.clamp(*self.budgets.start(), *self.budgets.end());
        self
    }

    /// Walls, of which each is built with the chance `density`.
    pub fn pattern(mut self, kind: Pattern, density: f64) -> Draft {
        let [floors, rows, cols] = self.board.shape;
        let recipe = Recipe { kind, rows: floors * rows, cols, seed: self.rng.bits(), density };
        self.board.tiles =
            Board::of_grid(&recipe.build().expect("a judge's largest maze fits in memory")).tiles;
        self
    }

    pub fn any_walls(mut self) -> Draft {
        let (kind, density) = self.rng.pick(&[
            (Pattern::Random, 0.15),
            (Pattern::Random, 0.3),
            (Pattern::Random, 0.4),
            (Pattern::Random, 0.5),
            (Pattern::Random, 0.7),
            (Pattern::Maze, 1.0),
            (Pattern::Maze, 0.85),
            (Pattern::Snake, 1.0),
            (Pattern::Snake, 0.85),
            (Pattern::Rooms, 1.0),
            (Pattern::Cave, 0.45),
        ]);
        match self.rng.chance(0.5) {
            true => self.pattern(kind, density),
            false => self.edit(|it| it.transposed()).pattern(kind, density).edit(|it| it.transposed()),
        }
    }

    /// The ends stay in the corners one time in four.
    pub fn any_ends(mut self) -> Draft {
        if self.rng.chance(0.75) {
            [self.board.start, self.board.goal] = [(); 2].map(|()| self.rng.below(self.board.cells()));
        }
        self
    }

    pub fn start_in_middle(mut self) -> Draft {
        self.board.start = self.board.cell(self.board.shape.map(|side| side / 2)).unwrap_or(0);
        self
    }

    /// Puts a tile wherever `is_chosen` says.
    pub fn paint(mut self, tile: Tile, mut is_chosen: impl FnMut(Spot) -> bool) -> Draft {
        for cell in 0..self.board.cells() {
            if is_chosen(self.board.spot(cell)) {
                self.board.tiles[cell] = tile;
            }
        }
        self
    }

    /// Puts a tile in each cell by chance.
    pub fn sprinkle(mut self, tile: Tile, chance: f64) -> Draft {
        let mut rng = Rng::new(self.rng.bits());
        self.paint(tile, |_| rng.chance(chance))
    }

    /// Puts each tile on a random cell that is neither an end nor holds anything, if there seems to be one.
    pub fn scatter(mut self, tiles: &[Tile]) -> Draft {
        let Board { start, goal, .. } = self.board;
        for &tile in tiles {
            let is_free = |&cell: &usize| {
                matches!(self.board.tiles[cell], FLOOR | WALL) && cell != start && cell != goal
            };
            if let Some(cell) = (0..20).map(|_| self.rng.below(self.board.cells())).find(is_free) {
                self.board.tiles[cell] = tile;
            }
        }
        self
    }

    /// As [`Draft::scatter`], for a random number of one tile.
    pub fn scatter_some(mut self, tile: Tile, counts: RangeInclusive<usize>) -> Draft {
        let count = self.rng.between(*counts.start(), *counts.end());
        self.scatter(&vec![tile; count])
    }

    pub fn on_start(self, tile: Tile) -> Draft {
        let start = self.board.start;
        self.edit(|board| board.with_tile(start, tile))
    }

    pub fn on_goal(self, tile: Tile) -> Draft {
        let goal = self.board.goal;
        self.edit(|board| board.with_tile(goal, tile))
    }

    /// Surrounds the goal with walls that take `thickness` breaks to cross.
    pub fn sealed(self, thickness: usize) -> Draft {
        let goal = self.board.spot(self.board.goal);
        let distance = |at: Spot| at.iter().zip(goal).map(|(at, goal)| at.abs_diff(goal)).sum();
        self.paint(WALL, |at| (1..=thickness).contains(&distance(at)))
    }

    /// Fills the board inside a ring of walls, if it has room for one.
    pub fn inside_ring(mut self, family: Family) -> Draft {
        match self.board.shape {
            [floors, rows, cols] if rows.min(cols) > 2 => {
                let inner = Draft::new([floors, rows - 2, cols - 2], self.budgets, self.rng.bits());
                family(inner).edit(|board| board.ringed())
            }
            _ => family(self),
        }
    }
}
