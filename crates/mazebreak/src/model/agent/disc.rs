//! The greatest value under a disc, by branch and bound over a quadtree of positions.
//!
//! A block of positions has a *floor*, the greatest value that the disc covers from all of them, and *rivals*, the
//! greater values that it covers from only some. Each quarter inherits them, and a block without rivals is filled. Time
//! is linear in the cells for masks, patches and noise. On a smooth slope it grows as the square root of the radius.

use std::ops::Range;

use crate::model::{Error, memory};

/// Rows, and columns.
type Block = [Range<usize>; 2];

/// The first blocks are no smaller, so that a small disc does not gather each cell many times.
const LEAST_SIDE: usize = 16;

#[derive(Clone, Copy)]
struct Rival<T> {
    at: [i32; 2],
    value: T,
}

/// Each of `positions`, from which the disc stays on the grid, takes the greatest value under it.
pub fn dilate<T: Copy + PartialOrd>(
    values: &[T],
    cols: usize,
    radius: f64,
    positions: Block,
) -> Result<Vec<T>, Error> {
    let (reach, squared) = (radius as usize, (radius * radius) as i64);
    let mut disc = Disc { squared, cols, greatest: memory::copied(values)?, rivals: Vec::new() };
    let side = (2 * reach).max(LEAST_SIDE).next_power_of_two();
    for block in cut(&positions, side) {
        let [rows, span] = block.clone().map(|range| range.start - reach..range.end + reach);
        let line = |row: usize| &values[row * cols..][span.clone()];
        let lesser = |least: T, &value: &T| if value < least { value } else { least };
        let floor = rows.clone().flat_map(line).fold(line(rows.start)[0], lesser);
        disc.rivals.clear();
        for row in rows {
            memory::reserve(&mut disc.rivals, span.len())?;
            let greater = span.clone().zip(line(row)).filter(|&(_, &value)| value > floor);
            disc.rivals.extend(greater.map(|(col, &value)| Rival { at: [row as i32, col as i32], value }));
        }
        disc.fill(block, side, floor, 0)?;
    }
    Ok(disc.greatest)
}

fn cut([rows, cols]: &Block, side: usize) -> impl Iterator<Item = Block> {
    let pieces = move |range: &Range<usize>| {
        let end = range.end;
        range.clone().step_by(side).map(move |start| start..end.min(start + side))
    };
    pieces(rows).flat_map(move |rows| pieces(cols).map(move |cols| [rows.clone(), cols]))
}

struct Disc<T> {
    /// The square of the radius, rounded down.
    squared: i64,
    cols: usize,
    greatest: Vec<T>,
    /// Those of each block that is being filled, the smallest last.
    rivals: Vec<Rival<T>>,
}

impl<T: Copy + PartialOrd> Disc<T> {
    /// The rivals of the block that this one was cut from begin at `inherited`.
    fn fill(&mut self, block: Block, side: usize, mut floor: T, inherited: usize) -> Result<(), Error> {
        let (own, [rows, cols]) = (self.rivals.len(), &block);
        let (first, last) = ([rows.start, cols.start], [rows.end - 1, cols.end - 1]);
        let is_within = |rival: &Rival<T>, gap: fn(i64, i64) -> i64| {
            let along = |axis: usize| {
                let at = i64::from(rival.at[axis]);
                gap(first[axis] as i64 - at, at - last[axis] as i64).pow(2)
            };
            along(0) + along(1) <= self.squared
        };
        let (farthest, nearest) = (i64::min, |before: i64, after: i64| before.max(after).max(0));
        for rival in &self.rivals[inherited..] {
            if rival.value > floor && is_within(rival, farthest) {
                floor = rival.value;
            }
        }
        if side > 1 {
            memory::reserve(&mut self.rivals, own - inherited)?;
            for index in inherited..own {
                let rival = self.rivals[index];
                if rival.value > floor && is_within(&rival, nearest) {
                    self.rivals.push(rival);
                }
            }
        }
        if self.rivals.len() == own {
            rows.clone().for_each(|row| self.greatest[row * self.cols..][cols.clone()].fill(floor));
        } else {
            cut(&block, side / 2).try_for_each(|quarter| self.fill(quarter, side / 2, floor, own))?;
            self.rivals.truncate(own);
        }
        Ok(())
    }
}
