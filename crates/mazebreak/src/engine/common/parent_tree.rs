//! Parent pointers, kept only for the cells at which routes turn. Dead branches are garbage-collected.

use crate::model::{Error, Grid, PackedPos, Query, Route, Step, memory};

/// The tree is not collected while it is smaller than this.
const FIRST_COLLECTION: usize = if cfg!(test) { 8 } else { 1 << 20 };

/// The index of a turn.
pub type Link = u32;

/// What comes before a start.
pub const ROOT: Link = Link::MAX;

#[derive(Clone, Copy)]
struct Turn {
    at: PackedPos,
    /// Always an earlier turn.
    before: Link,
}

#[derive(Default)]
pub struct ParentTree {
    turns: Vec<Turn>,
    next_collection: usize,
}

impl ParentTree {
    pub fn reset(&mut self) {
        self.turns.clear();
        self.next_collection = FIRST_COLLECTION;
    }

    /// Notes a turn. The way to it from the turn `before` is diagonal for as long as it can be, then straight.
    #[inline]
    pub fn add(&mut self, at: PackedPos, before: Link) -> Result<Link, Error> {
        let link = self.turns.len() as Link;
        if link == ROOT {
            return Err(Error::OutOfMemory);
        }
        memory::push(&mut self.turns, Turn { at, before })?;
        Ok(link)
    }

    #[inline]
    pub fn position(&self, link: Link) -> Option<PackedPos> {
        self.turns.get(link as usize).map(|turn| turn.at)
    }

    #[inline]
    pub fn needs_collecting(&self) -> bool {
        self.turns.len() >= self.next_collection
    }

    /// Marks and compacts. `visit_links` must pass every link that is in use to its argument.
    #[cold]
    pub fn collect_garbage(
        &mut self,
        mut visit_links: impl FnMut(&mut dyn FnMut(&mut Link)),
    ) -> Result<(), Error> {
        // ROOT for a dead turn. A live one is first marked with 0, and then given its new link.
        let mut moved = memory::filled(self.turns.len(), ROOT)?;
        let mark =
            |moved: &mut [Link], link: Link| moved.get_mut(link as usize).into_iter().for_each(|to| *to = 0);
        let renamed = |moved: &[Link], link: Link| moved.get(link as usize).copied().unwrap_or(ROOT);
        let mut links = 0;
        visit_links(&mut |link| {
            mark(&mut moved, *link);
            links += 1;
        });
        for (index, turn) in self.turns.iter().enumerate().rev() {
            if moved[index] != ROOT {
                mark(&mut moved, turn.before);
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
        self.next_collection = FIRST_COLLECTION.max(2 * kept + links);
        Ok(())
    }

    /// The route that ends at `at`, and whose last turn is `link`.
    pub fn route(
        &self,
        grid: &Grid,
        query: &Query,
        mut at: PackedPos,
        mut link: Link,
    ) -> Result<Route, Error> {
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
