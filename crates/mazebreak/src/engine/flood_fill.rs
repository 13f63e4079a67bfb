//! Flood fill on bit tiles, with one round for each break: what a budget can reach, however far the walk.

use std::array::from_fn;

use crate::model::{Bits, Cell, Error, Grid, Pos, Query, SIDE, memory};

pub struct FloodFill<'a> {
    grid: &'a Grid,
    reached: Vec<Bits>,
    /// The neighbours of reached cells.
    bordering: Vec<Bits>,
    /// The tiles whose `bordering` has changed in this round, and a flag for each tile that is among them.
    changed: Vec<usize>,
    listed: Vec<bool>,
    /// The breaks allowed so far.
    breaks: usize,
}

impl<'a> FloodFill<'a> {
    /// What the starts reach without a break.
    pub fn new(grid: &'a Grid, starts: &[Pos]) -> Result<Self, Error> {
        let count = grid.blocked().tiles().len();
        let (reached, bordering, listed) =
            (memory::zeroed(count)?, memory::zeroed(count)?, memory::zeroed(count)?);
        let mut fill = FloodFill { grid, reached, bordering, changed: Vec::new(), listed, breaks: 0 };
        let mut tiles = Vec::new();
        for &start in starts.iter().filter(|&&start| grid.cell(start) != Cell::Solid) {
            let tile = grid.blocked().tile_of(start);
            fill.reached[tile][start.row % SIDE] |= 1 << (start.col % SIDE);
            memory::push(&mut tiles, tile)?;
        }
        fill.flood(tiles)?;
        Ok(fill)
    }

    /// Allows one more break. Whether that reached anything.
    pub fn widen(&mut self) -> Result<bool, Error> {
        let mut tiles = std::mem::take(&mut self.changed);
        tiles.retain(|&tile| {
            self.listed[tile] = false;
            let solid = self.grid.solid().map_or([0; SIDE], |solid| solid.tiles()[tile]);
            add(&mut self.reached[tile], from_fn(|row| self.bordering[tile][row] & !solid[row]))
        });
        self.breaks += 1;
        let widened = !tiles.is_empty();
        self.flood(tiles)?;
        Ok(widened)
    }

    pub fn contains(&self, at: Pos) -> bool {
        self.reached[self.grid.blocked().tile_of(at)][at.row % SIDE] >> (at.col % SIDE) & 1 != 0
    }

    /// `None` if no budget up to the query's has a route.
    pub fn fewest_breaks(grid: &'a Grid, query: &Query) -> Result<Option<usize>, Error> {
        let mut fill = FloodFill::new(grid, query.starts())?;
        while !query.goals().iter().any(|&goal| fill.contains(goal)) {
            if fill.breaks == query.breaks() || !fill.widen()? {
                return Ok(None);
            }
        }
        Ok(Some(fill.breaks))
    }

    /// See [`NoRoute::nearest`](crate::NoRoute::nearest).
    pub fn nearest(grid: &'a Grid, query: &Query) -> Result<Option<Pos>, Error> {
        let mut fill = FloodFill::new(grid, query.starts())?;
        while fill.breaks < query.breaks() && fill.widen()? {}
        Ok(fill.nearest_to(query.goals()))
    }

    fn nearest_to(&self, goals: &[Pos]) -> Option<Pos> {
        let mut best: Option<(usize, Pos)> = None;
        for &goal in goals {
            for (tile, bits) in self.reached.iter().enumerate().filter(|(_, bits)| **bits != [0; SIDE]) {
                let Some(corner) = self.corner(tile) else { continue };
                let (rows, cols) = (corner.row..corner.row + SIDE, corner.col..corner.col + SIDE);
                let closest = Pos::new(
                    goal.row.clamp(rows.start, rows.end - 1),
                    goal.col.clamp(cols.start, cols.end - 1),
                );
                if best.is_some_and(|(gap, _)| gap < closest.manhattan(goal)) {
                    continue;
                }
                let cells = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
                let reached = cells
                    .filter(|&at| bits[at.row % SIDE] >> (at.col % SIDE) & 1 != 0 && self.grid.contains(at));
                best = reached.map(|at| (at.manhattan(goal), at)).chain(best).min();
            }
        }
        best.map(|(_, at)| at)
    }

    /// A tile's top left cell, or `None` on the rim.
    fn corner(&self, tile: usize) -> Option<Pos> {
        let stride = self.grid.blocked().stride();
        let corner = Pos::new((tile / stride).checked_sub(1)? * SIDE, (tile % stride).checked_sub(1)? * SIDE);
        self.grid.contains(corner).then_some(corner)
    }

    /// Spreads over open cells from the reached cells of `tiles`.
    fn flood(&mut self, mut tiles: Vec<usize>) -> Result<(), Error> {
        let stride = self.grid.blocked().stride();
        let mut later = Vec::new();
        while !tiles.is_empty() {
            for tile in tiles.drain(..) {
                while self.border(tile, neighbours(&self.reached[tile]))? {}
                let bits = self.reached[tile];
                let crossings = [
                    (tile + 1, bits.map(|row| row >> (SIDE - 1))),
                    (tile - 1, bits.map(|row| row << (SIDE - 1))),
                    (tile + stride, from_fn(|row| if row == 0 { bits[SIDE - 1] } else { 0 })),
                    (tile - stride, from_fn(|row| if row == SIDE - 1 { bits[0] } else { 0 })),
                ];
                for (neighbour, cells) in crossings {
                    if self.corner(neighbour).is_some() && self.border(neighbour, cells)? {
                        memory::push(&mut later, neighbour)?;
                    }
                }
            }
            std::mem::swap(&mut tiles, &mut later);
        }
        Ok(())
    }

    /// Notes cells as bordering, and the open ones as reached. Whether any of those was new.
    #[inline]
    fn border(&mut self, tile: usize, cells: Bits) -> Result<bool, Error> {
        if add(&mut self.bordering[tile], cells) && !std::mem::replace(&mut self.listed[tile], true) {
            memory::push(&mut self.changed, tile)?;
        }
        let blocked = &self.grid.blocked().tiles()[tile];
        Ok(add(&mut self.reached[tile], from_fn(|row| cells[row] & !blocked[row])))
    }
}

#[inline]
fn neighbours(bits: &Bits) -> Bits {
    let mut padded = [0; SIDE + 2];
    padded[1..=SIDE].copy_from_slice(bits);
    from_fn(|row| bits[row] << 1 | bits[row] >> 1 | padded[row] | padded[row + 2])
}

/// Whether any of `cells` was new.
#[inline]
fn add(bits: &mut Bits, cells: Bits) -> bool {
    let before = *bits;
    *bits = from_fn(|row| before[row] | cells[row]);
    before != *bits
}
