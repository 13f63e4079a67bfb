//! Tiled's maps, which its XML and its JSON describe with the same names.

use std::collections::HashMap;
use std::io::{BufReader, Cursor, Read};

use base64::Engine;
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::level::{Level, choose, damaged};
use crate::format::{Parsed, ReadError, Setting, Settings};

/// The bits of a global id that are not flip flags.
const ID_BITS: u32 = 0x0fff_ffff;

/// An element's attributes, or an object's plain values.
#[derive(Clone, Default)]
pub struct Attributes(pub HashMap<String, String>);

impl Attributes {
    pub fn text(&self, key: &str) -> &str {
        self.0.get(key).map_or("", |text| text.trim())
    }

    /// 0 if it is absent.
    fn number(&self, key: &str) -> Result<f64, ReadError> {
        match self.text(key) {
            "" => Ok(0.0),
            text => text.parse().map_err(|_| damaged(format!("{key} is {text:?}, which is not a number"))),
        }
    }
}

/// Where a layer lies among its groups.
#[derive(Clone, Default)]
pub struct Nest {
    path: String,
    /// In pixels.
    offset: [f64; 2],
}

impl Nest {
    pub fn enter(&self, layer: &Attributes) -> Result<Nest, ReadError> {
        let slash = if self.path.is_empty() { "" } else { "/" };
        let offset = [self.offset[0] + layer.number("offsetx")?, self.offset[1] + layer.number("offsety")?];
        Ok(Nest { path: format!("{}{slash}{}", self.path, layer.text("name")), offset })
    }
}

pub struct TileLayer {
    pub nest: Nest,
    /// With `encoding` and `compression`.
    pub attributes: Attributes,
    /// Base64, or else ids with commas between them.
    pub data: String,
}

#[derive(Default)]
pub struct TiledMap {
    pub attributes: Attributes,
    pub tilesets: Vec<Attributes>,
    pub layers: Vec<TileLayer>,
    /// Each with its layer's offset.
    pub objects: Vec<(Attributes, [f64; 2])>,
}

impl TiledMap {
    pub fn add_object(&mut self, object: Attributes, nest: &Nest) {
        self.objects.push((object, nest.offset));
    }

    pub fn read(self, settings: &Settings) -> Result<Parsed, ReadError> {
        let map = &self.attributes;
        if matches!(map.text("infinite"), "1" | "true") {
            return Err(ReadError::new(
                "the map is infinite",
                "untick Infinite in Tiled's Map Properties, and save it",
            ));
        }
        if let orientation @ ("hexagonal" | "staggered") = map.text("orientation") {
            let cause =
                format!("the map is {orientation}, so its tiles have other neighbours than a square grid's");
            return Err(ReadError::new(cause, "give an orthogonal or an isometric map"));
        }
        let layers = self.layers.iter().map(|layer| (layer.nest.path.clone(), layer)).collect();
        let (name, layer) = choose(layers, "tile layer", Setting::Layer, settings.layer.as_deref())?;
        let object = |(object, offset): &(Attributes, [f64; 2])| {
            let names = ["name", "type", "class"].map(|key| object.text(key).to_owned());
            Ok((
                names.into(),
                self.middle(object, [0, 1].map(|axis| offset[axis] - layer.nest.offset[axis]))?,
            ))
        };
        let objects = self.objects.iter().map(object).collect::<Result<_, ReadError>>()?;
        let (rows, cols) = (map.number("height")? as usize, map.number("width")? as usize);

        // As in a CSV export, an id counts from the start of its own tileset.
        let mut firsts =
            self.tilesets.iter().map(|set| set.number("firstgid")).collect::<Result<Vec<_>, _>>()?;
        firsts.sort_by(f64::total_cmp);
        let local = |global: u32| {
            let id = f64::from(global & ID_BITS);
            id - firsts[..firsts.partition_point(|&first| first <= id)].last().unwrap_or(&1.0)
        };
        let ids = global_ids(layer)?.map(|global| global.map(local));
        Level { layer: name, rows, cols, empty: -1.0, objects }.read("Tiled map", ids, settings)
    }

    /// In cells. A tile object hangs from its bottom edge, and any other from its top-left corner.
    fn middle(&self, object: &Attributes, offset: [f64; 2]) -> Result<[f64; 2], ReadError> {
        let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| object.number(key));
        let (x, y, width, height, is_tile) = (x?, y?, width?, height?, object.0.contains_key("gid"));
        let (tile_width, tile_height) =
            (self.attributes.number("tilewidth")?, self.attributes.number("tileheight")?);
        if self.attributes.text("orientation") == "isometric" {
            let [right, down] = if is_tile { [-tile_height; 2] } else { [width, height] };
            return Ok([(x + right / 2.0) / tile_height, (y + down / 2.0) / tile_height]);
        }
        let (right, down) = (width / 2.0, if is_tile { -height } else { height } / 2.0);
        let (sin, cos) = object.number("rotation")?.to_radians().sin_cos();
        let (x, y) = (x + offset[0] + right * cos - down * sin, y + offset[1] + right * sin + down * cos);
        Ok([x / tile_width, y / tile_height])
    }
}

type Ids<'a> = Box<dyn Iterator<Item = Result<u32, ReadError>> + 'a>;

/// Unpacked one at a time, so that data that goes on too long costs no memory.
fn global_ids(layer: &TileLayer) -> Result<Ids<'_>, ReadError> {
    let broken = |why: &dyn std::fmt::Display| {
        damaged(format!("the data of the layer {:?} is damaged ({why})", layer.nest.path))
    };
    if layer.attributes.text("encoding") != "base64" {
        let ids = layer.data.split(',').map(str::trim).filter(|id| !id.is_empty());
        return Ok(Box::new(ids.map(move |id| id.parse().map_err(|error| broken(&error)))));
    }
    let text: Vec<u8> = layer.data.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    let packed =
        Cursor::new(base64::engine::general_purpose::STANDARD.decode(text).map_err(|error| broken(&error))?);
    let unpacked: Box<dyn Read> = match layer.attributes.text("compression") {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => Box::new(StreamingDecoder::new(packed).map_err(|error| broken(&error))?),
        other => return Err(broken(&format!("{other:?} is no compression of Tiled's"))),
    };
    let mut bytes = BufReader::new(unpacked);
    Ok(Box::new(std::iter::from_fn(move || {
        let mut id = [0; 4];
        let count = bytes
            .read(&mut id[..1])
            .and_then(|count| bytes.read_exact(&mut id[1..1 + 3 * count]).map(|()| count));
        count
            .map(|count| (count > 0).then_some(u32::from_le_bytes(id)))
            .map_err(|error| broken(&error))
            .transpose()
    })))
}
