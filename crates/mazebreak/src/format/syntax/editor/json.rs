//! The values of an editor's JSON file, with an error for each that is missing.

use serde_json::Value;

use super::level::damaged;
use crate::format::syntax::lines::Text;
use crate::format::{Input, ReadError};

/// Whether the head is of a JSON object that holds one of `keys`.
pub fn has_key(input: &Input<'_>, keys: &[&str]) -> bool {
    let head = input.head().trim_ascii_start();
    head.starts_with(b"{")
        && keys.iter().any(|key| String::from_utf8_lossy(head).contains(&format!("\"{key}\"")))
}

pub fn read(input: &mut Input<'_>) -> Result<Value, ReadError> {
    serde_json::from_str(Text::read(input)?.text()).map_err(|error| {
        let why = error.to_string();
        let why = why.rsplit_once(" at line ").map_or(&why[..], |(why, _)| why);
        damaged(format!("this is not valid JSON ({why})")).at(error.line(), error.column().max(1))
    })
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

pub fn whole(object: &Value, key: &str) -> Result<usize, ReadError> {
    let number = object[key].as_u64().and_then(|number| usize::try_from(number).ok());
    number.ok_or_else(|| damaged(format!("{key:?} is missing, or is not a whole number")))
}
