//! One break in a perfect maze: the route walks to a wall, and on from its other side. Ruling out walls in groups is
//! several times faster than trying them one by one, however they are ordered.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::lca::{BLOCK, Distances, Lca, Node};
use crate::model::{Error, memory};

/// Something for each side of a wall, in each of the two trees.
type Sides<T> = [[T; 2]; 2];

/// The pairs of cells that have one wall between them, grouped so that most are ruled out together.
pub struct Crossings {
    /// Each node's place in its block.
    places: Vec<Sides<u8>>,
    /// The blocks, and the range of `places` that joins them.
    groups: Vec<(Sides<u16>, Range<u32>)>,
}

/// The nodes of two cells, as their blocks and their places in those.
#[derive(Clone, Copy)]
pub struct Crossing {
    blocks: Sides<u16>,
    places: Sides<u8>,
}

impl Crossing {
    pub const MOST_NODES: usize = BLOCK << u16::BITS;

    #[inline]
    pub fn new(a: [u32; 2], b: [u32; 2]) -> Crossing {
        let sides = if a[0] < b[0] { [a, b] } else { [b, a] };
        Crossing {
            blocks: sides.map(|nodes| nodes.map(|node| (node as usize / BLOCK) as u16)),
            places: sides.map(|nodes| nodes.map(|node| (node as usize % BLOCK) as u8)),
        }
    }
}

impl Crossings {
    pub fn new(mut crossings: Vec<Crossing>) -> Result<Crossings, Error> {
        crossings.sort_unstable_by_key(|crossing| bytemuck::cast::<_, u64>(crossing.blocks));
        let (mut groups, mut first) = (Vec::new(), 0);
        for group in crossings.chunk_by(|a, b| a.blocks == b.blocks) {
            memory::push(&mut groups, (group[0].blocks, first..first + group.len() as u32))?;
            first += group.len() as u32;
        }
        Ok(Crossings { places: memory::collected(crossings.iter().map(|crossing| crossing.places))?, groups })
    }

    /// The fewest steps between two `ends` with at most one break, where `best` is the fewest with none.
    /// Branch and bound: groups are tried in order of their lower bounds.
    pub fn shortest(&self, trees: [&Lca; 2], ends: [[Node; 2]; 2], mut best: u32) -> Result<u32, Error> {
        let from =
            |end: [Node; 2]| Ok::<_, Error>([trees[0].distances(end[0])?, trees[1].distances(end[1])?]);
        let (mut from_start, mut from_goal) = (from(ends[0])?, from(ends[1])?);
        let bound = |from: &[Distances; 2], blocks: [u16; 2]| {
            from[0].bound(blocks[0].into()) + from[1].bound(blocks[1].into())
        };
        let mut candidates = Vec::new();
        for (group, (blocks, _)) in self.groups.iter().enumerate() {
            for near in 0..2 {
                let bound = bound(&from_start, blocks[near]) + 2 + bound(&from_goal, blocks[1 - near]);
                if bound < best {
                    memory::push(&mut candidates, (Reverse(bound), group as u32, near as u8))?;
                }
            }
        }
        let mut candidates = BinaryHeap::from(candidates);
        while let Some((_, group, near)) = candidates.pop().filter(|&(Reverse(bound), ..)| bound < best) {
            let ((blocks, range), near) = (&self.groups[group as usize], usize::from(near));
            let (before, after) =
                (in_blocks(&mut from_start, blocks[near])?, in_blocks(&mut from_goal, blocks[1 - near])?);
            let steps = |to: [&[u32; BLOCK]; 2], places: [u8; 2]| {
                to[0][usize::from(places[0])] + to[1][usize::from(places[1])]
            };
            for sides in &self.places[range.start as usize..range.end as usize] {
                best = best.min(steps(before, sides[near]) + 2 + steps(after, sides[1 - near]));
            }
        }
        Ok(best)
    }
}

fn in_blocks<'a>(
    [rows, columns]: &'a mut [Distances; 2],
    blocks: [u16; 2],
) -> Result<[&'a [u32; BLOCK]; 2], Error> {
    Ok([rows.in_block(blocks[0].into())?, columns.in_block(blocks[1].into())?])
}
