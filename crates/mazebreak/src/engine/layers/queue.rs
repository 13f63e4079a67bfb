//! A bucket queue (Dial's), with a heap for what lies beyond its ring of buckets.
//!
//! Labels in one bucket leave in the order they came. That is exact at any width, since a cell that improves is
//! queued again. If no move is cheaper than a bucket is wide, none ever is.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::mem;

use super::trail::Link;
use crate::engine::common::{Number, WORK_PER_LOOK, Watch, power_of_two};
use crate::model::{Error, memory};

const RING: usize = 256;

/// Seeds are only nearly in order, so an empty ring looks at this many to find the least.
const LOOK_AHEAD: usize = 4;

/// One way of reaching a cell.
#[derive(Clone, Copy, Default)]
pub struct Label<N> {
    pub cost: N,
    pub cell: u32,
    pub link: Link,
}

#[derive(Default)]
pub struct BucketQueue<N> {
    ring: Vec<Vec<Label<N>>>,
    /// The bucket that is being emptied, and the cost at which it begins.
    now: usize,
    base: N,
    /// A bucket is two to this power wide.
    width_exponent: i32,
    width: N,
    in_ring: usize,
    beyond: BinaryHeap<LeastFirst<N>>,
    /// Labels that enter the ring as it nears them, the last first. None is as many as `disorder` buckets cheaper
    /// than one that enters before it.
    seeds: Vec<Label<N>>,
    disorder: usize,
}

impl<N: Number> BucketQueue<N> {
    pub fn reset(&mut self, width_exponent: i32) -> Result<(), Error> {
        if self.ring.is_empty() {
            self.ring = memory::filled(RING, Vec::new())?;
        }
        if mem::take(&mut self.in_ring) > 0 {
            self.ring.iter_mut().for_each(Vec::clear);
        }
        self.beyond.clear();
        self.seeds.clear();
        (self.width_exponent, self.width) = (width_exponent, N::of(power_of_two(width_exponent)));
        Ok(())
    }

    /// Fills an empty queue with `labels`, and empties the list. It is quickest if they are nearly in order.
    pub fn seed(&mut self, labels: &mut Vec<Label<N>>, watch: &mut Watch) -> Result<(), Error> {
        self.seeds.try_reserve(labels.len())?;
        let (mut least, mut disorder) = (N::MOST, 0);
        for (i, label) in labels.drain(..).enumerate().rev() {
            if i % WORK_PER_LOOK == WORK_PER_LOOK - 1 {
                watch.pass_over(WORK_PER_LOOK)?;
            }
            least = least.least(label.cost);
            let early_by = label.cost.widths_above(least, self.width_exponent);
            if early_by < RING / 2 {
                self.seeds.push(label);
                disorder = disorder.max(early_by);
            } else {
                self.push_beyond(label)?;
            }
        }
        (self.now, self.base, self.disorder) = (0, least, disorder + 1);
        self.admit()
    }

    #[inline(always)]
    pub fn push(&mut self, label: Label<N>) -> Result<(), Error> {
        let ahead = label.cost.widths_above(self.base, self.width_exponent);
        if ahead >= RING {
            return self.push_beyond(label);
        }
        self.in_ring += 1;
        memory::push(&mut self.ring[(self.now + ahead) % RING], label)
    }

    #[cold]
    fn push_beyond(&mut self, label: Label<N>) -> Result<(), Error> {
        self.beyond.try_reserve(1)?;
        self.beyond.push(LeastFirst(label));
        Ok(())
    }

    /// Replaces `batch` with the labels of the first bucket that has any. Whether one had.
    #[inline(always)]
    pub fn pop_bucket(&mut self, batch: &mut Vec<Label<N>>) -> Result<bool, Error> {
        while self.ring[self.now].is_empty() {
            if self.in_ring > 0 {
                (self.now, self.base) = ((self.now + 1) % RING, self.base.plus(self.width));
            } else if !self.leap() {
                return Ok(false);
            }
            self.admit()?;
        }
        batch.clear();
        mem::swap(batch, &mut self.ring[self.now]);
        self.in_ring -= batch.len();
        Ok(true)
    }

    /// Moves an empty ring on to the labels outside it. Whether there are any.
    fn leap(&mut self) -> bool {
        let seeds = self.seeds.iter().rev().take(LOOK_AHEAD);
        let labels = seeds.chain(self.beyond.peek().map(|least| &least.0));
        labels.map(|label| label.cost).reduce(N::least).inspect(|&least| self.base = least).is_some()
    }

    /// Brings the labels that are due into the ring.
    #[inline(always)]
    fn admit(&mut self) -> Result<(), Error> {
        let (base, width) = (self.base, self.width_exponent);
        while let Some(seed) = self.seeds.pop_if(|seed| seed.cost.widths_above(base, width) <= self.disorder)
        {
            self.push(seed)?;
        }
        while let Some(&LeastFirst(label)) = self.beyond.peek()
            && label.cost.widths_above(base, width) < RING
        {
            self.beyond.pop();
            self.push(label)?;
        }
        Ok(())
    }
}

/// Turns the standard heap, which yields its greatest item, upside down.
struct LeastFirst<N>(Label<N>);

impl<N: Number> Ord for LeastFirst<N> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cost.partial_cmp(&self.0.cost).unwrap_or(Ordering::Equal)
    }
}

impl<N: Number> PartialOrd for LeastFirst<N> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<N: Number> PartialEq for LeastFirst<N> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<N: Number> Eq for LeastFirst<N> {}
