//! Answers as NumPy arrays.

use std::io::{self, Write};

use mazebreak::Route;
use npyz::{AutoSerialize, WriteOptions, WriterBuilder};

use super::number::{chokepoint_values, point_values, shortcut_values};
use crate::answer::Answer;

pub fn write(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match answer {
        Answer::Route(route) => cells(out, Some(route)),
        Answer::NoRoute { why, .. } => cells(out, why.partial()),
        Answer::Tradeoff(points) => array(out, [points.len(), 3], points.iter().flat_map(point_values)),
        Answer::Shortcuts { all, listed } => {
            array(out, [*listed, 4], all.walls()[..*listed].iter().flat_map(shortcut_values))
        }
        Answer::Chokepoints { all, listed } => {
            array(out, [*listed, 4], all.cells()[..*listed].iter().flat_map(chokepoint_values))
        }
        Answer::Field(field) => array(out, [field.rows(), field.cols()], field.costs().iter().copied()),
    }
}

fn cells(out: impl Write, route: Option<&Route>) -> io::Result<()> {
    let numbers = route.into_iter().flat_map(Route::cells).flat_map(|at| [at.row as i64, at.col as i64]);
    array(out, [route.map_or(0, |route| route.steps() + 1), 2], numbers)
}

fn array<T: AutoSerialize>(
    out: impl Write,
    shape: [usize; 2],
    values: impl IntoIterator<Item = T>,
) -> io::Result<()> {
    let shape = shape.map(|side| side as u64);
    let mut array = WriteOptions::new().default_dtype().shape(&shape).writer(out).begin_nd()?;
    array.extend(values)?;
    array.finish()
}

/// The header of `len` floats. It has one size whatever `len` is, so a stream's can be written again at the end.
pub fn stream_header(out: impl Write, len: usize) -> io::Result<()> {
    let options = WriteOptions::new_header_only().dtype(f64::default_dtype());
    options.shape(&[len as u64]).writer(out).write_header_only().map(drop)
}
