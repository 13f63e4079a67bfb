//! LDtk's projects, and the levels that it saves apart. An IntGrid layer holds the walls.

use serde_json::Value;

use super::json::{self, has_key, items, text, whole};
use super::level::{Level, choose, damaged};
use crate::format::syntax::Format;
use crate::format::{Input, Parsed, ReadError, Setting, Settings, with_file};

pub const FORMAT: Format = Format {
    names: &["ldtk"],
    takes: &[Setting::Layer, Setting::Level],
    detect: |input, _| has_key(input, &["LDtk", "layerInstances", "defaultGridSize"]),
    read,
};

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let root = json::read(input)?;
    let in_world = |world: &Value, level| format!("{}/{level}", text(&world["identifier"]));
    let mut levels: Vec<_> =
        items(&root["levels"]).iter().map(|level| (text(&level["identifier"]), level)).collect();
    for world in items(&root["worlds"]) {
        levels.extend(
            items(&world["levels"]).iter().map(|level| (in_world(world, text(&level["identifier"])), level)),
        );
    }
    levels.extend(root.get("layerInstances").map(|_| (text(&root["identifier"]), &root)));
    let (name, level) = choose(levels, "level", Setting::Level, settings.level.as_deref())?;
    let format = format!("LDtk level {name:?}");
    let Some(path) = level["externalRelPath"].as_str().filter(|_| level["layerInstances"].is_null()) else {
        return read_level(level, &format, settings);
    };
    let path = input.beside(path);
    let mut parsed = with_file(&path, |input| read_level(&json::read(input)?, &format, settings))?;
    parsed.notes.second_file = Some(path);
    Ok(parsed)
}

fn read_level(level: &Value, format: &str, settings: &Settings) -> Result<Parsed, ReadError> {
    let layers = items(&level["layerInstances"]);
    let grids = layers.iter().filter(|layer| layer["__type"] == "IntGrid");
    let grids = grids.map(|layer| (text(&layer["__identifier"]), layer)).collect();
    let (name, walls) = choose(grids, "IntGrid layer", Setting::Layer, settings.layer.as_deref())?;

    // Layers may differ in the size of their cells, and be shifted.
    let number = |value: &Value| value.as_f64().unwrap_or(0.0);
    let offset = |layer: &Value, axis: usize| number(&layer[["__pxTotalOffsetX", "__pxTotalOffsetY"][axis]]);
    let mut objects = Vec::new();
    for (layer, entity) in layers
        .iter()
        .flat_map(|layer| items(&layer["entityInstances"]).iter().map(move |entity| (layer, entity)))
    {
        let pixel = |axis: usize| {
            (number(&entity["__grid"][axis]) + 0.5) * number(&layer["__gridSize"]) + offset(layer, axis)
        };
        let middle = [0, 1].map(|axis| (pixel(axis) - offset(walls, axis)) / number(&walls["__gridSize"]));
        objects.push((vec![text(&entity["__identifier"])], middle));
    }
    let not_a_value = || damaged(format!("the layer {name:?} holds something other than whole numbers"));
    let ids =
        items(&walls["intGridCsv"]).iter().map(|id| id.as_u64().map(|id| id as f64).ok_or_else(not_a_value));
    let (rows, cols) = (whole(walls, "__cHei")?, whole(walls, "__cWid")?);
    Level { layer: name.clone(), rows, cols, empty: 0.0, objects }.read(format, ids, settings)
}
