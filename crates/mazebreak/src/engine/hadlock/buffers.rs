//! Memory shaped for a loop that must not call the allocator.

use std::marker::PhantomData;

use bytemuck::Pod;

use crate::model::{Error, memory};

const CACHE_LINE: usize = 64;

/// Zeros that start on a cache line. Asking the allocator for that alignment would make it write them all,
/// and a short search should touch only the pages that it uses.
#[derive(Default)]
pub struct Aligned<T> {
    bytes: Vec<u8>,
    offset: usize,
    of: PhantomData<T>,
}

impl<T: Pod> Aligned<T> {
    pub fn zeroed(len: usize) -> Result<Self, Error> {
        let bytes: Vec<u8> = memory::zeroed(len.saturating_mul(size_of::<T>()).saturating_add(CACHE_LINE))?;
        let offset = bytes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        Ok(Aligned { bytes, offset, of: PhantomData })
    }

    #[inline(always)]
    pub fn first(&mut self, len: usize) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.bytes[self.offset..][..len * size_of::<T>()])
    }
}

/// A list whose room is made beforehand.
#[derive(Default)]
pub struct List<T> {
    pub slots: Vec<T>,
    pub len: usize,
}

impl<T: Pod> List<T> {
    #[inline]
    pub fn make_room(&mut self, len: usize) -> Result<(), Error> {
        if self.slots.len() < len {
            self.slots.try_reserve(len - self.slots.len())?;
            self.slots.resize(len, T::zeroed());
        }
        Ok(())
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.slots[self.len] = item;
        self.len += 1;
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        &self.slots[..self.len]
    }
}
