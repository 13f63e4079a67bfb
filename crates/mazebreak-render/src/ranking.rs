//! Cells that an answer ranks, best or worst first.

use mazebreak::{Chokepoint, Pos, Shortcuts};

#[derive(Clone, Copy)]
pub(crate) enum Ranking<'a> {
    /// The first so many.
    Shortcuts(&'a Shortcuts, usize),
    Chokepoints(&'a [Chokepoint]),
}

/// A ranked cell, and what it is coloured by. That is infinite for a chokepoint that would leave no route.
#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    pub rank: usize,
    pub at: Pos,
    pub value: f64,
}

impl<'a> Ranking<'a> {
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Ranked> + ExactSizeIterator + 'a {
        let count = match self {
            Ranking::Shortcuts(_, count) => count,
            Ranking::Chokepoints(cells) => cells.len(),
        };
        (0..count).map(move |rank| match self {
            Ranking::Shortcuts(all, _) => {
                let wall = all.walls()[rank];
                Ranked { rank, at: wall.at(), value: wall.saving().unwrap_or(wall.cost()) }
            }
            Ranking::Chokepoints(cells) => {
                Ranked { rank, at: cells[rank].at(), value: cells[rank].detour().unwrap_or(f64::INFINITY) }
            }
        })
    }

    /// The walls that a shortcut breaks, if there are several.
    pub fn run(self, cell: Ranked) -> Option<impl Iterator<Item = Pos> + 'a> {
        let Ranking::Shortcuts(all, _) = self else { return None };
        Some(all.broken(&all.walls()[cell.rank])).filter(|run| run.len() > 1)
    }

    /// What one is called, and what the first is.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Ranking::Shortcuts(..) => ("shortcut", "best"),
            Ranking::Chokepoints(_) => ("chokepoint", "worst"),
        }
    }
}
