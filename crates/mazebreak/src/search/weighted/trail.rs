//! How each label was reached: a tree of the cells at which routes turn, from which dead branches are swept.

use super::spot::Spot;
use crate::pos::Step;
use crate::{Error, Grid, Query, Route, memory};

/// The tree is not swept while it is smaller than this.
const FIRST_SWEEP: usize = if cfg!(test) { 8 } else { 1 << 20 };

/// The index of a turn.
pub(super) type Link = u32;

/// What comes before a start.
pub(super) const ROOT: Link = Link::MAX;

#[derive(Clone, Copy)]
struct Turn {
    at: Spot,
    /// Always an earlier turn.
    before: Link,
}

#[derive(Default)]
pub(super) struct Trail {
    turns: Vec<Turn>,
    next_sweep: usize,
}

impl Trail {
    pub fn reset(&mut self) {
        self.turns.clear();
        self.next_sweep = FIRST_SWEEP;
    }

    /// Notes a turn. The way to it from the turn `before` is diagonal for as long as it can be, then straight.
    #[inline]
    pub fn add(&mut self, at: Spot, before: Link) -> Result<Link, Error> {
        let link = self.turns.len() as Link;
        if link == ROOT {
            return Err(Error::OutOfMemory);
        }
        memory::push(&mut self.turns, Turn { at, before })?;
        Ok(link)
    }

    #[inline]
    pub fn spot(&self, link: Link) -> Option<Spot> {
        self.turns.get(link as usize).map(|turn| turn.at)
    }

    #[inline]
    pub fn is_overgrown(&self) -> bool {
        self.turns.len() >= self.next_sweep
    }

    /// Drops the turns that lead to no link in use. `visit_links` must show every such link to its argument.
    #[cold]
    pub fn sweep(&mut self, mut visit_links: impl FnMut(&mut dyn FnMut(&mut Link))) -> Result<(), Error> {
        // ROOT for a turn that is not wanted, and in the end the new link of one that is.
        let mut moved = memory::filled(self.turns.len(), ROOT)?;
        let want =
            |moved: &mut [Link], link: Link| moved.get_mut(link as usize).into_iter().for_each(|to| *to = 0);
        let renamed = |moved: &[Link], link: Link| moved.get(link as usize).copied().unwrap_or(ROOT);
        let mut links = 0;
        visit_links(&mut |link| {
            want(&mut moved, *link);
            links += 1;
        });
        for (index, turn) in self.turns.iter().enumerate().rev() {
            if moved[index] != ROOT {
                want(&mut moved, turn.before);
            }
        }
        let mut kept = 0;
        for index in 0..self.turns.len() {
            if moved[index] != ROOT {
                let Turn { at, before } = self.turns[index];
                self.turns[kept] = Turn { at, before: renamed(&moved, before) };
                moved[index] = kept as Link;
                kept += 1;
            }
        }
        self.turns.truncate(kept);
        visit_links(&mut |link| *link = renamed(&moved, *link));
        self.next_sweep = FIRST_SWEEP.max(2 * kept + links);
        Ok(())
    }

    /// The route that ends at `at`, and whose last turn is `link`.
    pub fn route(&self, grid: &Grid, query: &Query, mut at: Spot, mut link: Link) -> Result<Route, Error> {
        let mut steps: Vec<Step> = Vec::new();
        while let Some(turn) = self.turns.get(link as usize) {
            let (diagonals, length) = turn.at.gaps(at);
            let bend = turn.at.moved(turn.at.toward(at), diagonals);
            steps.try_reserve(length as usize)?;
            for (from, to, count) in [(bend, at, length - diagonals), (turn.at, bend, diagonals)] {
                if count > 0 {
                    steps.resize(steps.len() + count as usize, from.toward(to).step());
                }
            }
            (at, link) = (turn.at, turn.before);
        }
        steps.reverse();
        Route::trace(grid, query, at.pos(), steps)
    }
}
