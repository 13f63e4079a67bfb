//! Giving up on a search from outside it.

use std::fmt;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A handle that stops searches. Its clones are one handle, and once cancelled it stays so.
///
/// A search whose [`Query`](crate::Query) has it looks at it first, and then thousands of times a second. It ends
/// with [`Error::Cancelled`](crate::Error::Cancelled), and its solver stays usable.
///
/// ```
/// use mazebreak::{Cancel, Error, Grid, Pos, Query, Solver};
///
/// let (grid, cancel) = (Grid::new(9, 9)?, Cancel::new());
/// let query = Query::new(Pos::new(0, 0), Pos::new(8, 8)).with_cancel(cancel.clone());
/// std::thread::spawn(move || cancel.cancel()).join().unwrap();
/// assert_eq!(Solver::new().solve(&grid, &query), Err(Error::Cancelled));
/// # Ok::<(), mazebreak::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Cancel(Arc<Shared>);

type Condition = dyn Fn() -> bool + Send + Sync;

#[derive(Default)]
struct Shared {
    is_cancelled: AtomicBool,
    condition: Option<AssertUnwindSafe<Box<Condition>>>,
}

impl Cancel {
    /// A handle that waits for [`Cancel::cancel`].
    pub fn new() -> Self {
        Cancel::default()
    }

    /// A handle that also cancels itself once `timeout` has passed from now.
    pub fn after(timeout: Duration) -> Self {
        let began = Instant::now();
        Cancel::when(move || began.elapsed() >= timeout)
    }

    /// A handle that also cancels itself once `condition` holds. Searches call that on their own threads.
    pub fn when(condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Cancel(Arc::new(Shared {
            condition: Some(AssertUnwindSafe(Box::new(condition))),
            ..Shared::default()
        }))
    }

    /// Stops the searches that have this handle, now and later.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    /// Whether searches should stop.
    pub fn is_cancelled(&self) -> bool {
        if !self.0.is_cancelled.load(Relaxed) && self.0.condition.as_ref().is_some_and(|holds| holds.0()) {
            self.cancel();
        }
        self.0.is_cancelled.load(Relaxed)
    }
}

/// Only a handle's clones equal it.
impl PartialEq for Cancel {
    fn eq(&self, other: &Cancel) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Cancel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cancel").field("is_cancelled", &self.0.is_cancelled).finish_non_exhaustive()
    }
}
