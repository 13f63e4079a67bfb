//! Ends with a message and status 2 when memory is refused. The library reports that itself, but other
//! people's crates and every small allocation would abort.

#![allow(unsafe_code, reason = "an allocator is an unsafe trait; this one forwards to the system's")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::interrupt;

/// The system's allocator, for a process that has nothing to do once memory runs out.
pub struct ExitWhenRefused;

// SAFETY: every call goes to `System`, with the caller's own promises.
unsafe impl GlobalAlloc for ExitWhenRefused {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Whether so many threads can safely start. One that gets its stack and then nothing more aborts the process.
pub fn has_room_for(threads: usize) -> bool {
    // Their stacks, and more than any block that an allocator would keep once it is freed.
    let Ok(room) = Layout::array::<u8>((32 + 3 * threads) << 20) else { return false };
    // SAFETY: the size is not zero, and the block is freed with its own layout.
    unsafe {
        let block = std::hint::black_box(System.alloc(room));
        if !block.is_null() {
            System.dealloc(block, room);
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
