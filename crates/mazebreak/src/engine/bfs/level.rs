//! The inner loops, which expand one level.

use std::cell::Cell;

use super::distance_map::DistanceMap;
use super::word::Word;

/// The four moves, as differences of cell numbers.
pub(super) struct Offsets {
    all: [u32; 4],
    /// For each set of four bits, the moves in it, padded.
    chosen: [[u32; 4]; 16],
}

impl Offsets {
    pub fn new(stride: u32) -> Offsets {
        let all = [1, stride, 1u32.wrapping_neg(), stride.wrapping_neg()];
        Offsets { all, chosen: CHOICES.map(|choice| choice.map(|index| all[index])) }
    }
}

/// Views of a map, shifted so that a cell and its neighbours have one index: the cell's number less the stride.
/// They have one length too, so one bounds check serves them all.
///
/// Without `BREAKS` there are no tolls, and a credit is 0 until the cell is reached and then 1. With `HARD`
/// they have a list of their own.
pub(super) struct Views<'a, W, const BREAKS: bool, const HARD: bool> {
    words: &'a [Cell<W>],
    tolls: &'a [Cell<u8>],
    /// In the order of [`Offsets::all`].
    beside: [&'a [Cell<W>]; 4],
}

impl<'a, W: Word, const BREAKS: bool, const HARD: bool> Views<'a, W, BREAKS, HARD> {
    #[inline(always)]
    pub fn new(map: &'a mut DistanceMap<W>) -> Self {
        let (stride, len) = (map.stride, map.words.len() - 2 * map.stride);
        let words = Cell::from_mut(&mut map.words[..]).as_slice_of_cells();
        let from = |first: usize| &words[first..][..len];
        let tolls =
            Cell::from_mut(if HARD { &mut map.tolls[stride..][..len] } else { &mut [] }).as_slice_of_cells();
        Views {
            words: from(stride),
            tolls,
            beside: [from(stride + 1), from(2 * stride), from(stride - 1), from(0)],
        }
    }

    /// A start does not pay its toll, which is the credit that it begins with.
    pub fn start(&self, cell: usize, breaks: u32) {
        let word = &self.words[cell];
        if HARD {
            self.tolls[cell].set(0);
            W::set_credit(word, 0);
        }
        W::set_credit(word, if BREAKS { W::credit(word) + breaks + 1 } else { 1 });
    }

    #[inline(always)]
    fn after_toll(&self, cell: usize) -> u32 {
        let word = &self.words[cell];
        if HARD { W::credit(word) - u32::from(self.tolls[cell].get()) } else { word.get().after_toll() }
    }

    /// Notes a cell's steps, and returns its credit after the toll.
    #[inline(always)]
    fn leave(&self, cell: usize, level: u32) -> u32 {
        let word = &self.words[cell];
        if !BREAKS {
            word.set(W::new(level, 1));
            return 1;
        }
        let left = self.after_toll(cell);
        word.set(word.get().reached_in(level));
        left
    }

    /// Writes the neighbours that `cells` improve to `found`, which has room for four each. Returns how many.
    /// This is the faster way where the processor can guess its branches.
    #[inline(always)]
    pub fn advance_by_branches(
        &self,
        offsets: &Offsets,
        level: u32,
        cells: &[u32],
        found: &mut [u32],
    ) -> usize {
        let mut len = 0;
        for &cell in cells {
            let offer = self.leave(cell as usize, level);
            for (beside, by) in self.beside.into_iter().zip(offsets.all) {
                if W::credit(&beside[cell as usize]) < offer {
                    W::set_credit(&beside[cell as usize], offer);
                    found[len] = cell.wrapping_add(by);
                    len += 1;
                }
            }
        }
        len
    }

    /// The same without branches. Along straight corridors, where they are predictable, this is slower.
    #[inline(always)]
    pub fn advance(&self, offsets: &Offsets, level: u32, cells: &[u32], found: &mut [u32]) -> usize {
        let mut len = 0;
        for &cell in cells {
            let offer = self.leave(cell as usize, level);
            let bits = self.beside.into_iter().rfold(0, |bits, beside| {
                let old = W::credit(&beside[cell as usize]);
                W::set_credit(&beside[cell as usize], if BREAKS { old.max(offer) } else { 1 });
                2 * bits + if BREAKS { usize::from(old < offer) } else { old as usize }
            });
            let improved = if BREAKS { bits } else { !bits % 16 };
            found[len..len + 4].copy_from_slice(&offsets.chosen[improved].map(|by| cell.wrapping_add(by)));
            len += usize::from(COUNTS[improved]);
        }
        len
    }

    /// Notes that these cells are reached in `level`, on the breaks that they have spent. The level is
    /// inverted, so that 0 is never and a greater number sooner.
    pub fn record(&self, cells: &[u32], level: u32, breaks: u32, by_budget: &mut [u32]) {
        let budgets = breaks as usize + 1;
        for cell in cells.iter().map(|&cell| cell as usize) {
            by_budget[cell * budgets + budgets - self.after_toll(cell) as usize] = !level;
        }
    }

    /// Keeps later levels out of these cells. Returns whether all could still pay for the `hardest` wall.
    pub fn close(&self, cells: &[u32], hardest: u8) -> bool {
        cells.iter().map(|&cell| cell as usize).all(|cell| {
            let left = self.after_toll(cell);
            W::set_credit(&self.words[cell], W::CLOSED);
            left > hardest.into()
        })
    }
}

/// For each set of four bits, how many are set.
const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];

/// For each set of four bits, which are set, padded with zeros.
const CHOICES: [[usize; 4]; 16] = {
    let (mut table, mut set) = ([[0; 4]; 16], 1usize);
    while set < 16 {
        let (highest, last) = (set.ilog2() as usize, COUNTS[set] as usize - 1);
        table[set] = table[set - (1 << highest)];
        table[set][last] = highest;
        set += 1;
    }
    table
};
