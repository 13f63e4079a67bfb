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
