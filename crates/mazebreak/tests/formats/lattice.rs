//! A maze drawn at any scale, blurred or compressed, shrinks back to its own cells.

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Pixel, RgbImage};
use mazebreak::format::DiagnosticKind;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::pictures::{colour, encoded};
use crate::saved_another_way::random_maze;
use crate::{assert_reads, assert_refused, assert_warns, drawn, ends_of, read};

/// Posts, random walls between them, a gap at the top and the bottom, and two marked rooms.
fn rooms(seed: u64) -> Vec<String> {
    let (rows, cols) = (15, 21);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut cell = |row: usize, col: usize| match (row, col) {
        (0, 1) | (14, 17) => '.',
        (3, 5) => 'S',
        (11, 15) => 'E',
        (0 | 14, _) | (_, 0 | 20) => '#',
        _ if row % 2 == 1 && col % 2 == 1 => '.',
        _ if row % 2 == col % 2 || random.next_u32().is_multiple_of(2) => '#',
        _ => '.',
    };
    (0..rows).map(|row| (0..cols).map(|col| cell(row, col)).collect()).collect()
}

fn scaled(maze: &[String], wall: usize, corridor: usize, margin: usize) -> RgbImage {
    let cells = |count: usize| -> Vec<Option<usize>> {
        let inside =
            (0..count).flat_map(|cell| vec![Some(cell); if cell % 2 == 0 { wall } else { corridor }]);
        [vec![None; margin], inside.collect(), vec![None; margin]].concat()
    };
    let (rows, cols) = (cells(maze.len()), cells(maze[0].len()));
    RgbImage::from_fn(cols.len() as u32, rows.len() as u32, |x, y| {
        let cell = rows[y as usize].zip(cols[x as usize]);
        colour(cell.map_or(b'.', |(row, col)| maze[row].as_bytes()[col])).to_rgb()
    })
}

#[test]
fn clean_drawings() {
    for (seed, (wall, corridor)) in
        (0..).zip([(1, 1), (1, 2), (1, 9), (2, 2), (2, 4), (3, 4), (2, 14), (8, 8), (9, 3)])
    {
        for margin in [0, 7] {
            let maze = rooms(seed);
            assert_reads(
                "--lattice",
                encoded(scaled(&maze, wall, corridor, margin), ImageFormat::Png),
                &maze.join(" "),
            );
        }
    }
}

#[test]
fn resized_and_compressed_drawings() {
    for (seed, (wall, corridor)) in (0..).zip([(2, 14), (3, 12), (5, 12), (10, 10), (12, 5)]) {
        let maze = rooms(seed);
        let image = DynamicImage::from(scaled(&maze, wall, corridor, 9));
        for percent in [100, 87, 137] {
            let (width, height) = (image.width() * percent / 100, image.height() * percent / 100);
            let resized = image.resize_exact(width, height, FilterType::CatmullRom);
            for format in [ImageFormat::Png, ImageFormat::Jpeg] {
                let map = read("--lattice", encoded(resized.clone(), format));
                assert_eq!(
                    drawn(&map),
                    maze.join(" "),
                    "{wall} and {corridor} pixels at {percent}% as {format:?}"
                );
            }
        }
    }
}

#[test]
fn a_line_of_posts_that_ends_no_wall_is_still_a_line() {
    let maze = ["#.#######", "#...#...#", "###.#.#.#", "#.....#.#", "#######.#"].map(String::from);
    for (wall, corridor) in [(1, 10), (4, 20), (10, 10), (12, 5)] {
        assert_reads(
            "--lattice",
            encoded(scaled(&maze, wall, corridor, 3), ImageFormat::Png),
            &maze.join(" "),
        );
    }
}

#[test]
fn a_wall_is_one_cell_however_thick() {
    let maze = ["#######", "#S#.#E#", "#######"];
    let widths = [2, 14, 5, 14, 31, 14, 2];
    let cols: Vec<_> = (0..7).flat_map(|col| vec![col; widths[col]]).collect();
    let rows = [vec![0; 2], vec![1; 14], vec![2; 2]].concat();
    let pixel = |x: u32, y: u32| colour(maze[rows[y as usize]].as_bytes()[cols[x as usize]]).to_rgb();
    let image = RgbImage::from_fn(cols.len() as u32, rows.len() as u32, pixel);
    assert_reads("--lattice", encoded(image, ImageFormat::Png), &maze.join(" "));
}

#[test]
fn square_cells_of_any_density() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    for side in [2, 5, 16] {
        let maze = random_maze(&mut random, 19, 24);
        assert_reads("--lattice", encoded(scaled(&maze, side, side, 0), ImageFormat::Png), &maze.join(" "));
    }
}

#[test]
fn gaps_are_found_in_a_wall_with_rounded_corners() {
    let unmarked: Vec<_> = rooms(2).iter().map(|row| row.replace(['S', 'E'], ".")).collect();
    let mut image = scaled(&unmarked, 4, 14, 5);
    image.put_pixel(5, 5, [255; 3].into());
    assert_eq!(ends_of(&read("", encoded(image, ImageFormat::Png))), "6,16 > 134,160");
}

#[test]
fn the_drained_edge_of_a_compressed_marker_is_no_wall() {
    let mut image = RgbImage::from_pixel(40, 40, [255; 3].into());
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        if x.abs_diff(19).pow(2) + y.abs_diff(21).pow(2) < 30 {
            *pixel = [0, 128, 0].into();
        } else if x < 3 {
            *pixel = [0; 3].into();
        }
    }
    let map = read("", encoded(image, ImageFormat::Jpeg));
    assert_eq!(map.starts().len(), 1);
    assert_eq!(map.grid().to_string().matches('#').count(), 3 * 40);
}

#[test]
fn a_caption_does_not_open_the_margin() {
    let maze = rooms(1);
    let mut image = scaled(&maze, 2, 14, 20);
    for (x, y) in (10..90).filter(|x| x % 5 < 3).flat_map(|x| (142..149).map(move |y| (x, y))) {
        image.put_pixel(x, y, [0; 3].into());
    }
    let map = read("--lattice", encoded(image, ImageFormat::Png));
    assert_eq!(drawn(&map), maze.join(" "));
    assert_warns(&map, "outside the wall");
}

#[test]
fn a_round_maze_has_no_lattice() {
    let ring = |x: u32, y: u32| (f64::from(x) - 100.0).hypot(f64::from(y) - 100.0) as u32;
    let image = RgbImage::from_fn(200, 200, |x, y| {
        [if ring(x, y) < 95 && ring(x, y) % 18 < 3 { 0 } else { 255 }; 3].into()
    });
    let file = encoded(image, ImageFormat::Png);
    assert_refused("--lattice", &file, &["leave out --lattice"]);
    assert_warns(&read("", &file), "go round");
    assert_warns(&read("", &file), "outside the drawing, and is only a default: give it, as with --goals");
}

#[test]
fn only_a_scaled_picture_that_is_read_by_pixel_has_thick_walls() {
    let warning = |options, wall, corridor| {
        let map = read(options, encoded(scaled(&rooms(3), wall, corridor, 4), ImageFormat::Png));
        map.diagnostics()
            .iter()
            .find(|warning| warning.kind() == DiagnosticKind::ThickWalls)
            .map(ToString::to_string)
    };
    assert!(
        warning("", 4, 12)
            .is_some_and(|text| text.contains("about 4 pixels") && text.contains("with_lattice(true)"))
    );
    assert_eq!([warning("", 1, 1), warning("", 1, 9), warning("--lattice", 4, 12)], [None, None, None]);
}
