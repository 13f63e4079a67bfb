//! ROS map_server maps: a YAML file that names a picture and places it in the world.

use std::collections::HashMap;
use std::path::Path;

use saphyr_parser::{Event, Parser};

use super::frame::new_frame;
use super::page::Page;
use super::picture::{FULL, Pixels};
use super::reader::with_file;
use super::sheet::Place;
use super::{Draft, Format, Input, Point, ReadError, Reader};
use crate::{Cell, Grid};

pub(super) const FORMAT: Format = Format { names: &["ros"], detect, read };

const KEYS: [&str; 7] = ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"];

fn detect(input: &Input<'_>) -> bool {
    let Some(page) = Page::preview(input) else { return false };
    let keys = page.text().split([',', '\n']).filter_map(|entry| entry.split_once(':'));
    let keys: Vec<_> = keys
        .map(|(key, _)| key.trim_matches([' ', '{', '"', '\'']))
        .filter(|key| KEYS.contains(key))
        .collect();
    keys.len() >= 2 && keys.iter().any(|key| *key == "image" || key.ends_with("_thresh"))
}

fn read(input: &mut Input<'_>, reader: &Reader) -> Result<Draft, ReadError> {
    if !reader.symbols.is_empty() {
        let remedy = "leave out --walls, --open and --solid; --unknown sets what unknown cells are";
        return Err(ReadError::new("a ROS map's thresholds say what its pixels mean", remedy));
    }
    let settings = Settings::parse(&Page::read(input)?)?;
    let resolution = settings
        .number("resolution", "a positive number of metres", |size| size > 0.0 && size.is_finite())?;
    let (origin, yaw) = settings.origin()?;
    let is_fraction = |value: f64| (0.0..=1.0).contains(&value);
    let occupied = settings.number("occupied_thresh", "a number from 0 to 1", is_fraction)?;
    let free = settings.number("free_thresh", "a number from 0 to occupied_thresh", |free| {
        is_fraction(free) && free <= occupied
    })?;
    let is_negated = settings.choice("negate", &["0", "false", "1", "true"])? >= 2;
    let is_raw = settings.choice("mode", &["trinary", "scale", "raw"])? == 2;

    let (image, place) = settings.text("image")?;
    let path = input.path().and_then(Path::parent).unwrap_or(Path::new("")).join(image);
    if let Err(error) = path.metadata() {
        let remedy = "put it there, or correct its path, which starts from the YAML file's folder";
        return Err(place.error(format!("the image {path:?} is missing"), remedy).caused_by(error));
    }
    let pixels = with_file(&path, Pixels::read)?.unrotated();
    let (rows, cols) = pixels.size();
    let grid = Grid::from_fn(rows, cols, |at| {
        let [red, green, blue, alpha] = pixels.get(at);
        let (grey, white) = (f64::from(red + green + blue), f64::from(3 * FULL));
        let occupancy = match (is_raw, is_negated) {
            (true, _) => (grey * 255.0 / white).round() / 100.0,
            (false, true) => grey / white,
            (false, false) => (white - grey) / white,
        };
        match occupancy {
            _ if alpha < FULL || occupancy > 1.0 => reader.unknown,
            _ if occupancy >= occupied => Cell::Wall,
            _ if occupancy <= free => Cell::Open,
            _ => reader.unknown,
        }
    })?;
    let mut draft = Draft::new(grid, format!("ROS map at {resolution} m a cell"), "occupied");
    if yaw.abs() > 0.0 {
        draft.warnings.push(format!("the origin's yaw of {yaw} is ignored, as Nav2's costmap ignores it"));
    }
    let frame = new_frame(rows, cols, resolution, origin);
    Ok(Draft { has_size_header: true, frame, image: Some(path), ..draft })
}

/// The scalars under each key of the YAML file that a map uses.
struct Settings(HashMap<&'static str, (Vec<String>, Place)>);

impl Settings {
    /// Follows the parser's events and builds no tree, so that aliases and nesting cost nothing.
    fn parse(page: &Page) -> Result<Self, ReadError> {
        let place =
            |line: usize, col: usize| Place::Text { line: line + page.first_line() - 1, column: col + 1 };
        let mut settings = HashMap::new();
        let (mut depth, mut key, mut expects_key) = (0, None, true);
        for event in Parser::new_from_str(page.text()) {
            let (event, span) = event.map_err(|error| {
                let cause = format!("this is not valid YAML ({})", error.info());
                place(error.marker().line(), error.marker().col()).error(cause, "correct it")
            })?;
            let place = place(span.start.line(), span.start.col());
            match event {
                Event::MappingStart(..) | Event::SequenceStart(..) => {
                    depth += 1;
                    continue;
                }
                Event::MappingEnd | Event::SequenceEnd => depth -= 1,
                Event::Scalar(text, ..) if depth == 1 && expects_key => {
                    key = KEYS.into_iter().find(|key| *key == text);
                    if key.is_some_and(|key| settings.insert(key, (Vec::new(), place)).is_some()) {
                        return Err(place.error(format!("{text} is set twice"), "keep one of them"));
                    }
                }
                Event::Scalar(text, ..) => {
                    let values = key.and_then(|key| settings.get_mut(key)).map(|(values, _)| values);
                    values
                        .into_iter()
                        .filter(|values| values.len() < 4)
                        .for_each(|values| values.push(text.to_string()));
                }
                Event::Alias(_) => {}
                _ => continue,
            }
            expects_key ^= depth == 1;
        }
        Ok(Settings(settings))
    }

    fn values(&self, key: &str) -> Result<(&[String], Place), ReadError> {
        let missing =
            || ReadError::new(format!("the map has no {key}"), format!("add a line \"{key}: ...\""));
        self.0.get(key).map(|(values, place)| (&values[..], *place)).ok_or_else(missing)
    }

    fn text(&self, key: &str) -> Result<(&str, Place), ReadError> {
        match self.values(key)? {
            ([text], place) if !matches!(&text[..], "" | "~") => Ok((text, place)),
            (_, place) => Err(place.error(format!("{key} has no single value"), "give it one")),
        }
    }

    fn number(&self, key: &str, wanted: &str, is_valid: impl Fn(f64) -> bool) -> Result<f64, ReadError> {
        let (text, place) = self.text(key)?;
        let number = text.parse().ok().filter(|&number| is_valid(number));
        number.ok_or_else(|| place.error(format!("{key} is {text:?}"), format!("use {wanted}")))
    }

    /// The index of a key's value among `choices`. The first is the default.
    fn choice(&self, key: &str, choices: &[&str]) -> Result<usize, ReadError> {
        if !self.0.contains_key(key) {
            return Ok(0);
        }
        let (text, place) = self.text(key)?;
        let index = choices.iter().position(|choice| text.eq_ignore_ascii_case(choice));
        index.ok_or_else(|| {
            place.error(format!("{key} is {text:?}"), format!("use one of {}", choices.join(", ")))
        })
    }

    /// The lower-left corner and the yaw, which saved maps sometimes give as `-nan`.
    fn origin(&self) -> Result<(Point, f64), ReadError> {
        let (values, place) = self.values("origin")?;
        let numbers: Vec<f64> = values.iter().map(|text| text.parse().unwrap_or(f64::NAN)).collect();
        match numbers[..] {
            [x, y, yaw] if x.is_finite() && y.is_finite() => Ok((Point::new(x, y), yaw)),
            _ => Err(place.error("origin is not three numbers", "write it as [x, y, yaw]")),
        }
    }
}
