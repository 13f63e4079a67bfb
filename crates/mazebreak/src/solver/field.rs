//! The cost of reaching every cell.

use super::engines::Engines;
use super::plan::{self, ForField, LAST_ROW_ANSWERS};
use crate::engine::label_setting::dijkstra;
use crate::model::{Error, Field, Grid, Query, usable_ends};

impl Engines {
    pub fn field(&mut self, grid: &Grid, query: &Query) -> Result<Field, Error> {
        let starts = usable_ends(grid, query.starts())?;
        for engine in plan::for_field(grid, query) {
            let costs = match engine {
                ForField::Bfs => self.bfs.field(grid, &starts, query.breaks())?,
                ForField::Dijkstra => dijkstra::from_starts(grid, query, &starts)?,
                ForField::LabelSetting => Some(self.label_setting.field(grid, query)?),
            };
            if let Some(costs) = costs {
                return Ok(Field { cols: grid.cols(), costs });
            }
        }
        unreachable!("{LAST_ROW_ANSWERS}")
    }
}
