//! Tables in blocks that never move, each as large as all before it.

use std::ops::{Index, IndexMut};

use super::line::{Row, Table};
use crate::model::{Error, memory};

/// A table's number, from 1.
pub type TableId = std::num::NonZeroU32;

#[derive(Default)]
pub struct Arena {
    blocks: Vec<Vec<Table>>,
    len: u32,
}

impl Arena {
    pub fn len(&self) -> usize {
        self.len as usize
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    /// Adds a copy of a table, or one that reaches nothing.
    #[inline(always)]
    pub fn push(&mut self, original: Option<TableId>) -> Result<TableId, Error> {
        let id = TableId::MIN.checked_add(self.len).ok_or(Error::OutOfMemory)?;
        let (block, index) = place(id);
        if block == self.blocks.len() {
            memory::push(&mut self.blocks, memory::room_for(1 << block)?)?;
        }
        let (earlier, [last, ..]) = self.blocks.split_at_mut(block) else { unreachable!() };
        last.truncate(index);
        match original.map(place) {
            None => last.push([Row::UNREACHED; _]),
            Some((from, index)) if from == block => last.extend_from_within(index..=index),
            Some((from, index)) => last.extend_from_slice(&earlier[from][index..=index]),
        }
        self.len += 1;
        Ok(id)
    }

    pub fn pop(&mut self) {
        self.len -= 1;
    }

    pub fn iter(&self) -> impl Iterator<Item = &Table> {
        self.blocks.iter().flatten().take(self.len())
    }

    /// Two different tables.
    #[inline(always)]
    pub fn pair(&mut self, first: TableId, second: TableId) -> [&mut Table; 2] {
        let (first, second) = (place(first), place(second));
        let pair = match first.0 == second.0 {
            true => self.blocks[first.0].get_disjoint_mut([first.1, second.1]),
            false => self
                .blocks
                .get_disjoint_mut([first.0, second.0])
                .map(|[a, b]| [&mut a[first.1], &mut b[second.1]]),
        };
        pair.expect("the tables exist and differ")
    }
}

#[inline]
fn place(id: TableId) -> (usize, usize) {
    (id.ilog2() as usize, (id.get() - (1 << id.ilog2())) as usize)
}

impl Index<TableId> for Arena {
    type Output = Table;

    #[inline]
    fn index(&self, id: TableId) -> &Table {
        &self.blocks[place(id).0][place(id).1]
    }
}

impl IndexMut<TableId> for Arena {
    #[inline]
    fn index_mut(&mut self, id: TableId) -> &mut Table {
        &mut self.blocks[place(id).0][place(id).1]
    }
}
