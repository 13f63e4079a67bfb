//! Answers as CSV. Every value is a number, so nothing needs quoting.

use std::io::{self, Write};

use mazebreak::Route;
use mazebreak::format::Frame;

use super::number;
use crate::answer::Answer;

pub fn write(out: &mut impl Write, answer: &Answer, frame: Option<&Frame>) -> io::Result<()> {
    match answer {
        Answer::Route(route) => cells(out, Some(route), frame),
        Answer::NoRoute(_) => cells(out, None, frame),
        Answer::Tradeoff(points) => {
            writeln!(out, "breaks,steps,cost")?;
            points.iter().try_for_each(|route| line(out, super::point_values(route)))
        }
        Answer::Shortcuts { all, listed } => {
            writeln!(out, "row,col,cost,saving")?;
            all.walls()[..*listed].iter().try_for_each(|wall| line(out, super::shortcut_values(wall)))
        }
        Answer::Field(field) => {
            field.costs().chunks(field.cols()).try_for_each(|row| line(out, row.iter().copied()))
        }
    }
}

fn cells(out: &mut impl Write, route: Option<&Route>, frame: Option<&Frame>) -> io::Result<()> {
    writeln!(out, "row,col,broken{}", if frame.is_some() { ",x,y" } else { "" })?;
    let Some(route) = route else { return Ok(()) };
    let mut walls = route.broken().iter().peekable();
    for at in route.cells() {
        let broken = f64::from(walls.next_if_eq(&&at).is_some());
        let world = frame.map(|frame| frame.to_world(at)).into_iter().flat_map(|point| [point.x, point.y]);
        line(out, [at.row as f64, at.col as f64, broken].into_iter().chain(world.map(number::metres)))?;
    }
    Ok(())
}

/// Infinity is `inf`, and NaN, a value that does not exist, is empty.
pub fn line(out: &mut impl Write, values: impl IntoIterator<Item = f64>) -> io::Result<()> {
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        if !value.is_nan() {
            number::exact(out, value, "")?;
        }
    }
    out.write_all(b"\n")
}
