//! Which of many pairs have an end in common.

use crate::model::{Error, PackedPos, Pos, memory};

/// A search from one side seldom beats fewer searches between pairs than this.
const FEWEST: usize = 3;

/// Groups of pairs that have one start or one goal. Each pair goes with the commoner of its ends, or with no group.
pub struct Groups {
    /// For each pair in a group: its kind, whether its common end is the goal, that end, and its own index.
    members: Vec<((usize, bool, PackedPos), usize)>,
}

impl Groups {
    /// Each pair is a start, a goal and a kind. Only pairs of one kind are grouped.
    pub fn new(pairs: impl ExactSizeIterator<Item = (Pos, Pos, usize)> + Clone) -> Result<Self, Error> {
        // Rough counts spare most batches the sort. Collisions cost only time, and are the same on every run.
        let bits = pairs.len().saturating_mul(8).clamp(2, 1 << 22).ilog2();
        let mut counts: Vec<[u16; 2]> = memory::zeroed(1 << bits)?;
        let slot = |at: Pos| {
            (((at.row as u64) << 32 | at.col as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - bits))
                as usize
        };
        for (start, goal, _) in pairs.clone() {
            counts[slot(start)][0] = counts[slot(start)][0].saturating_add(1);
            counts[slot(goal)][1] = counts[slot(goal)][1].saturating_add(1);
        }
        let mut members = Vec::new();
        for (index, (start, goal, kind)) in pairs.enumerate() {
            let (with_start, with_goal) = (counts[slot(start)][0], counts[slot(goal)][1]);
            if usize::from(with_start.max(with_goal)) >= FEWEST {
                let end = if with_goal > with_start { goal } else { start };
                memory::push(&mut members, ((kind, with_goal > with_start, end.into()), index))?;
            }
        }
        members.sort_unstable();
        Ok(Groups { members })
    }

    /// For each group, whether its common end is the goal, and the indices of its pairs in order.
    pub fn iter(&self) -> impl Iterator<Item = (bool, impl ExactSizeIterator<Item = usize> + Clone)> {
        let groups =
            self.members.chunk_by(|one, other| one.0 == other.0).filter(|group| group.len() >= FEWEST);
        groups.map(|group| (group[0].0.1, group.iter().map(|member| member.1)))
    }
}
