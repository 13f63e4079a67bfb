//! Answers as JSON, streamed: a route takes one byte a step in memory, and a tree of values would take 100.

use std::io::{self, Write};

use mazebreak::format::Frame;
use mazebreak::{Chokepoint, Pos, Route, Shortcut, Shortcuts};
use serde::ser::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::number;
use crate::answer::Answer;

/// Writes an object with its members in order, which `serde_json::json!` would sort and hold in memory.
macro_rules! object {
    ($serializer:expr; $($name:literal: $value:expr $(=> if $is_wanted:expr)?),+ $(,)?) => {{
        use serde::ser::SerializeMap;
        let mut members = serde::Serializer::serialize_map($serializer, None)?;
        $(if true $(&& $is_wanted)? {
            members.serialize_entry($name, &$value)?;
        })+
        members.end()
    }};
}
pub(crate) use object;

/// One line. On a map with a `frame`, routes are also given in metres. An infinite cost is `null`.
pub fn write(out: &mut impl Write, answer: &Answer, frame: Option<&Frame>) -> io::Result<()> {
    line(out, |json| match answer {
        Answer::Route(route) => RouteJson { route, frame, is_whole_answer: true }.serialize(json),
        Answer::NoRoute { why, wants_partial } => object! { json;
            "schema": 1,
            "found": false,
            "breaks_needed": why.needed().map(Route::breaks),
            "cost_needed": why.needed().map(Route::cost),
            "nearest": why.nearest().map(position),
            "partial": why.partial().map(|route| RouteJson { route, frame, is_whole_answer: false }) => if *wants_partial,
        },
        Answer::Tradeoff(points) => {
            let points = points.iter().map(|route| RouteJson { route, frame, is_whole_answer: false });
            object! { json; "schema": 1, "points": Array(points) }
        }
        Answer::Shortcuts { all, listed } => {
            let walls = all.walls()[..*listed].iter().map(|wall| ShortcutJson(wall, all));
            object! { json; "schema": 1, "base": all.base(), "walls": Array(walls) }
        }
        Answer::Chokepoints { all, listed } => {
            let cells = all.cells()[..*listed].iter().map(ChokepointJson);
            object! { json; "schema": 1, "base": all.base(), "cells": Array(cells) }
        }
        Answer::Field(field) => {
            object! { json; "schema": 1, "costs": Array(field.costs().chunks(field.cols())) }
        }
    })
}

/// Writes one value, and a line end.
pub fn line<W: Write>(
    mut out: W,
    value: impl FnOnce(&mut serde_json::Serializer<&mut W, Spaced>) -> serde_json::Result<()>,
) -> io::Result<()> {
    value(&mut serde_json::Serializer::with_formatter(&mut out, Spaced))?;
    out.write_all(b"\n")
}

struct RouteJson<'a> {
    route: &'a Route,
    frame: Option<&'a Frame>,
    is_whole_answer: bool,
}

impl Serialize for RouteJson<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let RouteJson { route, frame, is_whole_answer } = *self;
        let in_metres = |frame: Frame| {
            Array(route.cells().map(move |at| frame.to_world(at)).map(|at| [at.x, at.y].map(number::metres)))
        };
        object! { json;
            "schema": 1 => if is_whole_answer,
            "found": true => if is_whole_answer,
            "steps": route.steps(),
            "cost": route.cost(),
            "breaks": route.breaks(),
            "broken": Array(route.broken().iter().copied().map(position)),
            "route": Array(route.cells().map(position)),
            "route_world": frame.copied().map(in_metres) => if frame.is_some(),
        }
    }
}

struct ShortcutJson<'a>(&'a Shortcut, &'a Shortcuts);

impl Serialize for ShortcutJson<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let ShortcutJson(wall, all) = *self;
        object! { json;
            "at": position(wall.at()),
            "cost": wall.cost(),
            "saving": wall.saving(),
            "broken": Array(all.broken(wall).map(position)),
        }
    }
}

struct ChokepointJson<'a>(&'a Chokepoint);

impl Serialize for ChokepointJson<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        object! { json; "at": position(self.0.at()), "cost": self.0.cost(), "detour": self.0.detour() }
    }
}

fn position(at: Pos) -> [usize; 2] {
    [at.row, at.col]
}

/// The items of an iterator, which are never collected.
struct Array<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.collect_seq(self.0.clone())
    }
}

/// A space after each comma and colon.
pub struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        if is_first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, is_first: bool) -> io::Result<()> {
        self.begin_array_value(out, is_first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    /// Escapes more controls than JSON demands, since the text may go straight to a terminal.
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        text.chars().try_for_each(|letter| match letter.is_control() {
            true => write!(out, "\\u{:04x}", u32::from(letter)),
            false => out.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes()),
        })
    }
}
