//! Searches between two cells where every move is straight and costs 1.

mod memo;
mod reach;
mod request;
mod scalar;
#[cfg(test)]
mod tests;
mod tiled;

use memo::Memo;
pub use reach::Reach;
pub use request::{Answer, Request, Want};
use tiled::{GiveUp, Tiled};

use crate::{Cell, Error, Grid};

/// Up to this budget every request is answered, and quickly.
pub const QUICK_BUDGET: usize = tiled::MAX_BUDGET;

#[derive(Default)]
pub struct Unit {
    tiled: Tiled,
    memo: Memo,
}

impl Unit {
    /// Whether [`Unit::search`] takes this budget on this grid.
    pub fn takes(grid: &Grid, budget: usize) -> bool {
        budget <= QUICK_BUDGET || budget <= scalar::MAX_BUDGET && scalar::fits(grid)
    }

    pub fn search(&mut self, grid: &Grid, request: Request) -> Result<Answer, Error> {
        if let Some(answer) = trivial(grid, request) {
            Ok(answer)
        } else if request.budget > QUICK_BUDGET {
            scalar::search(grid, request)
        } else if Memo::takes(grid, request) {
            Ok(Answer::of_length(self.memo.length(&mut self.tiled, grid, request)?))
        } else {
            let mut answer = tiles_first(&mut self.tiled, grid, request)?;
            if let Some(budget) = answer.rest.take() {
                answer.routes.extend(self.search(grid, Request { budget, ..request })?.routes);
            }
            Ok(answer)
        }
    }

    /// The answer if a route within [`QUICK_BUDGET`] never steps away from the goal. No budget can beat it.
    pub fn direct(&mut self, grid: &Grid, request: Request) -> Result<Option<Answer>, Error> {
        let request = Request { budget: QUICK_BUDGET, ..request };
        if let Some(answer) = trivial(grid, request) {
            return Ok(Some(answer));
        }
        let answer = self.tiled.search(grid, request, GiveUp::OnDetour)?;
        Ok(answer.filter(|answer| answer.length.is_some()))
    }
}

/// The answer to a request that needs no search.
fn trivial(grid: &Grid, request: Request) -> Option<Answer> {
    match (grid.cell(request.start), grid.cell(request.goal)) {
        (Cell::Solid, _) | (_, Cell::Solid) => Some(Answer::default()),
        _ if request.start == request.goal => {
            Some(Answer { routes: vec![Vec::new()], ..Answer::of_length(Some(0)) })
        }
        (_, Cell::Wall) if request.budget == 0 => Some(Answer::default()),
        _ => None,
    }
}

/// Searches by tiles, and starts again a cell at a time if that turns out to suit the map better.
fn tiles_first(tiled: &mut Tiled, grid: &Grid, request: Request) -> Result<Answer, Error> {
    let cells = grid.rows() * grid.cols();
    let large = cells > scalar::LARGE_GRID;
    // For a length alone, tiles take the least memory.
    let give_up = if !scalar::fits(grid) || large && request.want == Want::Length {
        GiveUp::Never
    } else {
        let bytes_a_cell = if request.budget <= 1 { 0.75 } else { 8.0 };
        let least = if request.want == Want::Curve { 40 << 20 } else { 24 << 20 };
        GiveUp::OnCrawlOrLog(((cells as f64 * bytes_a_cell) as usize).max(least))
    };
    match tiled.search(grid, request, give_up)? {
        Some(answer) => Ok(answer),
        None => {
            // In tile expansions, the least that starting again takes.
            tiled.work += cells / 64;
            if large || request.want == Want::Curve {
                tiled.release();
            }
            scalar::search(grid, request)
        }
    }
}
