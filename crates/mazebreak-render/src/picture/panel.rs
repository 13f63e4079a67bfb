//! Where a grid's cells fall on the page.

use mazebreak::{Grid, Pos};

use crate::blocks::Blocks;
use crate::scene::Point;

/// The short side of a long, thin grid is stretched to this many pixels, so that it stays visible.
const LEAST_SIDE: usize = 24;

#[derive(Clone, Copy)]
pub(super) struct Panel {
    pub corner: Point,
    pub blocks: Blocks,
    /// The size of a block, in whole pixels so that edges are sharp.
    pub block: Point,
}

impl Panel {
    /// About `side` pixels along its longer side, unless cells would be larger than `largest_cell`.
    pub fn fit(grid: &Grid, side: usize, largest_cell: usize) -> Panel {
        let cells = grid.rows().max(grid.cols()).div_ceil(side * 4 / 3);
        let kept = |length: usize| cells.min(length.div_ceil(LEAST_SIDE));
        let blocks = Blocks::new(grid, (kept(grid.rows()), kept(grid.cols())));
        let longer = blocks.rows.max(blocks.cols);
        let pixels = ((side + longer / 2) / longer).clamp(1, largest_cell);
        let stretched = |count: usize| pixels.max(LEAST_SIDE.div_ceil(count)) as f32;
        Panel {
            corner: Point::ZERO,
            blocks,
            block: Point::new(stretched(blocks.cols), stretched(blocks.rows)),
        }
    }

    pub fn at(self, corner: Point) -> Panel {
        Panel { corner, ..self }
    }

    pub fn size(&self) -> Point {
        Point::new(self.blocks.cols as f32 * self.block.x, self.blocks.rows as f32 * self.block.y)
    }

    fn cell_size(&self) -> Point {
        Point::new(self.block.x / self.blocks.size.1 as f32, self.block.y / self.blocks.size.0 as f32)
    }

    /// The shorter side of a cell, which is under a pixel on a large map.
    pub fn cell(&self) -> f32 {
        self.cell_size().x.min(self.cell_size().y)
    }

    pub fn centre(&self, at: Pos) -> Point {
        let size = self.cell_size();
        self.corner + Point::new((at.col as f32 + 0.5) * size.x, (at.row as f32 + 0.5) * size.y)
    }
}
