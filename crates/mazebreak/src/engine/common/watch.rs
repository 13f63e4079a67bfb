//! A way to stop a long search from outside it.

use crate::model::{Error, Query};

/// The work between two looks, in units of about one cell's expansion.
pub const WORK_PER_LOOK: usize = if cfg!(test) { 16 } else { 4096 };

/// Looks in on a search now and then. An error abandons the search, and `false` tells it that it has no route.
pub struct Watch<'a> {
    query: &'a Query,
    /// Since the last look.
    work: usize,
    look: Option<&'a mut dyn FnMut() -> Result<bool, Error>>,
    /// The work that was left at the last look, if it is rationed.
    ration: Option<usize>,
}

impl<'a> Watch<'a> {
    /// Lets a search run to its end, unless its query is cancelled.
    #[inline]
    pub fn new(query: &'a Query) -> Self {
        Watch { query, work: 0, look: None, ration: None }
    }

    /// Also asks `look` whether there may be a route, and cancels a search that uses up its `ration`.
    #[inline]
    pub fn with(self, look: &'a mut dyn FnMut() -> Result<bool, Error>, ration: Option<usize>) -> Self {
        Watch { look: Some(look), ration, ..self }
    }

    /// For reading a route that has been found, which only its query's handle may stop.
    pub fn for_reading(&self) -> Watch<'a> {
        Watch::new(self.query)
    }

    /// What is left of it.
    #[inline]
    pub fn ration(&self) -> Option<usize> {
        self.ration.map(|ration| ration.saturating_sub(self.work))
    }

    /// Notes work that a search has done. Whether it should go on. After a `false`, every call looks again.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<bool, Error> {
        self.work += work;
        if self.work < WORK_PER_LOOK { Ok(true) } else { self.look() }
    }

    /// Notes a pass over some cells that does little with each, in a search that needs no route.
    #[inline]
    pub fn pass_over(&mut self, cells: usize) -> Result<(), Error> {
        self.spend(cells / 8 + 1).map(drop)
    }

    /// An unstable sort that is looked in on, since one of millions of items takes seconds.
    pub fn sort_by_key<T, K: Ord>(
        &mut self,
        items: &mut [T],
        key: impl Fn(&T) -> K + Copy,
    ) -> Result<(), Error> {
        self.spend(items.len())?;
        if items.len() <= 256 * WORK_PER_LOOK {
            items.sort_unstable_by_key(key);
            return Ok(());
        }
        let (before, _, after) = items.select_nth_unstable_by_key(items.len() / 2, key);
        self.sort_by_key(before, key)?;
        self.sort_by_key(after, key)
    }

    #[cold]
    fn look(&mut self) -> Result<bool, Error> {
        self.query.check_not_cancelled()?;
        if self.ration() == Some(0) {
            return Err(Error::Cancelled);
        }
        while self.work >= WORK_PER_LOOK {
            if !self.look.as_mut().map_or(Ok(true), |look| look())? {
                return Ok(false);
            }
            self.work -= WORK_PER_LOOK;
            self.ration = self.ration.map(|ration| ration - WORK_PER_LOOK);
        }
        Ok(true)
    }
}
