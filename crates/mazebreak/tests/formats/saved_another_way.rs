//! One random grid, written in every layout and saved in every ordinary way, is always the same grid.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::assert_reads;

type Saving = fn(&str) -> Vec<u8>;

const SAVINGS: &[Saving] = &[
    |text| text.into(),
    |text| text.trim_end().into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| text.replace('\n', "\r").into(),
    |text| text.replace('\n', "\r\r\n").into(),
    |text| text.replace('\n', "\n\n").into(),
    |text| text.replace('\n', " \n").into(),
    |text| text.replace('\n', "\u{a0}\n").replace(' ', "\u{a0}").into(),
    |text| text.to_lowercase().into(),
    |text| format!("\u{feff}{text}").into(),
    |text| format!("\n\n{text}\n  \n").into(),
    |text| format!("Second Garden, level 1\n\n{text}").into(),
    |text| format!("Here it is:\n```\n{text}```\n").into(),
    |text| text.lines().flat_map(|line| ["    ", line, "\n"]).collect::<String>().into(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    |text| text.encode_utf16().flat_map(u16::to_le_bytes).chain([b'\n']).collect(),
];

/// The wall, the floor, what stands between cells, and what stands before and after a row.
const LAYOUTS: &[[&str; 5]] = &[
    ["#", ".", "", "", ""],
    ["#", " ", "", "", ""],
    ["*", " ", "", "", ""],
    ["█", " ", "", "", ""],
    ["██", "  ", "", "", ""],
    ["#", ".", " ", "", ""],
    ["#", ".", ",", "", ""],
    ["#", "", ",", "", ""],
    ["1", "0", "", "", ""],
    ["1", "0", " ", "", ""],
    ["1", "0", ", ", "", ","],
    ["1", "0", ";", "", ""],
    ["1", "0", "\t", "", ""],
    ["1.0", "0.0", "\",\"", "\"", "\""],
    ["TRUE", "FALSE", ",", "", ""],
    ["1", "0", ", ", "[", "]"],
];

/// A walled maze with one start and one goal.
pub fn random_maze(random: &mut ChaCha8Rng, rows: usize, cols: usize) -> Vec<String> {
    let mut cell = |row: usize, col: usize| match (row, col) {
        (1, 1) => 'S',
        (1, 2) => '.',
        _ if (row + 2, col + 2) == (rows, cols) => 'E',
        _ if row.is_multiple_of(rows - 1) || col.is_multiple_of(cols - 1) || random.next_u32() % 5 < 2 => '#',
        _ => '.',
    };
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

fn written(maze: &[String], [wall, floor, between, before, after]: [&str; 5]) -> String {
    let cell = |symbol| match symbol {
        '#' => wall.to_owned(),
        '.' => floor.to_owned(),
        mark if wall == "██" => format!("{mark} "),
        mark => format!("{mark}"),
    };
    let line = |row: &String| {
        format!("{before}{}{after}\n", row.chars().map(cell).collect::<Vec<_>>().join(between))
    };
    maze.iter().map(line).collect()
}

#[test]
fn small_mazes() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    for size in 0..24 {
        let maze = random_maze(&mut random, 4 + size % 5, 4 + size);
        for &layout in LAYOUTS {
            for save in SAVINGS {
                assert_reads("", save(&written(&maze, layout)), &maze.join(" "));
            }
        }
    }
}

#[test]
fn mazes_longer_than_detection_sees() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for (rows, cols) in [(300, 301), (4, 70_001)] {
        let maze = random_maze(&mut random, rows, cols);
        for (&layout, save) in LAYOUTS.iter().zip(SAVINGS.iter().rev()) {
            assert_reads("", save(&written(&maze, layout)), &maze.join(" "));
        }
    }
}
