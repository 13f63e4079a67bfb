//! Finds out from the goals' side that there is no route, in time that follows the pocket that they are sealed in.

use crate::engine::common::{Trip, WORK_PER_LOOK};
use crate::engine::flood_fill::FloodFill;
use crate::model::{Error, Grid};

/// The flood's work at one look: about a tenth of the time that the search has taken since the last.
const FLOOD_PER_LOOK: usize = WORK_PER_LOOK / 16;
/// After this many looks the goals are seldom in a pocket, so the flood goes on only at one look in `RARELY`.
const EAGER_LOOKS: usize = 16;
const RARELY: usize = 8;

/// Floods backward from the goals, a little at each look of a watch. If the flood is complete and has met no start, the
/// search has no route.
pub struct Pocket<'a> {
    grid: &'a Grid,
    trip: Trip<'a>,
    looks: usize,
    /// From the first look until `has_route` is known.
    flood: Option<FloodFill<'a>>,
    has_route: Option<bool>,
}

impl<'a> Pocket<'a> {
    #[inline]
    pub fn new(grid: &'a Grid, trip: Trip<'a>) -> Self {
        Pocket { grid, trip, looks: 0, flood: None, has_route: None }
    }

    pub fn may_have_route(&mut self) -> Result<bool, Error> {
        if let Some(has_route) = self.has_route {
            return Ok(has_route);
        }
        self.looks += 1;
        if self.looks > EAGER_LOOKS && !self.looks.is_multiple_of(RARELY) {
            return Ok(true);
        }
        let mut flood = self.flood.take().map_or_else(|| FloodFill::backward(self.grid, self.trip), Ok)?;
        let mut done = 0;
        while done < FLOOD_PER_LOOK
            && let Some(work) = flood.advance()?
        {
            done += work;
        }
        let (is_complete, has_met) = (done < FLOOD_PER_LOOK, flood.has_met());
        if has_met || is_complete {
            self.has_route = Some(has_met);
        } else {
            self.flood = Some(flood);
        }
        Ok(has_met || !is_complete)
    }
}
