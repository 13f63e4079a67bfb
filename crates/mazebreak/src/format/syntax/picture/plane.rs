use std::ops::Range;

use crate::format::Border;
use crate::model::{Error, Pos, memory};

/// What a pixel is part of.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Floor,
    Wall,
    Green,
    Red,
    /// Any other colour that is no wall.
    Tint,
}

/// The ink of every pixel.
pub(super) struct Plane {
    pub rows: usize,
    pub cols: usize,
    inks: Vec<Ink>,
}

impl Plane {
    pub fn from_fn(rows: usize, cols: usize, ink_at: impl Fn(Pos) -> Ink) -> Result<Plane, Error> {
        let mut inks = memory::filled(rows * cols, Ink::Floor)?;
        for (row, inks) in inks.chunks_exact_mut(cols).enumerate() {
            inks.iter_mut().enumerate().for_each(|(col, ink)| *ink = ink_at(Pos::new(row, col)));
        }
        Ok(Plane { rows, cols, inks })
    }

    pub fn area(&self) -> Area {
        Area { rows: 0..self.rows, cols: 0..self.cols }
    }

    #[inline]
    pub fn get(&self, at: Pos) -> Ink {
        self.inks[at.row * self.cols + at.col]
    }

    pub fn set(&mut self, at: Pos, ink: Ink) {
        self.inks[at.row * self.cols + at.col] = ink;
    }

    #[inline]
    pub fn is_wall(&self, at: Pos) -> bool {
        self.get(at) == Ink::Wall
    }

    pub fn count_walls(&self, area: &Area) -> usize {
        area.pixels().filter(|&at| self.is_wall(at)).count()
    }

    /// The rectangle round the walls in an area, or round its floor.
    pub fn extent(&self, within: &Area, of_walls: bool) -> Option<Area> {
        let span = |lines: Lines| {
            let (range, offsets) = lines.of(within);
            let has_any = |&line: &usize| {
                offsets.clone().any(|offset| self.is_wall(lines.pixel(line, offset)) == of_walls)
            };
            Some(range.clone().find(has_any)?..range.rev().find(has_any)? + 1)
        };
        Some(Area { rows: span(Lines::Rows)?, cols: span(Lines::Cols)? })
    }

    pub fn border(&self, area: &Area) -> Border<impl Fn(Pos) -> bool> {
        Border { first: area.first(), last: area.last(), is_open: |at| !self.is_wall(at) }
    }
}

/// A rectangle of pixels.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Area {
    pub fn around(pixels: &[Pos]) -> Area {
        let mut area = Area::default();
        pixels.iter().for_each(|&at| area.include(at));
        area
    }

    pub fn first(&self) -> Pos {
        Pos::new(self.rows.start, self.cols.start)
    }

    pub fn last(&self) -> Pos {
        Pos::new(self.rows.end - 1, self.cols.end - 1)
    }

    pub fn size(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    pub fn pixels(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols.clone();
        self.rows.clone().flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)))
    }

    pub fn contains(&self, at: Pos) -> bool {
        self.rows.contains(&at.row) && self.cols.contains(&at.col)
    }

    /// The pixel of the area that is nearest to `at`.
    pub fn nearest(&self, at: Pos) -> Pos {
        let (first, last) = (self.first(), self.last());
        Pos::new(at.row.clamp(first.row, last.row), at.col.clamp(first.col, last.col))
    }

    /// Whether it touches no side of `outer`.
    pub fn is_amid(&self, outer: &Area) -> bool {
        let is_amid =
            |inner: &Range<usize>, outer: &Range<usize>| inner.start > outer.start && inner.end < outer.end;
        is_amid(&self.rows, &outer.rows) && is_amid(&self.cols, &outer.cols)
    }

    /// Larger on every side, as far as `limit` allows.
    pub fn padded(&self, by: usize, limit: &Area) -> Area {
        let pad = |range: &Range<usize>, limit: &Range<usize>| {
            range.start.saturating_sub(by).max(limit.start)..(range.end + by).min(limit.end)
        };
        Area { rows: pad(&self.rows, &limit.rows), cols: pad(&self.cols, &limit.cols) }
    }

    /// Grows to hold a pixel.
    #[inline]
    pub fn include(&mut self, at: Pos) {
        let grown = |range: &Range<usize>, index: usize| {
            if range.is_empty() { index..index + 1 } else { range.start.min(index)..range.end.max(index + 1) }
        };
        *self = Area { rows: grown(&self.rows, at.row), cols: grown(&self.cols, at.col) };
    }
}

/// Lets one piece of code work along rows or along columns.
#[derive(Clone, Copy)]
pub(super) enum Lines {
    Rows,
    Cols,
}

impl Lines {
    /// The pixel at `offset` along a line.
    #[inline]
    pub fn pixel(self, line: usize, offset: usize) -> Pos {
        match self {
            Lines::Rows => Pos::new(line, offset),
            Lines::Cols => Pos::new(offset, line),
        }
    }

    /// An area's lines, and the offsets along each.
    pub fn of(self, area: &Area) -> (Range<usize>, Range<usize>) {
        match self {
            Lines::Rows => (area.rows.clone(), area.cols.clone()),
            Lines::Cols => (area.cols.clone(), area.rows.clone()),
        }
    }
}

/// The length of each run of `true`.
pub(super) fn runs(mut flags: impl Iterator<Item = bool>) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        flags.find(|&flag| flag)?;
        Some(1 + flags.by_ref().take_while(|&flag| flag).count())
    })
}

/// The index below which a quarter of all that is counted lies.
pub(super) fn lower_quartile(counts: &[usize]) -> Option<usize> {
    let (total, mut seen) = (counts.iter().sum::<usize>(), 0);
    counts.iter().position(|count| {
        seen += count;
        seen * 4 > total
    })
}
