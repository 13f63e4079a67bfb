//! A level that is shown with grid lines is read tile by tile, or else earns a warning.

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Pixel, RgbImage};

use crate::pictures::{colour, encoded};
use crate::{assert_reads, assert_warns, drawn, read};

const WALLED: &str = "######### #S.##...# #..##.#.# #.....#E# ###.##### #.......# #########";
const FIELD: &str = "......... .S.#..... ...#..##. .#.#..#E. ......... .###..#.. ..#...#.. .........";

/// Tiles of `height` by `width` pixels, of which the first `line` each way are the grid line's.
fn ruled(level: &str, (height, width): (usize, usize), line: usize, grey: u8) -> RgbImage {
    let rows: Vec<_> = level.split(' ').map(str::as_bytes).collect();
    let size = [rows[0].len() * width + line, rows.len() * height + line];
    RgbImage::from_fn(size[0] as u32, size[1] as u32, |x, y| match (y as usize, x as usize) {
        (y, x) if y % height < line || x % width < line => [grey; 3].into(),
        (y, x) => colour(rows[y / height][x / width]).to_rgb(),
    })
}

#[test]
fn lines_of_any_shade_are_dropped_from_a_lattice() {
    for level in [WALLED, FIELD] {
        for (tile, line) in [((16, 16), 1), ((16, 16), 2), ((16, 16), 3), ((8, 8), 1), ((20, 64), 1)] {
            for grey in [0, 90, 128, 200, 255] {
                let file = encoded(ruled(level, tile, line, grey), ImageFormat::Png);
                assert_eq!(drawn(&read("--lattice", &file)), level, "{tile:?}, {line} of grey {grey}");
                assert_warns(&read("", file), "--lattice if they are grid lines");
            }
        }
    }
}

#[test]
fn a_screenshot_may_be_resized_and_compressed() {
    for (grey, percent) in [(0, 87), (0, 137), (210, 87), (210, 137)] {
        let image = DynamicImage::from(ruled(WALLED, (20, 20), 2, grey));
        let (width, height) = (image.width() * percent / 100, image.height() * percent / 100);
        for format in [ImageFormat::Png, ImageFormat::Jpeg] {
            let file = encoded(image.resize_exact(width, height, FilterType::CatmullRom), format);
            assert_eq!(drawn(&read("--lattice", file)), WALLED, "grey {grey} at {percent}% as {format:?}");
        }
    }
}

#[test]
fn the_walls_of_sealed_rooms_are_no_grid_lines() {
    let file = encoded(ruled(&["....."; 5].join(" "), (12, 12), 2, 0), ImageFormat::Png);
    let rooms = ["###########"; 6].join(" #.#.#.#.#.# ");
    assert_reads("--lattice", &file, &rooms);
    assert!(!read("", file).warnings().concat().contains("grid lines"));
}

#[test]
fn streets_between_blocks_are_no_grid_lines() {
    let few_gaps = ruled("##### ##### ##.## ##### #####", (15, 15), 3, 255);
    let mut marked = ruled("#.### ###.# #..## ##### .##.#", (15, 15), 3, 255);
    (0..9).for_each(|pixel| marked.put_pixel(15 + pixel % 3, 45 + pixel / 3, colour(b'S').to_rgb()));
    for city in [few_gaps, marked] {
        let map = read("--lattice", encoded(city, ImageFormat::Png));
        // Five blocks and the four streets between them. The outermost street is a margin.
        assert_eq!((map.grid().rows(), map.grid().cols()), (9, 9));
    }
}
