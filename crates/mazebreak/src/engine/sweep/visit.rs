//! One visit to a tile: take in its news, sweep it, and tell its neighbours and the next budget what improved.

use fearless_simd::Simd;

use super::arena::TableId;
use super::kernel::{Dirty, View, break_walls, settle, span};
use super::line::{Cells, LAST, Line, Row, SIDE, Table, ZERO, reordered};
use super::search::{News, Scratch, Search};
use crate::model::{Error, Step};

impl Search<'_, '_> {
    /// The tile's table, if that has improved.
    #[inline(always)]
    pub fn visit<S: Simd, const DIAGONALS: bool, const BACKWARD: bool>(
        &mut self,
        simd: S,
        (index, layer): (usize, usize),
        key: u64,
        news: News,
    ) -> Result<Option<TableId>, Error> {
        let (node, below) = (self.node(index, layer), self.highest(index, layer));
        let Scratch { tiles, tables, nodes, workspace, .. } = &mut *self.scratch;
        workspace[0].price::<S, DIAGONALS>(simd, self.grid, &tiles.list[index], &self.prices);

        // What a smaller budget has reached is no news: that budget follows it.
        let own = nodes[node].table;
        let id = match own {
            Some(id) => id,
            None => tables.push(below)?,
        };
        if let (Some(_), Some(below), 1..) = (own, below, news.below) {
            let [below, table] = tables.pair(below, id);
            for row in span(news.below) {
                Line::load(simd, &below[row]).lower(&mut table[row]);
            }
        }
        for side in Step::STRAIGHT {
            workspace[0].known[side as usize] = edge(&tables[id], side);
        }

        let mut dirty = Dirty::default();
        if let (Some(below), 1..) = (below, news.below) {
            let (tile, [below, table]) = (&tiles.list[index], tables.pair(below, id));
            let view = View { entrances: &tile.entrances[0], prices: &workspace[0].prices[0] };
            let walls = (&tile.walls, self.prices.per_break);
            dirty = break_walls::<S, DIAGONALS, BACKWARD>(simd, &view, walls, (below, news.below), table);
        }
        dirty.add(self.take_edges(simd, (index, layer), id, news.sides));
        if news.has_starts {
            dirty.add(self.take_starts(index, id));
        }

        let Scratch { tiles, tables, nodes, workspace, .. } = &mut *self.scratch;
        if dirty.rows == 0 {
            if own.is_none() {
                tables.pop();
            }
            return Ok(None);
        }
        let (tile, workspace) = (&tiles.list[index], &mut workspace[0]);
        let upright = View { entrances: &tile.entrances[0], prices: &workspace.prices[0] };
        let turned = View { entrances: &tile.entrances[1], prices: &workspace.prices[1] };
        let changed = settle::<S, DIAGONALS, BACKWARD>(
            simd,
            [upright, turned],
            &mut tables[id],
            &mut workspace.spare,
            dirty,
        );
        nodes[node].table = Some(id);

        let first = tile.first;
        if tile.has_walls && layer < self.query.breaks() {
            self.offer(first, layer + 1, key, News { below: changed, ..News::default() })?;
        }
        self.note_arrivals((index, layer), id);
        self.tell_neighbours(simd, (index, layer), id)?;
        Ok(Some(id))
    }

    /// Lowers some edges of a table to what the neighbours there know.
    #[inline(always)]
    fn take_edges<S: Simd>(
        &mut self,
        simd: S,
        (index, layer): (usize, usize),
        id: TableId,
        sides: u8,
    ) -> Dirty {
        let (first, mut dirty) = (self.scratch.tiles.list[index].first, Dirty::default());
        for side in Step::STRAIGHT {
            if sides >> side as u8 & 1 != 0
                && let Some(beside) = self.scratch.tiles.beside(first, side)
                && let Some(beside) = self.scratch.tiles.find(beside)
                && let Some(beside) = self.scratch.nodes[self.node(beside, layer)].table
            {
                let Scratch { tables, workspace, .. } = &mut *self.scratch;
                let known = &mut workspace[0].known[side as usize];
                let improved = Line::load(simd, &edge(&tables[beside], side.reversed())).lower(known);
                dirty.add(lower_edge(&mut tables[id], side, known, improved));
            }
        }
        dirty
    }

    fn take_starts(&mut self, index: usize, id: TableId) -> Dirty {
        let (Scratch { tiles, tables, .. }, mut dirty) = (&mut *self.scratch, Dirty::default());
        for end in tiles.ends_of(index).iter().filter(|end| !end.is_goal) {
            let (row, col) = tiles.list[index].place(end.at);
            tables[id][row][col] = ZERO;
            dirty.add(Dirty { rows: 1 << row, cols: 1 << col });
        }
        dirty
    }

    #[inline(always)]
    fn note_arrivals(&mut self, (index, layer): (usize, usize), id: TableId) {
        for end in 0..self.scratch.tiles.ends_of(index).len() {
            let end = self.scratch.tiles.ends_of(index)[end];
            if end.is_goal {
                let (row, col) = self.scratch.tiles.list[index].place(end.at);
                self.arrive(layer, self.scratch.tables[id][row][col], end.at);
            }
        }
    }

    #[inline(always)]
    fn tell_neighbours<S: Simd>(
        &mut self,
        simd: S,
        (index, layer): (usize, usize),
        id: TableId,
    ) -> Result<(), Error> {
        let (tile, mut keys) = (&self.scratch.tiles.list[index], [None; 4]);
        for side in Step::STRAIGHT {
            let edge = Line::load(simd, &edge(&self.scratch.tables[id], side));
            let improved = edge.below(Line::load(simd, &self.scratch.workspace[0].known[side as usize]));
            if improved != 0 {
                keys[side as usize] =
                    Some(edge.only(improved).plus(Line::load(simd, &tile.ahead[side as usize])).least());
            }
        }
        let first = tile.first;
        for side in Step::STRAIGHT {
            if let (Some(key), Some(beside)) = (keys[side as usize], self.scratch.tiles.beside(first, side)) {
                self.offer(
                    beside,
                    layer,
                    key,
                    News { sides: 1 << side.reversed() as u8, ..News::default() },
                )?;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn edge(table: &Table, side: Step) -> Row {
    match side {
        Step::East => Row::from_fn(|row| table[row][LAST]),
        Step::West => Row::from_fn(|row| table[row][0]),
        Step::South => table[LAST],
        _ => table[0],
    }
}

/// The edge beside this one may have lowered a corner further already.
#[inline(always)]
fn lower_edge(table: &mut Table, side: Step, edge: &Row, improved: Cells) -> Dirty {
    let place = if matches!(side, Step::East | Step::South) { LAST } else { 0 };
    let (along, across) = (reordered(improved), u16::from(improved != 0) << place);
    if side.rows() == 0 {
        (0..SIDE).for_each(|row| table[row][place] = table[row][place].min(edge[row]));
        Dirty { rows: along, cols: across }
    } else {
        (0..SIDE).for_each(|col| {
            table[place].0[col] = (table[place].0[col] as i64).min(edge.0[col] as i64) as u64
        });
        Dirty { rows: across, cols: along }
    }
}
