//! One huge page for the first middling blocks. On a 1000x1000 maze, faulting those in 4 KB at a time takes
//! up to a quarter of the whole run.

use std::alloc::Layout;
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const SIZE: usize = 2 << 20;
/// Smaller blocks do not repay the clearing of the page.
const SMALLEST_BLOCK: usize = 96 << 10;
const ALIGN: usize = 64;

/// The page's address, or `None` if the system has none to give.
static PAGE: OnceLock<Option<usize>> = OnceLock::new();
/// How much of it has been handed out. Nothing is handed out twice, so every block begins as zeros.
static USED: AtomicUsize = AtomicUsize::new(0);

#[inline]
pub fn take(layout: Layout) -> Option<*mut u8> {
    if !(SMALLEST_BLOCK..=SIZE).contains(&layout.size()) || layout.align() > ALIGN {
        return None;
    }
    let (page, size) = ((*PAGE.get_or_init(map))?, layout.size().next_multiple_of(ALIGN));
    let offset =
        USED.fetch_update(Relaxed, Relaxed, |used| Some(used + size).filter(|&end| end <= SIZE)).ok()?;
    Some(ptr::with_exposed_provenance_mut(page + offset))
}

#[inline]
pub fn holds(block: *mut u8) -> bool {
    PAGE.get().copied().flatten().is_some_and(|page| (page..page + SIZE).contains(&block.addr()))
}

#[cfg(target_os = "linux")]
fn map() -> Option<usize> {
    use libc::{MADV_HUGEPAGE, MAP_ANONYMOUS, MAP_FAILED, MAP_PRIVATE, PROT_READ, PROT_WRITE};
    // SAFETY: a new anonymous mapping disturbs no other memory, and the advice is about a part of it.
    unsafe {
        let room =
            libc::mmap(ptr::null_mut(), 2 * SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        let page = (room != MAP_FAILED).then(|| room.map_addr(|address| address.next_multiple_of(SIZE)))?;
        libc::madvise(page, SIZE, MADV_HUGEPAGE);
        Some(page.expose_provenance())
    }
}

#[cfg(not(target_os = "linux"))]
fn map() -> Option<usize> {
    None
}
