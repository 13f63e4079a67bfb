//! Tiled's XML.

use quick_xml::events::{BytesStart, Event};

use super::level::damaged;
use super::tiled::{Attributes, Nest, TileLayer, TiledMap};
use crate::format::syntax::Format;
use crate::format::syntax::lines::Text;
use crate::format::{Input, Parsed, ReadError, Setting, Settings};

pub const FORMAT: Format = Format { names: &["tmx", "tiled"], takes: &[Setting::Layer], detect, read };

const MAX_DEPTH: usize = 64;

fn detect(input: &Input<'_>, _: &Settings) -> bool {
    let head = input.head().trim_ascii_start();
    head.starts_with(b"<")
        && head.windows(5).any(|tag| tag.starts_with(b"<map") && tag[4].is_ascii_whitespace())
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    let file = Text::read(input)?;
    let mut reader = quick_xml::Reader::from_str(file.text());
    reader.config_mut().expand_empty_elements = true;
    let mut map = TiledMap::default();
    gather(&mut reader, &mut map).map_err(|error| {
        let above = &file.text().as_bytes()[..reader.buffer_position() as usize];
        error.on_line(1 + above.trim_ascii_end().iter().filter(|&&byte| byte == b'\n').count())
    })?;
    map.read(settings)
}

fn gather(reader: &mut quick_xml::Reader<&[u8]>, map: &mut TiledMap) -> Result<(), ReadError> {
    // The open elements that hold something of use. Any other is skipped whole.
    let mut open: Vec<(String, Nest)> = Vec::new();
    loop {
        let (parent, nest) = open.last().cloned().unwrap_or_default();
        match reader.read_event().map_err(not_xml)? {
            Event::Start(element) => {
                let (name, attributes) = (element.name().as_ref().to_owned(), attributes(&element)?);
                let (mut inner, layer) = (Some(nest.clone()), map.layers.last_mut());
                match (&parent[..], &name[..], layer) {
                    ("", "map", _) => map.attributes = attributes,
                    ("map" | "group", "group" | "objectgroup", _) => inner = Some(nest.enter(&attributes)?),
                    ("map" | "group", "layer", _) => {
                        map.layers.push(TileLayer {
                            nest: nest.enter(&attributes)?,
                            attributes,
                            data: String::new(),
                        });
                    }
                    ("layer", "data", Some(layer)) => layer.attributes = attributes,
                    ("data", "tile", Some(layer)) => layer.data += &format!("0{},", attributes.text("gid")),
                    ("objectgroup", "object", _) => map.add_object(attributes, &nest),
                    ("map", "tileset", _) => map.tilesets.push(attributes),
                    _ => inner = None,
                }
                match inner {
                    Some(_) if open.len() == MAX_DEPTH => {
                        return Err(damaged(format!("groups are nested more than {MAX_DEPTH} deep")));
                    }
                    Some(inner) => open.push((name, inner)),
                    None => _ = reader.read_to_end(element.name()).map_err(not_xml)?,
                }
            }
            Event::End(_) => drop(open.pop()),
            Event::Text(text) if parent == "data" => {
                map.layers.last_mut().into_iter().for_each(|layer| layer.data += &text)
            }
            Event::Eof if open.is_empty() => return Ok(()),
            Event::Eof => return Err(damaged(format!("the text ends inside <{parent}>"))),
            _ => {}
        }
    }
}

fn attributes(element: &BytesStart<'_>) -> Result<Attributes, ReadError> {
    let pairs = element.attributes().map(|attribute| {
        let attribute = attribute.map_err(not_xml)?;
        let value = quick_xml::escape::unescape(&attribute.value).map_err(not_xml)?;
        Ok((attribute.key.as_ref().to_owned(), value.into_owned()))
    });
    pairs.collect::<Result<_, _>>().map(Attributes)
}

fn not_xml(error: impl std::fmt::Display) -> ReadError {
    damaged(format!("this is not valid XML ({error})"))
}
