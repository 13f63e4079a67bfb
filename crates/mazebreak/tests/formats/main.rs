//! Every reader, on files as people save them and on files that must be refused.

mod arrays;
mod costs;
mod editors;
mod ends;
mod grid_lines;
mod guesses;
mod lattice;
mod lists;
mod mutation;
mod pictures;
mod ros;
mod saved_another_way;
mod tables;
mod terrain;
mod text;
mod thin_walls;

use std::path::{Path, PathBuf};

use mazebreak::format::{Map, ReadError, Reader};
use mazebreak::internal::{Setting, snake_case};

/// The grid, a word for each row, with the marked ends as `S` and `E`.
fn drawn(map: &Map) -> String {
    let text = map.grid().to_string();
    let mut rows: Vec<Vec<char>> = text.lines().map(|row| row.chars().collect()).collect();
    map.starts().iter().for_each(|at| rows[at.row][at.col] = 'S');
    map.goals().iter().for_each(|at| rows[at.row][at.col] = 'E');
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

/// Gives one reader the options of a command line, split at spaces. `_` stands for a space.
fn reader(options: &str) -> Reader {
    let mut words = options.split_whitespace().map(|word| word.replace('_', " "));
    let mut reader = Reader::new();
    while let Some(option) = words.next() {
        let mut value = || words.next().expect("the option has a value");
        reader = match &option[..] {
            "--format" => reader.with_format(&value()),
            "--walls" => reader.with_walls(&value()),
            "--open" => reader.with_open(&value()),
            "--solid" => reader.with_solid(&value()),
            "--start-symbols" => reader.with_start_symbols(&value()),
            "--goal-symbols" => reader.with_goal_symbols(&value()),
            "--lines" => {
                let lines: Vec<usize> = value().split(':').map(|line| line.parse().unwrap()).collect();
                reader.with_lines(lines[0]..=lines[1])
            }
            "--lattice" => reader.with_lattice(true),
            "--threshold" => reader.with_threshold(value().parse().unwrap()),
            "--no-margin" => reader.with_no_margin(true),
            "--layer" => reader.with_layer(&value()),
            "--level" => reader.with_level(&value()),
            unknown => panic!("no option {unknown}"),
        };
    }
    reader
}

#[track_caller]
fn read(options: &str, file: impl AsRef<[u8]>) -> Map {
    match reader(options).read(file.as_ref()) {
        Ok(map) => map,
        Err(error) => panic!("{error}\n{}", excerpt(file.as_ref())),
    }
}

#[track_caller]
fn assert_reads(options: &str, file: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(drawn(&read(options, &file)), expected, "{}", excerpt(file.as_ref()));
}

/// The message must hold each of `parts`.
#[track_caller]
fn assert_refused(options: &str, file: impl AsRef<[u8]>, parts: &[&str]) {
    match reader(options).read(file.as_ref()) {
        Ok(map) => panic!("read as {}: {}\n{}", map.summary(), drawn(&map), excerpt(file.as_ref())),
        Err(error) => assert_says(&error, parts),
    }
}

#[track_caller]
fn assert_says(error: &ReadError, parts: &[&str]) {
    let message = error.worded(as_option);
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}

#[track_caller]
fn assert_warns(map: &Map, part: &str) {
    assert!(warnings_of(map).contains(part), "{:?}", map.warnings());
}

fn warnings_of(map: &Map) -> String {
    map.diagnostics().iter().map(|warning| warning.worded(as_option) + "\n").collect()
}

/// A setting in the form that [`reader`] takes.
fn as_option(setting: Setting, value: Option<&str>) -> String {
    let name = snake_case(setting).replace('_', "-");
    format!("--{name} {}", value.unwrap_or_default().replace(' ', "_")).trim_end().to_owned()
}

/// The ends of the default query, as `0,0 > 2,3`.
fn ends_of(map: &Map) -> String {
    let list = |ends: &[mazebreak::Pos]| ends.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    format!("{} > {}", list(map.query().starts()), list(map.query().goals()))
}

fn excerpt(file: &[u8]) -> String {
    String::from_utf8_lossy(&file[..file.len().min(600)]).into_owned()
}

/// Writes a file for one test, whose `name` no other test uses.
fn scratch(name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, content).expect("the target folder is writable");
    path
}
