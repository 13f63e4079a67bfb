//! A way to stop a long search from outside it.

use crate::model::Error;

/// The work between two looks, in units of about one cell's expansion.
pub const WORK_PER_LOOK: usize = if cfg!(test) { 16 } else { 4096 };

/// Looks in on a search now and then. An error abandons the search, and `false` tells it that it has no route.
pub struct Watch<'a> {
    work: usize,
    look: Option<&'a mut dyn FnMut() -> Result<bool, Error>>,
}

impl<'a> Watch<'a> {
    pub fn new(look: &'a mut dyn FnMut() -> Result<bool, Error>) -> Self {
        Watch { work: 0, look: Some(look) }
    }

    /// Lets a search run to its end.
    pub fn none() -> Self {
        Watch { work: 0, look: None }
    }

    /// Notes work that a search has done. Whether it should go on. After a `false`, every call looks again.
    #[inline]
    pub fn spend(&mut self, work: usize) -> Result<bool, Error> {
        self.work += work;
        while self.work >= WORK_PER_LOOK {
            if !self.look.as_mut().map_or(Ok(true), |look| look())? {
                return Ok(false);
            }
            self.work -= WORK_PER_LOOK;
        }
        Ok(true)
    }
}
