//! Answers as NumPy arrays, in version 1.0 of the .npy format.

use std::io::{self, Write};

use crate::answer::Answer;

/// The header always has this length, so that a stream's can be written again once its length is known.
const HEADER: usize = 128;

pub const FLOAT64: &str = "<f8";
const INT64: &str = "<i8";

pub fn write(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    match answer {
        Answer::Route(route) => {
            header(out, INT64, &[route.steps() + 1, 2])?;
            let mut indices = route.cells().flat_map(|at| [at.row, at.col]);
            indices.try_for_each(|index| out.write_all(&(index as i64).to_le_bytes()))
        }
        Answer::NoRoute(_) => header(out, INT64, &[0, 2]),
        Answer::Tradeoff(points) => {
            header(out, FLOAT64, &[points.len(), 3])?;
            floats(out, points.iter().flat_map(super::point_values))
        }
        Answer::Shortcuts { all, listed } => {
            header(out, FLOAT64, &[*listed, 4])?;
            floats(out, all.walls()[..*listed].iter().flat_map(super::shortcut_values))
        }
        Answer::Field(field) => {
            header(out, FLOAT64, &[field.rows(), field.cols()])?;
            floats(out, field.costs().iter().copied())
        }
    }
}

pub fn header(out: &mut impl Write, dtype: &str, shape: &[usize]) -> io::Result<()> {
    let magic = b"\x93NUMPY\x01\x00";
    let length = HEADER - magic.len() - size_of::<u16>();
    let shape: String = shape.iter().map(|side| format!("{side},")).collect();
    let fields = format!("{{'descr': '{dtype}', 'fortran_order': False, 'shape': ({shape}), }}");
    out.write_all(magic)?;
    out.write_all(&(length as u16).to_le_bytes())?;
    writeln!(out, "{fields:width$}", width = length - 1)
}

pub fn floats(out: &mut impl Write, values: impl IntoIterator<Item = f64>) -> io::Result<()> {
    values.into_iter().try_for_each(|value| out.write_all(&value.to_le_bytes()))
}
