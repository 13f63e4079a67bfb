//! One break in a tree: the route walks to a wall, and on from its other side. Ruling out walls in groups is
//! several times faster than trying them one by one, however they are ordered.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::lca::{BLOCK, Lca, Node};
use crate::model::{Error, memory};

/// The pairs of nodes that have one wall between them, grouped so that most are ruled out together.
pub struct Crossings {
    /// Each node's place in its block.
    places: Vec<[u8; 2]>,
    /// Two blocks, and the range of `places` that joins them.
    groups: Vec<([usize; 2], Range<usize>)>,
}

/// Two nodes, as their blocks and their places in those.
#[derive(Clone, Copy)]
pub struct Crossing {
    blocks: [u16; 2],
    places: [u8; 2],
}

impl Crossing {
    pub const MOST_NODES: usize = BLOCK << u16::BITS;

    pub fn new(a: Node, b: Node) -> Crossing {
        let nodes = [a.min(b), a.max(b)];
        Crossing {
            blocks: nodes.map(|node| (node / BLOCK) as u16),
            places: nodes.map(|node| (node % BLOCK) as u8),
        }
    }
}

impl Crossings {
    pub fn new(mut crossings: Vec<Crossing>) -> Result<Crossings, Error> {
        crossings.sort_unstable_by_key(|crossing| bytemuck::cast::<_, u32>(crossing.blocks));
        let (mut groups, mut first) = (Vec::new(), 0);
        for group in crossings.chunk_by(|a, b| a.blocks == b.blocks) {
            memory::push(&mut groups, (group[0].blocks.map(usize::from), first..first + group.len()))?;
            first += group.len();
        }
        Ok(Crossings { places: memory::collected(crossings.iter().map(|crossing| crossing.places))?, groups })
    }

    /// The fewest steps with at most one break. Branch and bound: groups are tried in order of their lower bounds.
    pub fn shortest(&self, lca: &Lca, start: Node, goal: Node) -> Result<u32, Error> {
        let mut best = lca.distance(start, goal);
        let (from_start, from_goal) = (lca.bounds(start)?, lca.bounds(goal)?);
        let mut candidates = Vec::new();
        for (group, (blocks, _)) in self.groups.iter().enumerate() {
            for near in 0..2 {
                let bound = from_start[blocks[near]] + 2 + from_goal[blocks[1 - near]];
                if bound < best {
                    memory::push(&mut candidates, (Reverse(bound), group as u32, near as u8))?;
                }
            }
        }
        let mut candidates = BinaryHeap::from(candidates);
        while let Some((_, group, near)) = candidates.pop().filter(|&(Reverse(bound), ..)| bound < best) {
            let ((blocks, range), near) = (&self.groups[group as usize], usize::from(near));
            let (before, after) = (lca.distances(start, blocks[near]), lca.distances(goal, blocks[1 - near]));
            for sides in &self.places[range.clone()] {
                best = best.min(before[usize::from(sides[near])] + 2 + after[usize::from(sides[1 - near])]);
            }
        }
        Ok(best)
    }
}
