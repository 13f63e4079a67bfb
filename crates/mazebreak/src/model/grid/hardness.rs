//! The hardness of walls, once any is harder than 1.

use super::bitmap::{Bitmap, SIDE};
use super::{Cell, Grid, check_length};
use crate::model::{Error, Pos, memory};

/// A byte for each cell of a tile of a [`Bitmap`].
pub(crate) type HardnessTile = [[u8; SIDE]; SIDE];

/// A grid that has this also has its bitmap of solid cells.
#[derive(Clone)]
pub(super) struct Hardness {
    /// Numbered as a bitmap's are. They hold 0 where there is no wall.
    pub tiles: Vec<HardnessTile>,
    /// The solid cells, and the walls that are harder than 1.
    pub too_hard: Bitmap,
}

impl Hardness {
    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Hardness { tiles: memory::copied(&self.tiles)?, too_hard: self.too_hard.try_clone()? })
    }

    #[inline]
    pub fn get(&self, at: Pos) -> u8 {
        self.tiles[self.too_hard.tile_of(at)][at.row % SIDE][at.col % SIDE]
    }

    /// The hardness counts only if the cell is a wall.
    pub fn set(&mut self, at: Pos, cell: Cell, hardness: u8) {
        let hardness = if cell == Cell::Wall { hardness } else { 0 };
        self.tiles[self.too_hard.tile_of(at)][at.row % SIDE][at.col % SIDE] = hardness;
        self.too_hard.set(at, cell == Cell::Solid || hardness > 1);
    }
}

impl Grid {
    /// A wall's hardness, which is 1 unless set; 0 for any other cell, and `None` off the grid.
    pub fn hardness(&self, at: Pos) -> Option<u8> {
        self.contains(at).then(|| self.hardness_at(at))
    }

    /// Whether any wall has been given a hardness above 1.
    #[inline]
    pub fn has_hardness(&self) -> bool {
        self.hardness.is_some()
    }

    /// Changes one wall's hardness, which is not 0. It does nothing where there is no wall, and a cell that stops
    /// being a wall forgets it.
    ///
    /// ```
    /// use mazebreak::{Grid, Pos, Query, Solver};
    ///
    /// let mut grid: Grid = ".##.".parse()?;
    /// grid.set_hardness(Pos::new(0, 1), 3)?;
    /// let query = Query::new(Pos::new(0, 0), Pos::new(0, 3)).with_breaks(9);
    /// let route = Solver::new().solve(&grid, &query)?.expect("there is a route");
    /// assert_eq!((route.breaks(), route.broken().len()), (4, 2));
    /// # Ok::<(), mazebreak::Error>(())
    /// ```
    pub fn set_hardness(&mut self, at: Pos, hardness: u8) -> Result<(), Error> {
        self.check(at)?;
        if self.cell(at) != Cell::Wall || hardness == self.hardness_at(at) {
            return Ok(());
        }
        if hardness == 0 {
            return Err(Error::Hardness { at });
        }
        if self.hardness.is_none() {
            let ones = memory::filled(self.cols, 1)?;
            let all = self.hardness_from(|_| &ones)?.0;
            self.solid_mut()?;
            self.hardness = Some(all);
        }
        self.hardness.iter_mut().for_each(|all| all.set(at, Cell::Wall, hardness));
        self.preprocessed.take();
        Ok(())
    }

    /// Gives every cell a hardness, row by row, as [`Grid::set_hardness`] does. A bad one changes nothing.
    pub fn set_hardnesses(&mut self, hardnesses: &[u8]) -> Result<(), Error> {
        check_length(self.rows, self.cols, hardnesses.len())?;
        let cols = self.cols;
        let (all, hardest) = self.hardness_from(|row| &hardnesses[row * cols..][..cols])?;
        if hardest > 1 {
            self.solid_mut()?;
        }
        self.hardness = (hardest > 1).then_some(all);
        self.preprocessed.take();
        Ok(())
    }

    /// Also gives the greatest.
    fn hardness_from<'a>(&self, of_row: impl Fn(usize) -> &'a [u8]) -> Result<(Hardness, u8), Error> {
        let mut too_hard =
            self.solid.as_ref().map_or_else(|| Bitmap::clear(self.rows, self.cols), Bitmap::try_clone)?;
        let mut tiles: Vec<HardnessTile> = memory::zeroed_densely(too_hard.tiles().len())?;
        let mut words = memory::zeroed(self.cols.div_ceil(SIDE))?;
        for row in 0..self.rows {
            let first = too_hard.tile_of(Pos::new(row, 0));
            let kinds = self.blocked.row(row).zip(too_hard.row(row));
            for (index, ((blocked, solid), given)) in kinds.zip(of_row(row).chunks(SIDE)).enumerate() {
                let (walls, kept) = (blocked & !solid, &mut tiles[first + index][row % SIDE]);
                kept[..given.len()].copy_from_slice(given);
                *kept = std::array::from_fn(|col| if walls >> col & 1 != 0 { kept[col] } else { 0 });
                let above =
                    |least: u8| kept.iter().rfold(0, |bits, &kept| bits << 1 | u16::from(kept > least));
                if let soft @ 1.. = walls & !above(0) {
                    let col = index * SIDE + soft.trailing_zeros() as usize;
                    return Err(Error::Hardness { at: Pos::new(row, col) });
                }
                words[index] = solid | above(1);
            }
            too_hard.set_row(row, self.cols, &words);
        }
        let hardest = tiles.as_flattened().as_flattened().iter().copied().fold(0, u8::max);
        Ok((Hardness { tiles, too_hard }, hardest))
    }

    /// [`Grid::hardness`] of a position that is on the grid.
    #[inline]
    pub(crate) fn hardness_at(&self, at: Pos) -> u8 {
        self.hardness.as_ref().map_or_else(|| (self.cell(at) == Cell::Wall).into(), |all| all.get(at))
    }

    /// The same, sooner, for a cell that is known to be a wall.
    #[inline]
    pub(crate) fn hardness_of_wall(&self, at: Pos) -> u8 {
        self.hardness.as_ref().map_or(1, |all| all.get(at))
    }

    /// The hardness of each cell of a row, a tile's width at a time. Nothing unless the grid has hardness.
    pub(crate) fn hardness_of_row(&self, row: usize) -> impl Iterator<Item = &[u8; SIDE]> {
        let tiles = self.hardness_tiles().get(self.blocked.tile_of(Pos::new(row, 0))..).unwrap_or_default();
        tiles.iter().take(self.cols.div_ceil(SIDE)).map(move |tile| &tile[row % SIDE])
    }

    /// Empty unless the grid [has hardness](Grid::has_hardness).
    #[inline]
    pub(crate) fn hardness_tiles(&self) -> &[HardnessTile] {
        self.hardness.as_ref().map_or(&[], |all| &all.tiles)
    }

    /// The cells that a budget of one break cannot enter, if there are any.
    #[inline]
    pub(crate) fn too_hard(&self) -> Option<&Bitmap> {
        self.hardness.as_ref().map_or(self.solid.as_ref(), |all| Some(&all.too_hard))
    }
}
