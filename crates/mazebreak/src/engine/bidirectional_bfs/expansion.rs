//! The inner loops: one round of labels makes the next.

use super::cells::{CellStore, Origin};
use super::padded_grid::PaddedGrid;

/// A cell's number in the low half, and the credit on arriving there in the high half.
pub type PackedLabel = u64;

#[inline(always)]
pub fn label(cell: usize, credit: u32) -> PackedLabel {
    cell as PackedLabel | PackedLabel::from(credit) << 32
}

#[inline(always)]
pub fn split(label: PackedLabel) -> (usize, u32) {
    (label as u32 as usize, (label >> 32) as u32)
}

#[derive(Default)]
pub struct Round {
    /// How many labels it made, and a digest of the steps that made them.
    pub labels: usize,
    pub pattern: u64,
    /// The best meeting with the other side: the largest sum of an expanded label's credit, after its toll, and
    /// the other side's credit on the same cell.
    pub meeting: u32,
}

impl Round {
    #[inline(always)]
    fn note(&mut self, record: &mut u8, made: u8, meeting: u32) {
        *record = made;
        self.pattern = self.pattern.rotate_left(5) ^ u64::from(made);
        self.meeting = self.meeting.max(meeting);
    }
}

/// A label as it leaves its cell.
pub struct Leaving {
    /// In the order of the straight steps.
    neighbours: [usize; 4],
    toll: u32,
    credit: u32,
    pub meeting: u32,
}

pub struct Expansion<'a, C> {
    stride: usize,
    origin: Origin,
    children: &'a [([u64; 4], usize); 32],
    cells: &'a mut [C],
}

impl<'a, C: CellStore> Expansion<'a, C> {
    #[inline(always)]
    pub fn new(padded: &'a mut PaddedGrid<C>, origin: Origin) -> Self {
        Expansion { stride: padded.stride, origin, children: &padded.children, cells: &mut padded.cells }
    }

    #[inline(always)]
    pub fn leave(&self, label: PackedLabel) -> Leaving {
        let (cell, credit) = split(label);
        let toll = C::toll(self.cells, cell);
        let neighbours = [cell + 1, cell - 1, cell + self.stride, cell - self.stride];
        let meeting = credit - toll + C::credit(self.cells, cell, self.origin ^ 1);
        Leaving { neighbours, toll, credit: credit - toll, meeting }
    }

    /// Fills `next` with the children of `now`, and `record` with the steps that made them.
    #[inline(always)]
    pub fn with_branches(
        &mut self,
        now: &[PackedLabel],
        next: &mut [PackedLabel],
        record: &mut [u8],
    ) -> Round {
        let mut round = Round::default();
        for (&parent, record) in now.iter().zip(record) {
            let Leaving { neighbours, toll, credit, meeting } = self.leave(parent);
            let mut made = u8::from(toll > 0) << 4;
            for (step, to) in neighbours.into_iter().enumerate() {
                if C::offer_if_higher(self.cells, to, self.origin, credit) {
                    next[round.labels] = label(to, credit);
                    (round.labels, made) = (round.labels + 1, made | 1 << step);
                }
            }
            round.note(record, made, meeting);
        }
        round
    }

    /// The same with no branch to guess: it writes four labels and keeps those that were made.
    #[inline(always)]
    pub fn without_branches(
        &mut self,
        now: &[PackedLabel],
        next: &mut [PackedLabel],
        record: &mut [u8],
    ) -> Round {
        let mut round = Round::default();
        for (&parent, record) in now.iter().zip(record) {
            let Leaving { neighbours, toll, credit, meeting } = self.leave(parent);
            // The offsets of children take off a toll of 1 at most.
            let (mut made, parent) = (toll.min(1) as usize, parent - label(0, toll - toll.min(1)));
            for to in neighbours.into_iter().rev() {
                made = 2 * made + usize::from(C::offer(self.cells, to, self.origin, credit));
            }
            let (offsets, count) = &self.children[made & 31];
            next[round.labels..round.labels + 4]
                .copy_from_slice(&offsets.map(|offset| parent.wrapping_add(offset)));
            round.labels += count;
            round.note(record, made as u8, meeting);
        }
        round
    }
}
