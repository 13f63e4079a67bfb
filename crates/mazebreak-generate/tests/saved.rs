//! A generated maze, with or without an outer wall, saved in any format and at any scale, reads as the same grid or
//! earns a message.

use std::io::Cursor;

use image::{GrayImage, ImageFormat};
use mazebreak::format::{DiagnosticKind, Reader};
use mazebreak::{Cell, Pos};
use mazebreak_generate::{Family, Recipe};

/// True for a wall.
type Walls = Vec<Vec<bool>>;

fn mazes() -> impl Iterator<Item = Walls> {
    let seeds = std::env::var("MAZEBREAK_FUZZ_ROUNDS").map_or(12, |rounds| rounds.parse().unwrap());
    let recipes = (0..seeds).flat_map(|seed| {
        let (rows, cols) = (5 + seed as usize * 7 % 20, 5 + seed as usize * 11 % 26);
        Family::ALL.map(|family| Recipe { seed, ..Recipe::new(family, rows, cols) })
    });
    recipes.flat_map(|recipe| {
        let grid = recipe.build().unwrap();
        [0, 1].map(|ring| {
            let is_wall = |row: usize, col: usize| {
                grid.get(Pos::new(row.wrapping_sub(ring), col.wrapping_sub(ring))) != Some(Cell::Open)
            };
            (0..recipe.rows + 2 * ring)
                .map(|row| (0..recipe.cols + 2 * ring).map(|col| is_wall(row, col)).collect())
                .collect()
        })
    })
}

fn written(maze: &Walls, [wall, floor, between, end]: [&str; 4]) -> String {
    let line = |row: &Vec<bool>| {
        row.iter().map(|&is_wall| if is_wall { wall } else { floor }).collect::<Vec<_>>().join(between)
    };
    maze.iter().map(line).collect::<Vec<_>>().join(end)
}

fn texts(maze: &Walls) -> Vec<String> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let (lines, ids) = (
        |wall, floor, between| written(maze, [wall, floor, between, "\n"]) + "\n",
        written(maze, ["1", "0", ",", ","]),
    );
    vec![
        lines("#", ".", ""),
        lines("#", " ", ""),
        lines("X", "O", ""),
        lines("██", "  ", ""),
        lines("#", ".", " "),
        lines("1", "0", ""),
        lines("1", "0", " "),
        lines("1", "0", ","),
        lines("#", "", ","),
        lines("1.0", "0.0", "\t"),
        lines("7", "-1", ","),
        format!("{rows} {cols}\n{}", lines("1", "0", "")),
        format!("type octile\nheight {rows}\nwidth {cols}\nmap\n{}", lines("@", ".", "")),
        format!("[[{}]]", written(maze, ["1", "0", ", ", "],\n ["])),
        format!("[\"{}\"]", written(maze, ["#", " ", "", "\", \""])),
        format!("<map width='{cols}' height='{rows}'><layer><data encoding='csv'>{ids}</data></layer></map>"),
        format!(
            r#"{{"width": {cols}, "height": {rows}, "layers": [{{"type": "tilelayer", "data": [{ids}]}}]}}"#
        ),
        format!(
            r#"{{"layerInstances": [{{"__type": "IntGrid", "__cWid": {cols}, "__cHei": {rows}, "intGridCsv": [{ids}]}}]}}"#
        ),
    ]
}

fn array(maze: &Walls) -> Vec<u8> {
    let header =
        format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({}, {})}}", maze.len(), maze[0].len());
    [
        b"\x93NUMPY\x01\0\x76\0",
        format!("{header:117}\n").as_bytes(),
        written(maze, ["\x01", "\0", "", ""]).as_bytes(),
    ]
    .concat()
}

fn scaled(maze: &Walls, scale: usize) -> Walls {
    maze.iter()
        .flat_map(|row| vec![row.iter().flat_map(|&cell| vec![cell; scale]).collect(); scale])
        .collect()
}

fn picture(maze: &Walls, format: ImageFormat) -> Vec<u8> {
    let grey = |x: u32, y: u32| [if maze[y as usize][x as usize] { 0 } else { 255 }].into();
    let image = image::DynamicImage::from(GrayImage::from_fn(maze[0].len() as u32, maze.len() as u32, grey));
    let mut file = Cursor::new(Vec::new());
    image.to_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[derive(Default)]
struct Tally {
    same: usize,
    told: usize,
}

impl Tally {
    fn check(&mut self, reader: Reader, file: &[u8], maze: &Walls, how: &str) {
        let expected = written(maze, ["#", ".", "", "\n"]) + "\n";
        // A doubt about the ends, or about thick walls, is no excuse for another grid.
        let is_about_cells = |kind| matches!(kind, DiagnosticKind::Guess | DiagnosticKind::Ignored);
        match reader.with_starts([]).with_goals([]).read(file) {
            Ok(map) if map.grid().to_string() == expected => self.same += 1,
            Ok(map) if !map.diagnostics().iter().any(|warning| is_about_cells(warning.kind())) => {
                panic!("{how}\n{expected}is read in silence as {}\n{}", map.summary(), map.grid())
            }
            _ => self.told += 1,
        }
    }

    /// A reader that doubted everything would pass otherwise.
    fn assert_mostly_same(&self, percent: usize) {
        let Tally { same, told } = self;
        println!("{same} read the same, and {told} earned a message");
        assert!(same * 100 >= (same + told) * percent);
    }
}

#[test]
fn as_text_or_an_array() {
    let mut tally = Tally::default();
    for maze in mazes() {
        texts(&maze).iter().for_each(|text| tally.check(Reader::new(), text.as_bytes(), &maze, text));
        tally.check(Reader::new(), &array(&maze), &maze, "npy");
    }
    tally.assert_mostly_same(95);
}

const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::Jpeg];

#[test]
fn as_a_picture_read_by_pixel() {
    let mut tally = Tally::default();
    for (index, maze) in mazes().enumerate() {
        for scale in [1, 2, 5] {
            let (large, format) = (scaled(&maze, scale), FORMATS[(index / 2 + scale) % 4]);
            tally.check(Reader::new(), &picture(&large, format), &large, &format!("{format:?} at {scale}"));
        }
    }
    tally.assert_mostly_same(95);
}

#[test]
fn as_a_picture_read_as_a_lattice() {
    let mut tally = Tally::default();
    for (index, maze) in mazes().enumerate() {
        for scale in [1, 2, 3, 4, 7, 10] {
            let format = FORMATS[(index / 2 + scale) % 4];
            let file = picture(&scaled(&maze, scale), format);
            tally.check(Reader::new().with_lattice(true), &file, &maze, &format!("{format:?} at {scale}"));
        }
    }
    tally.assert_mostly_same(85);
}
