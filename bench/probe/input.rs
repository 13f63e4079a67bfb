//! MovingAI files.

use std::fs;

use mazebreak::format::{Reader, read_costs};
use mazebreak::{Grid, Pos};

use crate::Fallible;

pub fn read_map(path: &str, costs: Option<&String>) -> Fallible<Grid> {
    let mut grid = Reader::new().with_format("movingai").read_path(path)?.into_grid();
    if let Some(costs) = costs {
        read_costs(costs, &mut grid)?;
    }
    Ok(grid)
}

pub fn read_scenario(path: &str) -> Fallible<Vec<(Pos, Pos)>> {
    let ends = |line: &str| {
        let fields = line.split_ascii_whitespace().skip(4).take(4);
        match fields.map(str::parse).collect::<Result<Vec<usize>, _>>()?[..] {
            [x0, y0, x1, y1] => Ok((Pos::new(y0, x0), Pos::new(y1, x1))),
            _ => Err(format!("{line:?} is not a query").into()),
        }
    };
    fs::read_to_string(path)?.lines().skip(1).map(ends).collect()
}
