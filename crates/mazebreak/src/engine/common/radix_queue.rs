//! A radix queue for searches whose costs never fall. It sorts by the bits of a float, so it needs no tuning
//! to the size of the costs.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, VecDeque};
use std::mem;

use crate::model::{Error, memory};

const DIGIT_BITS: u32 = 6;
const DIGITS: usize = 1 << DIGIT_BITS;
const PLACES: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

/// A bucket this small goes into the heap whole.
const FEW: usize = 8;
/// An emptied bucket keeps no more room than this, or each in turn would grow to hold the whole frontier.
const SPARE: usize = 512;

pub trait Ranked: Copy {
    /// Not negative.
    fn cost(&self) -> f64;

    /// Orders by [`Ranked::cost`] first.
    fn rank(&self) -> impl PartialOrd;
}

#[derive(Default)]
pub struct RadixQueue<T> {
    /// Ties leave newest first under a heuristic, which heads straight for the goal. Without one they leave
    /// oldest first, which keeps routes short where cells cost nothing.
    depth_first: bool,
    /// An item of the least rank, and those waiting that rank with it.
    last: Option<T>,
    ties: VecDeque<T>,
    /// The other items whose cost's bits are at most `horizon`.
    near: BinaryHeap<LeastFirst<T>>,
    horizon: u64,
    /// The rest, by the highest place at which they differ from `horizon` and their digit there.
    buckets: Vec<Vec<T>>,
    /// A bit for each bucket in use.
    occupied: [u64; PLACES],
}

impl<T: Ranked> RadixQueue<T> {
    pub fn reset(&mut self, depth_first: bool) -> Result<(), Error> {
        while let Some(index) = self.vacate_lowest() {
            let bucket = mem::take(&mut self.buckets[index]);
            self.recycle(index, bucket);
        }
        self.buckets.try_reserve_exact(PLACES * DIGITS - self.buckets.len())?;
        self.buckets.resize_with(PLACES * DIGITS, Vec::new);
        self.ties.clear();
        self.near.clear();
        (self.depth_first, self.last, self.horizon) = (depth_first, None, 0);
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) -> Result<(), Error> {
        if item.cost().to_bits() > self.horizon {
            return self.push_far(item);
        }
        if self.last.as_ref().is_some_and(|last| last.rank() == item.rank()) {
            self.ties.try_reserve(1)?;
            self.ties.push_back(item);
            return Ok(());
        }
        self.push_near(item)
    }

    #[inline]
    pub fn pop(&mut self) -> Result<Option<T>, Error> {
        if self.ties.is_empty() && self.near.is_empty() {
            self.advance()?;
        }
        if let Some(tie) = if self.depth_first { self.ties.pop_back() } else { self.ties.pop_front() } {
            return Ok(Some(tie));
        }
        self.last = self.near.pop().map(|item| item.0);
        Ok(self.last)
    }

    /// Visits every item. `change` must leave its rank alone.
    pub fn for_each(&mut self, mut change: impl FnMut(&mut T)) {
        let mut near = mem::take(&mut self.near).into_vec();
        near.iter_mut().for_each(|item| change(&mut item.0));
        self.near = near.into();
        self.ties.iter_mut().chain(self.buckets.iter_mut().flatten()).for_each(change);
    }

    #[inline]
    fn push_near(&mut self, item: T) -> Result<(), Error> {
        self.near.try_reserve(1)?;
        self.near.push(LeastFirst(item));
        Ok(())
    }

    #[inline(always)]
    fn push_far(&mut self, item: T) -> Result<(), Error> {
        let key = item.cost().to_bits();
        let place = (key ^ self.horizon).ilog2() / DIGIT_BITS;
        let digit = (key >> (place * DIGIT_BITS)) as usize % DIGITS;
        self.occupied[place as usize] |= 1 << digit;
        memory::push(&mut self.buckets[place as usize * DIGITS + digit], item)
    }

    /// Moves the horizon into the lowest bucket, and shares out its items.
    fn advance(&mut self) -> Result<(), Error> {
        let Some(index) = self.vacate_lowest() else { return Ok(()) };
        let bucket = mem::take(&mut self.buckets[index]);
        if bucket.len() <= FEW {
            self.horizon = bucket.iter().map(|item| item.cost().to_bits()).fold(self.horizon, u64::max);
            bucket.iter().try_for_each(|&item| self.push_near(item))?;
        } else {
            // Equal costs come in crowds, which would only churn the heap.
            let least = bucket.iter().map(|&item| LeastFirst(item)).max();
            self.last = least.map(|least| least.0);
            self.horizon = self.last.map_or(self.horizon, |least| least.cost().to_bits());
            bucket.iter().try_for_each(|&item| self.push(item))?;
        }
        self.recycle(index, bucket);
        Ok(())
    }

    fn vacate_lowest(&mut self) -> Option<usize> {
        let (place, digits) = self.occupied.iter_mut().enumerate().find(|(_, digits)| **digits != 0)?;
        let digit = digits.trailing_zeros() as usize;
        *digits &= *digits - 1;
        Some(place * DIGITS + digit)
    }

    fn recycle(&mut self, index: usize, mut bucket: Vec<T>) {
        if bucket.capacity() <= SPARE {
            bucket.clear();
            self.buckets[index] = bucket;
        }
    }
}

/// Turns the standard heap, which yields its greatest item, upside down.
struct LeastFirst<T>(T);

impl<T: Ranked> Ord for LeastFirst<T> {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.rank().partial_cmp(&self.0.rank()).unwrap_or(Ordering::Equal)
    }
}

impl<T: Ranked> PartialOrd for LeastFirst<T> {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T: Ranked> PartialEq for LeastFirst<T> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<T: Ranked> Eq for LeastFirst<T> {}
