//! Allocation that fails with [`Error::OutOfMemory`] where the standard library's would abort.

use std::collections::{TryReserveError, VecDeque};

use bytemuck::Zeroable;

use super::Error;

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Error::OutOfMemory
    }
}

/// Zeros straight from the system, whose pages cost nothing until they are touched.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    bytemuck::allocation::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}

/// Zeros of which most will be touched.
pub(crate) fn zeroed_densely<T: Zeroable>(len: usize) -> Result<Vec<T>, Error> {
    let mut zeros = zeroed(len)?;
    prefault(&mut zeros);
    Ok(zeros)
}

/// An empty list that is about to be filled to `len`.
pub fn room_for<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    prefault(items.spare_capacity_mut());
    Ok(items)
}

pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Error> {
    let mut items = room_for(len)?;
    items.resize(len, value);
    Ok(items)
}

pub(crate) fn copied<T: Copy>(items: &[T]) -> Result<Vec<T>, Error> {
    collected(items.iter().copied())
}

pub(crate) fn collected<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut list = room_for(items.len())?;
    list.extend(items);
    Ok(list)
}

/// Makes room for `more` items in a list that may grow large.
#[inline(always)]
pub(crate) fn reserve<T: Copy>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    if items.capacity() - items.len() < more { grow(items, more) } else { Ok(()) }
}

/// Moves to a new block, since one that has grown in place has no huge pages.
#[cold]
fn grow<T: Copy>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    let factor = if size_of_val(&items[..]) < 8 << 20 { 4 } else { 2 };
    let mut larger = room_for(items.len().saturating_mul(factor).max(items.len() + more))?;
    larger.extend_from_slice(items);
    *items = larger;
    Ok(())
}

#[inline(always)]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    if items.len() == items.capacity() {
        items.try_reserve(1)?;
    }
    items.push(item);
    Ok(())
}

/// Gives a queue of lists at least `len` of them.
#[inline]
pub(crate) fn lengthen<T>(lists: &mut VecDeque<Vec<T>>, len: usize) -> Result<(), Error> {
    if lists.len() < len {
        lists.try_reserve(len - lists.len())?;
        lists.resize_with(len, Vec::new);
    }
    Ok(())
}

/// Spares most page faults of memory that is about to be filled. Many Linux systems give huge pages only when
/// asked: on ten million cells they save about a fifth of the time of a field, and up to half for shortcuts. What
/// holds no huge page is mapped in one call instead.
#[cfg(target_os = "linux")]
#[allow(unsafe_code, reason = "there is no safe way to give advice about memory that a `Vec` owns")]
fn prefault<T>(items: &mut [T]) {
    let first = items.as_mut_ptr().cast::<u8>();
    for (block, advice) in [(2 << 20, libc::MADV_HUGEPAGE), (64 << 10, libc::MADV_POPULATE_WRITE)] {
        let skipped = first.addr().wrapping_neg() % block;
        let len = size_of_val(items).saturating_sub(skipped) / block * block;
        if len > 0 {
            // SAFETY: the range is within `items`, and neither advice changes contents. Refusing it does no harm.
            unsafe { libc::madvise(first.wrapping_add(skipped).cast(), len, advice) };
            return;
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn prefault<T>(_: &mut [T]) {}
