//! Parent pointers, four bytes for each label that was followed. Dead branches are garbage-collected.

use crate::model::{Error, Step, memory};

/// The trail is not collected while it is shorter than this.
const FIRST_COLLECTION: usize = if cfg!(test) { 8 } else { 1 << 23 };

/// A label's parent, as a place in the trail, and the step from there. A start's parent is place 0.
#[derive(Clone, Copy, Default)]
pub struct Link(u32);

impl Link {
    const PLACES: usize = 1 << 29;

    #[inline(always)]
    pub fn new(parent: usize, step: usize) -> Link {
        Link((parent << 3 | step) as u32)
    }

    #[inline(always)]
    pub fn parent(self) -> usize {
        self.0 as usize >> 3
    }

    #[inline(always)]
    pub fn step(self) -> usize {
        self.0 as usize & 7
    }
}

#[derive(Default)]
pub struct Trail {
    /// Each comes after its parent.
    links: Vec<Link>,
    next_collection: usize,
}

impl Trail {
    pub fn reset(&mut self) -> Result<(), Error> {
        self.links.clear();
        self.next_collection = FIRST_COLLECTION;
        memory::push(&mut self.links, Link::default())
    }

    /// Adds a link, and returns its place.
    #[inline(always)]
    pub fn push(&mut self, link: Link) -> Result<usize, Error> {
        if self.links.len() == Link::PLACES {
            return Err(Error::OutOfMemory);
        }
        memory::reserve(&mut self.links, 1)?;
        self.links.push(link);
        Ok(self.links.len() - 1)
    }

    /// The steps from a label back to its root.
    pub fn walk_back(&self, link: Link) -> impl Iterator<Item = Step> {
        let links = std::iter::successors(Some(link), |link| Some(self.links[link.parent()]));
        links.take_while(|link| link.parent() != 0).map(|link| Step::ALL[link.step()].reversed())
    }

    pub fn needs_collecting(&self) -> bool {
        self.links.len() >= self.next_collection
    }

    /// Marks and compacts. `visit_links` must pass every link that is in use to its argument.
    pub fn collect_garbage(
        &mut self,
        mut visit_links: impl FnMut(&mut dyn FnMut(&mut Link)),
    ) -> Result<(), Error> {
        let mut live: Vec<u64> = memory::zeroed(self.links.len().div_ceil(64))?;
        let mark = |live: &mut [u64], link: Link| live[link.parent() / 64] |= 1 << (link.parent() % 64);
        mark(&mut live, Link::default());
        visit_links(&mut |link| mark(&mut live, *link));
        for word in (0..live.len()).rev() {
            let mut done = 0;
            while let Some(bit) = (live[word] & !done).checked_ilog2() {
                done |= 1 << bit;
                mark(&mut live, self.links[word * 64 + bit as usize]);
            }
        }

        // A live link's new place is the number of live ones before it.
        let mut count = 0;
        let before = live.iter().map(|word| {
            count += word.count_ones();
            count - word.count_ones()
        });
        let before = memory::collected(before)?;
        let moved = |link: Link| {
            let (word, bit) = (link.parent() / 64, link.parent() % 64);
            Link::new((before[word] + (live[word] & !(u64::MAX << bit)).count_ones()) as usize, link.step())
        };
        let mut kept = 0;
        for (word, mut bits) in live.iter().copied().enumerate() {
            while bits != 0 {
                self.links[kept] = moved(self.links[word * 64 + bits.trailing_zeros() as usize]);
                (kept, bits) = (kept + 1, bits & (bits - 1));
            }
        }
        self.links.truncate(kept);
        visit_links(&mut |link| *link = moved(*link));
        self.next_collection = FIRST_COLLECTION.max(3 * kept);
        Ok(())
    }
}
