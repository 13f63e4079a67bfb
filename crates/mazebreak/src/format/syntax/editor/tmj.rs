//! Tiled's JSON.

use serde_json::Value;

use super::json::{self, has_key, items};
use super::tiled::{Attributes, Nest, TileLayer, TiledMap};
use crate::format::syntax::Format;
use crate::format::{Input, Parsed, ReadError, Setting, Settings};

pub const FORMAT: Format = Format { names: &["tmj", "tiled"], takes: &[Setting::Layer], detect, read };

fn detect(input: &Input<'_>, _: &Settings) -> bool {
    has_key(input, &["layers"])
        && has_key(input, &["tilelayer", "tiledversion", "compressionlevel", "infinite"])
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let root = json::read(input)?;
    let tilesets = items(&root["tilesets"]).iter().map(attributes).collect();
    let mut map = TiledMap { attributes: attributes(&root), tilesets, ..TiledMap::default() };
    gather(&root, &Nest::default(), &mut map)?;
    map.read(settings)
}

/// The parser has limited the depth.
fn gather(group: &Value, nest: &Nest, map: &mut TiledMap) -> Result<(), ReadError> {
    for layer in items(&group["layers"]) {
        let mut attributes = attributes(layer);
        let nest = nest.enter(&attributes)?;
        items(&layer["objects"]).iter().for_each(|object| map.add_object(self::attributes(object), &nest));
        gather(layer, &nest, map)?;
        if layer["type"] == "tilelayer" {
            let data = attributes
                .0
                .remove("data")
                .unwrap_or_else(|| layer["data"].to_string().replace(['[', ']'], ""));
            map.layers.push(TileLayer { nest, attributes, data });
        }
    }
    Ok(())
}

fn attributes(object: &Value) -> Attributes {
    let plain = object.as_object().into_iter().flatten().filter_map(|(key, value)| match value {
        Value::String(text) => Some((key.clone(), text.clone())),
        Value::Number(_) | Value::Bool(_) => Some((key.clone(), value.to_string())),
        _ => None,
    });
    Attributes(plain.collect())
}
