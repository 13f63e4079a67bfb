//! Distances in a tree, from nothing but its nodes' depths in depth-first order.
//!
//! A distance is two depths less twice that of the *fork*, the deepest ancestor that both nodes have. Of the
//! nodes after the one, up to the other, the shallowest is a child of the fork.

use crate::{Error, memory};

/// A place in depth-first order.
pub type Node = usize;

/// Nodes that are close in that order are mostly close in the tree, so they are bounded a block at a time.
pub const BLOCK: usize = 256;

pub struct Depths {
    depths: Vec<u32>,
    /// The least depth in each block.
    shallowest: Vec<u32>,
}

impl Depths {
    pub fn new(depths: Vec<u32>) -> Result<Depths, Error> {
        Ok(Depths { shallowest: memory::collected(depths.chunks(BLOCK).map(least))?, depths })
    }

    pub fn distance(&self, a: Node, b: Node) -> u32 {
        self.depths[a] + self.depths[b] - 2 * self.fork(a, b)
    }

    /// The distance to each node of a block.
    pub fn distances(&self, from: Node, block: usize) -> [u32; BLOCK] {
        let (first, last) = self.ends(block);
        let nearest = from.clamp(first, last);
        let (mut distances, deepest_fork) = ([0; BLOCK], self.fork(from, nearest));
        let mut note =
            |node: Node, fork| distances[node % BLOCK] = self.depths[from] + self.depths[node] - 2 * fork;
        note(nearest, deepest_fork);
        let mut fork = deepest_fork;
        for node in nearest + 1..last + 1 {
            fork = fork.min(self.depths[node] - 1);
            note(node, fork);
        }
        fork = deepest_fork;
        for node in (first..nearest).rev() {
            fork = fork.min(self.depths[node + 1] - 1);
            note(node, fork);
        }
        distances
    }

    /// For each block, a distance that none of its nodes is nearer than.
    pub fn bounds(&self, from: Node) -> Result<Vec<u32>, Error> {
        let (mut bounds, own) = (memory::zeroed(self.shallowest.len())?, from / BLOCK);
        let mut pass = |fork: u32, block: usize| {
            bounds[block] = self.depths[from] + self.shallowest[block].max(fork) - 2 * fork;
            fork.min(self.shallowest[block].saturating_sub(1))
        };
        let (first, last) = self.ends(own);
        (0..own).rev().fold(self.fork(from, first), &mut pass);
        (own + 1..self.shallowest.len()).fold(self.fork(from, last), &mut pass);
        Ok(bounds)
    }

    fn ends(&self, block: usize) -> (Node, Node) {
        (block * BLOCK, self.depths.len().min((block + 1) * BLOCK) - 1)
    }

    /// The depth of the fork.
    fn fork(&self, a: Node, b: Node) -> u32 {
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

fn least(depths: &[u32]) -> u32 {
    depths.iter().fold(u32::MAX, |least, &depth| least.min(depth))
}
