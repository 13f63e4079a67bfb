//! Distances in a tree, by lowest common ancestor (LCA) as a range minimum over depths in preorder.
//!
//! A distance is two depths less twice that of the LCA. Of the nodes after the earlier one, up to and including
//! the later, the shallowest is a child of the LCA.

use crate::model::{Error, memory};

/// A place in preorder.
pub type Node = usize;

/// Nodes that are close in that order are mostly close in the tree, so they are bounded a block at a time.
pub const BLOCK: usize = 256;

pub struct Lca {
    depths: Vec<u32>,
    /// The least depth in each block.
    shallowest: Vec<u32>,
}

impl Lca {
    pub fn new(depths: Vec<u32>) -> Result<Lca, Error> {
        Ok(Lca { shallowest: memory::collected(depths.chunks(BLOCK).map(least))?, depths })
    }

    pub fn distance(&self, a: Node, b: Node) -> u32 {
        self.depths[a] + self.depths[b] - 2 * self.ancestor_depth(a, b)
    }

    pub fn distances(&self, from: Node) -> Result<Distances<'_>, Error> {
        let (bounds, slots) = (self.bounds(from)?, memory::zeroed(self.shallowest.len())?);
        Ok(Distances { lca: self, from, bounds, slots, known: Vec::new() })
    }

    /// The distance to each node of a block.
    fn distances_in(&self, from: Node, block: usize) -> [u32; BLOCK] {
        let (first, last) = self.ends(block);
        let nearest = from.clamp(first, last);
        let (mut distances, deepest) = ([0; BLOCK], self.ancestor_depth(from, nearest));
        let mut note = |node: Node, ancestor| {
            distances[node % BLOCK] = self.depths[from] + self.depths[node] - 2 * ancestor
        };
        note(nearest, deepest);
        let mut ancestor = deepest;
        for node in nearest + 1..last + 1 {
            ancestor = ancestor.min(self.depths[node] - 1);
            note(node, ancestor);
        }
        ancestor = deepest;
        for node in (first..nearest).rev() {
            ancestor = ancestor.min(self.depths[node + 1] - 1);
            note(node, ancestor);
        }
        distances
    }

    /// For each block, a lower bound on the distance to its nodes.
    fn bounds(&self, from: Node) -> Result<Vec<u32>, Error> {
        let (mut bounds, own) = (memory::zeroed(self.shallowest.len())?, from / BLOCK);
        let mut pass = |ancestor: u32, block: usize| {
            bounds[block] = self.depths[from] + self.shallowest[block].max(ancestor) - 2 * ancestor;
            ancestor.min(self.shallowest[block].saturating_sub(1))
        };
        let (first, last) = self.ends(own);
        (0..own).rev().fold(self.ancestor_depth(from, first), &mut pass);
        (own + 1..self.shallowest.len()).fold(self.ancestor_depth(from, last), &mut pass);
        Ok(bounds)
    }

    fn ends(&self, block: usize) -> (Node, Node) {
        (block * BLOCK, self.depths.len().min((block + 1) * BLOCK) - 1)
    }

    /// The depth of the lowest common ancestor.
    fn ancestor_depth(&self, a: Node, b: Node) -> u32 {
        let (start, end) = (a.min(b) + 1, a.max(b) + 1);
        let whole = start.div_ceil(BLOCK)..end / BLOCK;
        let child = if whole.is_empty() {
            least(&self.depths[start..end])
        } else {
            let (before, after) =
                (&self.depths[start..whole.start * BLOCK], &self.depths[whole.end * BLOCK..end]);
            least(before).min(least(&self.shallowest[whole])).min(least(after))
        };
        self.depths[a].min(child - 1)
    }
}

/// From one node to all others, worked out a block at a time as they are wanted.
pub struct Distances<'a> {
    lca: &'a Lca,
    from: Node,
    bounds: Vec<u32>,
    /// For each block, its index in `known` plus one, or 0.
    slots: Vec<u32>,
    known: Vec<[u32; BLOCK]>,
}

impl Distances<'_> {
    /// No node of the block is nearer than this.
    #[inline]
    pub fn bound(&self, block: usize) -> u32 {
        self.bounds[block]
    }

    pub fn in_block(&mut self, block: usize) -> Result<&[u32; BLOCK], Error> {
        if self.slots[block] == 0 {
            memory::push(&mut self.known, self.lca.distances_in(self.from, block))?;
            self.slots[block] = self.known.len() as u32;
        }
        Ok(&self.known[self.slots[block] as usize - 1])
    }
}

fn least(depths: &[u32]) -> u32 {
    depths.iter().fold(u32::MAX, |least, &depth| least.min(depth))
}
