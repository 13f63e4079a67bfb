//! Answers as CSV.

use std::io::{self, Write};

use mazebreak::Route;
use mazebreak::format::Frame;

use super::number::{self, chokepoint_values, point_values, shortcut_values};
use crate::answer::Answer;

pub fn write(out: &mut impl Write, answer: &Answer, frame: Option<&Frame>) -> io::Result<()> {
    match answer {
        Answer::Route(route) => cells(out, Some(route), frame),
        Answer::NoRoute { why, .. } => cells(out, why.partial(), frame),
        Answer::Tradeoff(points) => table(out, &["breaks", "steps", "cost"], points.iter().map(point_values)),
        Answer::Shortcuts { all, listed } => {
            table(out, &["row", "col", "cost", "saving"], all.walls()[..*listed].iter().map(shortcut_values))
        }
        Answer::Chokepoints { all, listed } => table(
            out,
            &["row", "col", "cost", "detour"],
            all.cells()[..*listed].iter().map(chokepoint_values),
        ),
        Answer::Field(field) => {
            table(out, &[], field.costs().chunks(field.cols()).map(|row| row.iter().copied()))
        }
    }
}

fn cells(out: &mut impl Write, route: Option<&Route>, frame: Option<&Frame>) -> io::Result<()> {
    let mut walls = route.into_iter().flat_map(Route::broken).peekable();
    let rows = route.into_iter().flat_map(Route::cells).map(|at| {
        let broken = f64::from(walls.next_if_eq(&&at).is_some());
        let world = frame.map(|frame| frame.to_world(at)).into_iter().flat_map(|point| [point.x, point.y]);
        [at.row as f64, at.col as f64, broken].into_iter().chain(world.map(number::metres))
    });
    table(out, &["row", "col", "broken", "x", "y"][..if frame.is_some() { 5 } else { 3 }], rows)
}

/// Rows of numbers, under a `header` unless that is empty.
pub fn table(
    out: impl Write,
    header: &[&str],
    rows: impl Iterator<Item: IntoIterator<Item = f64>>,
) -> io::Result<()> {
    let (mut csv, mut field) = (::csv::Writer::from_writer(out), Vec::new());
    if !header.is_empty() {
        csv.write_record(header)?;
    }
    for row in rows {
        for value in row {
            field.clear();
            number::exact(&mut field, value)?;
            csv.write_field(&field)?;
        }
        csv.write_record(None::<&[u8]>)?;
    }
    csv.flush()
}
