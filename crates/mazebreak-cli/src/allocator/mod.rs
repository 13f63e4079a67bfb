//! Ends with a message and status 2 when memory is refused. The library reports that itself, but other
//! people's crates and every small allocation would abort.

#![allow(unsafe_code, reason = "an allocator is an unsafe trait; this one mostly forwards to the system's")]

mod huge_page;

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::interrupt;

/// Mostly the system's allocator, for a process that has nothing to do once memory runs out.
pub struct ExitWhenRefused;

// SAFETY: a block is either `System`'s, or an aligned and zeroed part of the huge page that nothing else has.
unsafe impl GlobalAlloc for ExitWhenRefused {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` needs.
        huge_page::take(layout).unwrap_or_else(|| granted(unsafe { System.alloc(layout) }))
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        huge_page::take(layout).unwrap_or_else(|| granted(unsafe { System.alloc_zeroed(layout) }))
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above. The caller also promises that `size` makes a valid layout with this alignment.
        unsafe {
            if !huge_page::holds(block) {
                return granted(System.realloc(block, layout, size));
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            moved.copy_from_nonoverlapping(block, size.min(layout.size()));
            moved
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !huge_page::holds(block) {
            // SAFETY: as above, and `block` came from `System`.
            unsafe { System.dealloc(block, layout) }
        }
    }
}

/// Whether a thread can safely start. One that gets its stack and then nothing more aborts the process.
pub fn has_room_for_a_thread() -> bool {
    // Larger than any block that an allocator would keep once it is freed.
    const ROOM: Layout = Layout::new::<[u8; 33 << 20]>();
    // SAFETY: the size is not zero, and the block is freed with its own layout.
    unsafe {
        let block = std::hint::black_box(System.alloc(ROOM));
        if !block.is_null() {
            System.dealloc(block, ROOM);
        }
        !block.is_null()
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { give_up() } else { block }
}

#[cold]
fn give_up() -> ! {
    static IS_ENDING: AtomicBool = AtomicBool::new(false);
    if IS_ENDING.swap(true, Ordering::Relaxed) {
        // Let the first thread that was refused finish.
        std::thread::sleep(Duration::from_millis(200));
    } else {
        _ = writeln!(io::stderr(), "error: {}", mazebreak::Error::OutOfMemory);
        interrupt::clean_up_if_free();
    }
    std::process::exit(2)
}

#[test]
fn blocks_begin_as_zeros_and_keep_their_bytes_as_they_outgrow_the_huge_page() {
    const SIZE: usize = 300_001;
    let (layout, grown) = (Layout::new::<[u8; SIZE]>(), Layout::new::<[u8; 2 * SIZE]>());
    // SAFETY: each block is used within its size, and given back with its own layout.
    unsafe {
        let blocks = [1, 2, 3, 4, 5, 6, 7, 8].map(|mark| {
            let block = ExitWhenRefused.alloc_zeroed(layout);
            assert!(std::slice::from_raw_parts(block, SIZE).iter().all(|&byte| byte == 0));
            block.write_bytes(mark, SIZE);
            (block, mark)
        });
        for (block, mark) in blocks {
            let block = ExitWhenRefused.realloc(block, layout, grown.size());
            assert!(std::slice::from_raw_parts(block, SIZE).iter().all(|&byte| byte == mark));
            ExitWhenRefused.dealloc(block, grown);
        }
    }
}
