//! ROS map_server maps: a YAML file that names a picture and places it in the world.

use std::path::PathBuf;

use std::collections::HashMap;

use saphyr_parser::{Event, Parser};

use super::picture::{FULL, Pixels, ROS_UNKNOWN, luma};
use crate::format::frame::new_frame;
use crate::format::interpret::{Meaning, Place, Spelling, Symbol, paint};
use crate::format::syntax::Format;
use crate::format::syntax::lines::Text;
use crate::format::{Diagnostic, DiagnosticKind, Input, Parsed, Point, ReadError, Settings, with_file};
use crate::model::Cell;

pub const FORMAT: Format = Format { names: &["ros"], takes: &[], detect, read };

const SYMBOLS: [&str; 3] = ["free", "occupied", "unknown"];
const FREE: usize = 0;
const OCCUPIED: usize = 1;
const UNKNOWN: usize = 2;

const KEYS: [&str; 7] = ["image", "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"];

fn detect(input: &Input<'_>, _: &Settings) -> bool {
    let Some(file) = Text::preview(input) else { return false };
    let keys = file.text().split([',', '\n']).filter_map(|entry| entry.split_once(':'));
    let keys: Vec<_> = keys
        .map(|(key, _)| key.trim_matches([' ', '{', '"', '\'']))
        .filter(|key| KEYS.contains(key))
        .collect();
    keys.len() >= 2 && keys.iter().any(|key| *key == "image" || key.ends_with("_thresh"))
}

fn read(input: &mut Input<'_>, settings: &Settings) -> Result<Parsed, ReadError> {
    settings.names.check_among(&SYMBOLS, &[])?;
    let usual = [Cell::Open, Cell::Wall, settings.unknown.unwrap_or(Cell::Solid)];
    let own =
        [FREE, OCCUPIED, UNKNOWN].map(|index| (Symbol::parse(SYMBOLS[index]), Meaning::of(usual[index])));
    let meanings = settings.names.overrule(&own, Spelling::Whole)?;
    let yaml = Yaml::parse(&Text::read(input)?)?;
    let resolution =
        yaml.number("resolution", "a positive number of metres", |size| size > 0.0 && size.is_finite())?;
    let (origin, yaw) = yaml.origin()?;
    let mode = yaml.choice("mode", &["trinary", "scale", "raw"])?;
    let symbols = symbol_of_each_grey(&yaml, mode)?;

    let (pixels, path) = match &settings.image {
        Some(bytes) => (Pixels::read(&mut Input::new(&bytes[..], None)?)?, None),
        None => {
            let path = image_path(&yaml, input)?;
            (with_file(&path, Pixels::read)?, Some(path))
        }
    };
    let pixels = pixels.unrotated();
    let (rows, cols) = pixels.size();
    let surprises = std::cell::Cell::new(false);
    let (grid, _) = paint((rows, cols), &meanings, |at| {
        let [red, green, blue, alpha] = pixels.get(at);
        let grey = (luma([red, green, blue]) as usize + 128) / 257;
        surprises.set(surprises.get() || grey == ROS_UNKNOWN);
        if alpha < FULL && mode != "raw" { UNKNOWN } else { symbols[grey] }
    })?;
    let mut parsed = Parsed::new(grid, format!("ROS map at {resolution} m a cell"), "occupied");
    if surprises.get() && symbols[ROS_UNKNOWN] == FREE && mode == "trinary" {
        let cause =
            "grey 205, in which ROS saves unexplored cells, is free at this free_thresh, as it is in Nav2";
        parsed
            .warnings
            .push(Diagnostic::guess(cause).with_remedy("set free_thresh to 0.196 if it is unknown"));
    }
    if yaw.abs() > 0.0 {
        let cause = format!("the origin's yaw of {yaw} is ignored, as Nav2's costmap ignores it");
        parsed.warnings.push(Diagnostic::ignored(cause));
    }
    (parsed.notes.frame, parsed.notes.second_file) = (new_frame(rows, cols, resolution, origin), path);
    Ok(Parsed { has_size_header: true, ..parsed })
}

fn image_path(yaml: &Yaml, input: &Input<'_>) -> Result<PathBuf, ReadError> {
    let (image, place) = yaml.text("image")?;
    let path = input.beside(image);
    let Err(error) = path.metadata() else { return Ok(path) };
    let remedy = "put it there, or correct its path, which starts from the YAML file's folder";
    Err(place
        .error(format!("the image {path:?} is missing"), remedy)
        .of_kind(DiagnosticKind::Io)
        .caused_by(error))
}

/// As Nav2's map server has it.
fn symbol_of_each_grey(yaml: &Yaml, mode: &str) -> Result<[usize; 256], ReadError> {
    if mode == "raw" {
        return Ok(std::array::from_fn(|percent| match percent {
            0..100 => FREE,
            100 => OCCUPIED,
            _ => UNKNOWN,
        }));
    }
    let is_fraction = |value: f64| (0.0..=1.0).contains(&value);
    let occupied = yaml.number("occupied_thresh", "a number from 0 to 1", is_fraction)?;
    let free = yaml.number("free_thresh", "a number from 0 to occupied_thresh", |free| {
        is_fraction(free) && free <= occupied
    })?;
    let is_negated = yaml.flag("negate")?;
    Ok(std::array::from_fn(|grey| match (if is_negated { grey } else { 255 - grey }) as f64 / 255.0 {
        occupancy if occupancy >= occupied => OCCUPIED,
        occupancy if occupancy <= free || mode == "scale" => FREE,
        _ => UNKNOWN,
    }))
}

/// The scalars under each key of the YAML file that a map uses.
struct Yaml(HashMap<&'static str, (Vec<String>, Place)>);

impl Yaml {
    /// Follows the parser's events and builds no tree, so that aliases and nesting cost nothing.
    fn parse(file: &Text) -> Result<Self, ReadError> {
        let place =
            |line: usize, col: usize| Place::Text { line: line + file.cursor().line - 1, column: col + 1 };
        let mut yaml = HashMap::new();
        let (mut depth, mut key, mut expects_key) = (0, None, true);
        for event in Parser::new_from_str(file.text()) {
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
                    if key.is_some_and(|key| yaml.insert(key, (Vec::new(), place)).is_some()) {
                        return Err(place.error(format!("{text} is set twice"), "keep one of them"));
                    }
                }
                Event::Scalar(text, ..) => {
                    let values = key.and_then(|key| yaml.get_mut(key)).map(|(values, _)| values);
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
        Ok(Yaml(yaml))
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

    /// The first of `choices` is the default.
    fn choice(&self, key: &str, choices: &[&'static str]) -> Result<&'static str, ReadError> {
        if !self.0.contains_key(key) {
            return Ok(choices[0]);
        }
        let (text, place) = self.text(key)?;
        let choice = choices.iter().copied().find(|choice| text.eq_ignore_ascii_case(choice));
        choice.ok_or_else(|| {
            place.error(format!("{key} is {text:?}"), format!("use one of {}", choices.join(", ")))
        })
    }

    /// Any of YAML's booleans, or an integer.
    fn flag(&self, key: &str) -> Result<bool, ReadError> {
        const WORDS: [&str; 10] = ["0", "false", "no", "n", "off", "1", "true", "yes", "y", "on"];
        match self.text(key).map(|(text, _)| text.parse::<i64>()) {
            Ok(Ok(number)) => Ok(number != 0),
            _ => Ok(WORDS[5..].contains(&self.choice(key, &WORDS)?)),
        }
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
