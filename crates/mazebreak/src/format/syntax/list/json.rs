//! Lists of rows in JSON. Values stay as slices of the text, so that each symbol has a line and a column.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::contents::{
    Contents, Keys, MAX_DEPTH, Nesting, misplaced, push_string, too_deep, too_many_dimensions,
};
use crate::format::ReadError;
use crate::format::interpret::{CellSink, Symbol};
use crate::format::syntax::lines::{Cursor, Text};

/// `None` unless the text is JSON.
pub fn read<S: CellSink>(
    file: &Text,
    sink: impl FnOnce(Nesting) -> S,
) -> Option<Result<(S, Keys), ReadError>> {
    let root = serde_json::from_str::<&RawValue>(file.text()).ok()?.get();
    let mut contents = Contents::new();
    Some(find(root, 0, &mut file.cursor(), &mut contents).and_then(|()| {
        let ((rows, mut cursor), nesting, keys) = contents.finish(None)?;
        let mut sink = sink(nesting);
        each_member(rows, |_, row| push_row(row, nesting, &mut cursor, &mut sink))?;
        Ok((sink, keys))
    }))
}

fn find<'a>(
    value: &'a str,
    depth: usize,
    cursor: &mut Cursor<'a>,
    contents: &mut Contents<(&'a str, Cursor<'a>)>,
) -> Result<(), ReadError> {
    let place = cursor.skip_to(value);
    let inside = |list: &'a str| list.strip_prefix('[').map(str::trim_ascii_start);
    let first_string = |items| serde_json::Deserializer::from_str(items).into_iter::<String>().next()?.ok();
    let nesting = match inside(value).map(|items| (items, inside(items))) {
        Some((items, Some(row))) if row.starts_with('[') => {
            return Err(too_many_dimensions(cursor.skip_to(items)));
        }
        Some((_, Some(row))) if !row.starts_with('{') => Nesting::Lists,
        Some((items, _)) if first_string(items).is_some_and(|row| row.chars().count() > 1) => {
            Nesting::Strings
        }
        _ if !value.starts_with(['[', '{']) => return Ok(()),
        _ if depth == MAX_DEPTH => return Err(too_deep(place)),
        _ => {
            contents.open();
            each_member(value, |name, member| {
                if let Some(name) = name {
                    contents.note_name(name);
                    contents.note_value(member);
                }
                find(member, depth + 1, cursor, contents)
            })?;
            contents.close();
            return Ok(());
        }
    };
    contents.note_rows((value, cursor.clone()), nesting, place);
    Ok(())
}

fn push_row(
    row: &str,
    nesting: Nesting,
    cursor: &mut Cursor<'_>,
    sink: &mut impl CellSink,
) -> Result<(), ReadError> {
    let (place, line) = (cursor.skip_to(row), cursor.line);
    match (nesting, serde_json::from_str::<String>(row)) {
        (Nesting::Strings, Ok(row)) => push_string(row.trim_end_matches('\n').chars(), place, sink)?,
        (Nesting::Lists, _) if row.starts_with('[') => each_member(row, |_, value| {
            let place = cursor.skip_to(value);
            let symbol = match value.as_bytes()[0] {
                b'[' | b'{' => return Err(misplaced("a value", place)),
                b'"' => Symbol::parse(serde_json::from_str::<String>(value).as_deref().unwrap_or(value)),
                _ => Symbol::parse(value),
            };
            sink.push(symbol, place)
        })?,
        _ => return Err(misplaced("a row", place)),
    }
    sink.end_row(line)
}

/// Visits the members of a valid array or object, with their names, and holds no list of them.
fn each_member<'a>(
    container: &'a str,
    mut visit: impl FnMut(Option<&str>, &'a str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut outcome = Ok(());
    let members = Members(|name: Option<&str>, value| {
        outcome = visit(name, value);
        outcome.is_ok()
    });
    _ = serde_json::Deserializer::from_str(container).deserialize_any(members);
    outcome
}

/// Calls a function on each member while it returns true.
struct Members<F>(F);

impl<'a, F: FnMut(Option<&str>, &'a str) -> bool> Visitor<'a> for Members<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while items.next_element::<&RawValue>()?.is_some_and(|item| self.0(None, item.get())) {}
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
        let mut visit = |(name, value): (&RawValue, &'a RawValue)| {
            self.0(Some(name.get().trim_matches('"')), value.get())
        };
        while entries.next_entry()?.is_some_and(&mut visit) {}
        Ok(())
    }
}
