//! Tidying up on Ctrl-C. A process has one handler, so everything that must tidy up registers here.
//! Until something does, there is no handler and no thread.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Cleanups = BTreeMap<usize, Box<dyn FnOnce() + Send>>;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(BTreeMap::new());

/// Cancels its clean-up when dropped.
#[must_use]
pub struct Guard(usize);

/// Runs `cleanup`, on another thread, before the process ends by Ctrl-C or a request to terminate.
pub fn on_interrupt(cleanup: impl FnOnce() + Send + 'static) -> Guard {
    undone_on_interrupt(|| ((), cleanup)).1
}

/// The same for `work` that gives its own clean-up. No interruption comes between the two.
pub fn undone_on_interrupt<T, F: FnOnce() + Send + 'static>(work: impl FnOnce() -> (T, F)) -> (T, Guard) {
    static HANDLER: Once = Once::new();
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    // If the system refuses the handler's thread, the work itself may still succeed.
    HANDLER.call_once(|| _ = set_handler());
    let (id, mut cleanups) = (NEXT.fetch_add(1, Ordering::Relaxed), cleanups());
    let (made, cleanup) = work();
    cleanups.insert(id, Box::new(cleanup));
    (made, Guard(id))
}

#[cfg(unix)]
fn set_handler() -> std::io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new::<_, i32>([])?;
    let handle = signals.handle();
    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            clean_up(cleanups());
            // A shell stops its loop only if the command died of the signal.
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    // Under `nohup`, a hang-up must stay ignored.
    let mut wanted = [SIGINT, SIGTERM].into_iter().chain((!is_ignored(SIGHUP)).then_some(SIGHUP));
    wanted.try_for_each(|signal| handle.add_signal(signal))
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe crate can say whether a signal is ignored")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads the old one.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old) == 0 && old.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
fn set_handler() -> Result<(), ctrlc::Error> {
    /// What Windows reports for a command that Ctrl-C ended.
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    ctrlc::set_handler(|| {
        clean_up(cleanups());
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    })
}

/// For a thread that is about to end the process, and may itself hold the lock.
pub fn clean_up_if_free() {
    if let Ok(cleanups) = CLEANUPS.try_lock() {
        clean_up(cleanups);
    }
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
