//! Tidying up on Ctrl-C. A process has one handler, so everything that must tidy up registers here.
//! Until something does, there is no handler and no thread.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What a shell reports for a command that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

type Cleanups = BTreeMap<usize, Box<dyn FnOnce() + Send>>;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

/// Cancels its clean-up when dropped.
#[must_use]
pub struct Guard(usize);

/// Runs `cleanup`, on another thread, before the process ends by Ctrl-C or a request to terminate.
pub fn on_interrupt(cleanup: impl FnOnce() + Send + 'static) -> Guard {
    static HANDLER: Once = Once::new();
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    // If the system refuses the handler's thread, the work itself may still succeed.
    HANDLER.call_once(|| respecting_nohup(|| _ = ctrlc::set_handler(clean_up_and_exit)));
    let id = NEXT.fetch_add(1, Ordering::Relaxed);
    cleanups().insert(id, Box::new(cleanup));
    Guard(id)
}

/// The handler also takes hang-ups, which must stay ignored if they were.
#[cfg(unix)]
#[allow(unsafe_code, reason = "only the system call can say whether a signal is ignored")]
fn respecting_nohup(set_handler: impl FnOnce()) {
    // SAFETY: ignoring a signal runs no code of ours.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    set_handler();
    if was_ignored {
        ignore();
    }
}

#[cfg(not(unix))]
fn respecting_nohup(set_handler: impl FnOnce()) {
    set_handler();
}

/// Runs `work` wholly before the clean-ups, or not at all.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = cleanups();
    work()
}

/// For a thread that is about to end the process, and may itself hold the lock.
pub fn clean_up_if_free() {
    if let Ok(cleanups) = CLEANUPS.try_lock() {
        clean_up(cleanups);
    }
}

fn clean_up_and_exit() {
    clean_up(cleanups());
    std::process::exit(INTERRUPTED);
}

fn clean_up(mut cleanups: MutexGuard<'static, Cleanups>) {
    while let Some((_, cleanup)) = cleanups.pop_last() {
        cleanup();
    }
    // The lock is kept to the end, so that no other thread starts something that needs tidying.
    std::mem::forget(cleanups);
}

fn cleanups() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Guard {
    fn drop(&mut self) {
        cleanups().remove(&self.0);
    }
}
