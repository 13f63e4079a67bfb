//! Answers as JSON, streamed: a route takes one byte a step in memory, and a tree of values would take 100.

use std::io::{self, Write};

use mazebreak::format::Frame;
use mazebreak::{NoRoute, Pos, Route, Shortcut};

use super::number;
use crate::answer::Answer;

/// One line. On a map with a `frame`, routes are also given in metres.
pub fn write(out: &mut impl Write, answer: &Answer, frame: Option<&Frame>) -> io::Result<()> {
    out.write_all(br#"{"schema": 1, "#)?;
    match answer {
        Answer::Route(route) => {
            out.write_all(br#""found": true, "#)?;
            route_members(out, route, frame)?;
        }
        Answer::NoRoute(why) => no_route_members(out, why)?,
        Answer::Tradeoff(points) => {
            out.write_all(br#""points": "#)?;
            array(out, points, |out, route| {
                out.write_all(b"{")?;
                route_members(out, route, frame)?;
                out.write_all(b"}")
            })?;
        }
        Answer::Shortcuts { all, listed } => {
            out.write_all(br#""base": "#)?;
            nullable(out, all.base(), float)?;
            out.write_all(br#", "walls": "#)?;
            array(out, &all.walls()[..*listed], shortcut)?;
        }
        Answer::Field(field) => {
            out.write_all(br#""costs": "#)?;
            array(out, field.costs().chunks(field.cols()), |out, row| {
                array(out, row, |out, &cost| float(out, cost))
            })?;
        }
    }
    out.write_all(b"}\n")
}

fn route_members(out: &mut impl Write, route: &Route, frame: Option<&Frame>) -> io::Result<()> {
    write!(out, r#""steps": {}, "cost": "#, route.steps())?;
    float(out, route.cost())?;
    write!(out, r#", "breaks": {}, "broken": "#, route.breaks())?;
    array(out, route.broken().iter().copied(), position)?;
    out.write_all(br#", "route": "#)?;
    array(out, route.cells(), position)?;
    if let Some(frame) = frame {
        out.write_all(br#", "route_world": "#)?;
        array(out, route.cells().map(|at| frame.to_world(at)), |out, point| {
            array(out, [point.x, point.y].map(number::metres), float)
        })?;
    }
    Ok(())
}

fn no_route_members(out: &mut impl Write, why: &NoRoute) -> io::Result<()> {
    out.write_all(br#""found": false, "breaks_needed": "#)?;
    nullable(out, why.needed().map(Route::breaks), number::integer)?;
    out.write_all(br#", "cost_needed": "#)?;
    nullable(out, why.needed().map(Route::cost), float)?;
    out.write_all(br#", "nearest": "#)?;
    nullable(out, why.nearest(), position)
}

fn shortcut(out: &mut impl Write, wall: &Shortcut) -> io::Result<()> {
    out.write_all(br#"{"at": "#)?;
    position(out, wall.at())?;
    out.write_all(br#", "cost": "#)?;
    float(out, wall.cost())?;
    out.write_all(br#", "saving": "#)?;
    nullable(out, wall.saving(), float)?;
    out.write_all(b"}")
}

fn position(out: &mut impl Write, at: Pos) -> io::Result<()> {
    array(out, [at.row, at.col], number::integer)
}

/// JSON has no infinity.
fn float(out: &mut impl Write, value: f64) -> io::Result<()> {
    if value.is_finite() { number::exact(out, value, ".0") } else { out.write_all(b"null") }
}

fn nullable<W: Write, T>(
    out: &mut W,
    value: Option<T>,
    write: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    match value {
        Some(value) => write(out, value),
        None => out.write_all(b"null"),
    }
}

fn array<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    write: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b", ")?;
        }
        write(out, item)?;
    }
    out.write_all(b"]")
}
