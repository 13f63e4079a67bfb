//! The search from one end, a round of labels at a time.

use super::cells::{CellStore, Origin};
use super::expansion::{Expansion, PackedLabel, Round, label, split};
use super::padded_grid::PaddedGrid;
use super::parent_bits::ParentBits;
use crate::model::{Error, Step, memory};

/// After this many identical rounds, the search is taken to be in straight corridors.
const STEADY: usize = 6;

/// Where a route passes from one side to the other, as one of them sees it.
#[derive(Clone, Copy)]
pub struct Half {
    pub steps: usize,
    pub label: usize,
}

pub struct Meeting {
    /// As in [`Round::meeting`].
    pub sum: u32,
    /// From the start, and from the goal.
    pub halves: [Half; 2],
}

/// `ORIGIN` is a constant, so that finding a side's credit in a cell costs nothing.
pub struct Side<const ORIGIN: Origin> {
    parents: ParentBits,
    /// The first `len` are the labels that are `radius` steps from the end.
    now: Vec<PackedLabel>,
    next: Vec<PackedLabel>,
    pub len: usize,
    pub radius: usize,
    /// The number of the first of those labels.
    pub first: usize,
}

impl<const ORIGIN: Origin> Side<ORIGIN> {
    pub fn new(cell: usize, credit: u32, parents: ParentBits) -> Self {
        let now = vec![label(cell, credit)];
        Side { parents, now, next: Vec::new(), len: 1, radius: 0, first: 0 }
    }

    /// Runs some rounds, and stops after one that meets the `other` side with a sum above `known`.
    #[inline(never)]
    pub fn advance<C: CellStore, const OTHER: Origin>(
        &mut self,
        padded: &mut PaddedGrid<C>,
        other: &Side<OTHER>,
        known: u32,
    ) -> Result<Option<Meeting>, Error> {
        if self.next.len() < 4 * self.len {
            let room = 8 * self.len.max(32);
            self.now.try_reserve(room - self.now.len())?;
            self.now.resize(room, 0);
            self.next = memory::zeroed(room)?;
        }
        let (room, children) = (self.next.len(), self.parents.room(self.len)?);
        let (mut now, mut next) = (&mut self.now[..room], &mut self.next[..]);
        let mut expansion = Expansion::new(padded, ORIGIN);
        let (mut len, mut last_len, mut expanded, mut rounds) = (self.len, 0, 0, 0);
        let (mut round, mut repeats) = (Round::default(), 0);
        while round.meeting <= known && (1..=room / 4).contains(&len) {
            let Some(children) = children.get_mut(expanded..expanded + len) else { break };
            // Along straight corridors each round repeats the last, and the processor predicts its branches.
            let last_pattern = round.pattern;
            round = if repeats >= STEADY {
                expansion.with_branches(&now[..len], next, children)
            } else {
                expansion.without_branches(&now[..len], next, children)
            };
            repeats = (repeats + 1) * usize::from(round.pattern == last_pattern);
            (expanded, rounds, last_len, len) = (expanded + len, rounds + 1, len, round.labels);
            (now, next) = (next, now);
        }
        if rounds % 2 == 1 {
            std::mem::swap(&mut self.now, &mut self.next);
        }
        (self.len, self.radius, self.first) = (len, self.radius + rounds, self.first + expanded);
        self.parents.commit(expanded)?;
        Ok((round.meeting > known).then(|| self.locate(padded, other, last_len, round.meeting)))
    }

    /// Fills `steps` with those from this side's end to the meeting.
    pub fn read(&self, half: Half, steps: &mut [Step]) {
        self.parents.read(half.label, self.first + self.len - 1, steps);
    }

    /// Finds the meeting with `sum` among the `len` labels that were expanded last.
    fn locate<C: CellStore, const OTHER: Origin>(
        &self,
        padded: &mut PaddedGrid<C>,
        other: &Side<OTHER>,
        len: usize,
        sum: u32,
    ) -> Meeting {
        let expansion = Expansion::new(padded, ORIGIN);
        let meets = |&label: &PackedLabel| expansion.leave(label).meeting == sum;
        let place = self.next[..len].iter().position(meets).expect("the sum came from one of these labels");
        // Of several labels on one cell, the last has the most credit.
        let cell = split(self.next[place]).0;
        let other_place = other.now[..other.len].iter().rposition(|&label| split(label).0 == cell);
        let other_place = other_place.expect("sides meet at their frontiers, or they would have met before");
        let ours = Half { steps: self.radius - 1, label: self.first - len + place };
        let mut halves = [Half { steps: other.radius, label: other.first + other_place }; 2];
        halves[ORIGIN as usize] = ours;
        Meeting { sum, halves }
    }
}
