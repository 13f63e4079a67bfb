//! The labels of a search, and a bucket queue of those still to follow. Estimates never fall, and ties leave newest
//! first, which heads for the goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::length::{FRACTION_BITS, Length};
use super::pruning::Steps;
use crate::model::{Error, PackedPos, memory};

/// A bucket is a 32nd of a step wide, so most hold one estimate.
const SHIFT: u32 = FRACTION_BITS - 5;
const BUCKETS: usize = 4096;
const WORDS: usize = BUCKETS / 64;

/// The index of a label.
pub type Link = u32;
/// Ends a list, comes before a start, and is longer than any way to a cell.
pub const NO_LABEL: Link = 0;

/// One way of reaching a cell.
#[derive(Clone, Copy)]
#[repr(Rust, packed(8))]
pub struct Label {
    /// The length so far, plus the octile distance to the goal.
    pub estimate: Length,
    pub at: PackedPos,
    /// The way from there is diagonal for as long as it can be, then straight.
    pub parent: Link,
    /// The steps to follow. None are left once the cell has a shorter label.
    pub onward: Steps,
    /// In its list of the queue.
    next: Link,
}

impl Label {
    #[inline]
    pub fn new(estimate: Length, at: PackedPos, parent: Link, onward: Steps) -> Label {
        Label { estimate, at, parent, onward, next: NO_LABEL }
    }
}

#[derive(Default)]
pub struct Queue {
    pub labels: Vec<Label>,
    /// The last estimate to leave, and the list of those that have come since and equal it.
    least: Length,
    ties: Link,
    /// The bucket of `least`, and the rest of its labels in exact order.
    current: u64,
    near: BinaryHeap<Reverse<u128>>,
    /// A ring of lists, one for each later bucket. The farthest also takes all that lies beyond it.
    heads: Vec<Link>,
    /// A bit for each list in use.
    occupied: Vec<u64>,
}

impl Queue {
    /// No estimate will be below `least`.
    pub fn reset(&mut self, least: Length) -> Result<(), Error> {
        if self.heads.is_empty() {
            (self.heads, self.occupied) = (memory::zeroed(BUCKETS)?, memory::zeroed(WORDS)?);
        }
        while self.take_next_list().is_some() {}
        self.near.clear();
        self.labels.clear();
        (self.least, self.ties, self.current) = (least, NO_LABEL, bucket_of(least));
        memory::push(&mut self.labels, Label::new(Length::MAX, PackedPos::default(), NO_LABEL, Steps::NONE))
    }

    #[inline(always)]
    pub fn push(&mut self, label: Label) -> Result<Link, Error> {
        let link = Link::try_from(self.labels.len()).map_err(|_| Error::OutOfMemory)?;
        self.labels.try_reserve(1)?;
        let next = self.enlist(link, label.estimate)?;
        self.labels.push(Label { next, ..label });
        Ok(link)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Result<Option<Link>, Error> {
        while self.ties == NO_LABEL {
            if let Some(Reverse(key)) = self.near.pop() {
                self.least = key >> Link::BITS;
                return Ok(Some(!(key as Link)));
            }
            let Some(mut link) = self.take_next_list() else { return Ok(None) };
            let Label { estimate, next, .. } = self.labels[link as usize];
            if next == NO_LABEL && bucket_of(estimate) == self.current {
                self.least = estimate;
                return Ok(Some(link));
            }
            while link != NO_LABEL {
                let next = self.enlist(link, self.labels[link as usize].estimate)?;
                link = mem::replace(&mut self.labels[link as usize].next, next);
            }
        }
        let next = self.labels[self.ties as usize].next;
        Ok(Some(mem::replace(&mut self.ties, next)))
    }

    /// Gives the label that follows it in its list.
    #[inline(always)]
    fn enlist(&mut self, link: Link, estimate: Length) -> Result<Link, Error> {
        if estimate == self.least {
            Ok(mem::replace(&mut self.ties, link))
        } else if bucket_of(estimate) == self.current {
            self.near.try_reserve(1)?;
            self.near.push(Reverse(estimate << Link::BITS | u128::from(!link)));
            Ok(NO_LABEL)
        } else {
            let list = bucket_of(estimate).min(self.current + BUCKETS as u64 - 1) as usize % BUCKETS;
            self.occupied[list / 64] |= 1 << (list % 64);
            Ok(mem::replace(&mut self.heads[list], link))
        }
    }

    /// Moves on to the next list in use, and empties it.
    #[inline(always)]
    fn take_next_list(&mut self) -> Option<Link> {
        for _ in 0..=WORDS {
            let ahead = self.occupied[self.current as usize / 64 % WORDS] >> (self.current % 64);
            if ahead != 0 {
                self.current += u64::from(ahead.trailing_zeros());
                let list = self.current as usize % BUCKETS;
                self.occupied[list / 64] &= !(1 << (list % 64));
                return Some(mem::take(&mut self.heads[list]));
            }
            self.current = (self.current | 63) + 1;
        }
        None
    }
}

#[inline(always)]
fn bucket_of(estimate: Length) -> u64 {
    (estimate >> SHIFT) as u64
}
