//! MovingAI files as the yardstick reads them: a row at a time, and trusted.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};

use mazebreak::internal::GridBuilder;
use mazebreak::{Grid, Pos};

use crate::Fallible;

const HEADER_LINES: usize = 4;

pub fn read_map(path: &str) -> Fallible<Grid> {
    let lines = BufReader::with_capacity(1 << 16, File::open(path)?).split(b'\n');
    let mut builder = None;
    for line in lines.skip(HEADER_LINES) {
        let mut row = line?;
        row.truncate(row.trim_ascii_end().len());
        if row.is_empty() {
            break;
        }
        row.iter_mut().for_each(|cell| *cell = u8::from((*cell != b'.') & (*cell != b'G') & (*cell != b'S')));
        let builder = match &mut builder {
            Some(builder) => builder,
            none => none.insert(GridBuilder::new(row.len())?),
        };
        builder.push_bytes(&row, 0)?;
    }
    Ok(builder.ok_or("the map has no rows")?.finish()?)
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
