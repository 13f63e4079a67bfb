//! Tables in blocks that never move, each as large as all before it.

use std::ops::{Index, IndexMut};
use std::slice;

use super::line::Table;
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

    #[inline(always)]
    pub fn push(&mut self, table: &Table) -> Result<TableId, Error> {
        let id = TableId::MIN.checked_add(self.len).ok_or(Error::OutOfMemory)?;
        let (block, index) = place(id);
        if block == self.blocks.len() {
            memory::push(&mut self.blocks, memory::room_for(1 << block)?)?;
        }
        self.blocks[block].truncate(index);
        self.blocks[block].extend_from_slice(slice::from_ref(table));
        self.len += 1;
        Ok(id)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Table> {
        self.blocks.iter().flatten().take(self.len())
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
