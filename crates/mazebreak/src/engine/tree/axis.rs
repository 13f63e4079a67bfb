//! The runs along one axis, as a tree in which each edge is a step along the other.

use super::lca::{Lca, Node};
use crate::engine::common::Runs;
use crate::model::{Error, Grid, Pos, memory};

/// The node of a run that is not in the tree.
pub const OUTSIDE: u32 = u32::MAX;

pub struct Axis {
    pub runs: Runs,
    /// By run.
    pub nodes: Vec<u32>,
    pub lca: Lca,
}

impl Axis {
    /// The rows' runs that an open cell reaches, or `None` if they hold a loop.
    pub fn new(grid: &Grid, from: Pos) -> Result<Option<Axis>, Error> {
        let runs = Runs::peeled(grid)?;
        let Some(root) = runs.root_of(runs.run_at(from)) else { return Ok(None) };
        let edges = runs.dead_ends()?;
        let mut sizes = memory::filled(runs.all().len(), 1u32)?;
        for &[child, parent] in &edges {
            sizes[parent as usize] += sizes[child as usize];
        }
        let mut depths = memory::zeroed_densely(sizes[root as usize] as usize)?;
        let mut nodes = memory::filled(sizes.len(), OUTSIDE)?;
        nodes[root as usize] = 0;
        // Children take their places from the end of their parent's range, which shrinks.
        for [child, parent] in edges.iter().rev().map(|edge| edge.map(|run| run as usize)) {
            if nodes[parent] != OUTSIDE {
                sizes[parent] -= sizes[child];
                nodes[child] = nodes[parent] + sizes[parent];
                depths[nodes[child] as usize] = depths[nodes[parent] as usize] + 1;
            }
        }
        Ok(Some(Axis { runs, nodes, lca: Lca::new(depths)? }))
    }

    /// The cell is open.
    pub fn node(&self, at: Pos) -> Option<Node> {
        Some(self.nodes[self.runs.run_at(at) as usize])
            .filter(|&node| node != OUTSIDE)
            .map(|node| node as Node)
    }
}
