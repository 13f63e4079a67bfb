use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};

use crate::{assert_reads, assert_refused, assert_warns, ends_of, read};

const MAZE: &str = "#.##### #S..#E# ###.#.# #.....# #####.#";

pub fn colour(symbol: u8) -> Rgba<u8> {
    Rgba(match symbol {
        b'#' => [0, 0, 0, 255],
        b'S' => [0, 160, 0, 255],
        b'E' => [237, 28, 36, 255],
        _ => [255; 4],
    })
}

/// A pixel for each character, and a row for each word.
pub fn painted(rows: &str, colour: impl Fn(u8) -> Rgba<u8>) -> DynamicImage {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| colour(rows[y as usize][x as usize]))
        .into()
}

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn png(rows: &str) -> Vec<u8> {
    encoded(painted(rows, colour), ImageFormat::Png)
}

/// The maze with other colours for wall and floor.
fn recoloured(wall: [u8; 4], floor: [u8; 4]) -> Vec<u8> {
    let colour = |symbol| match symbol {
        b'#' => Rgba(wall),
        b'.' => Rgba(floor),
        mark => colour(mark),
    };
    encoded(painted(MAZE, colour), ImageFormat::Png)
}

#[test]
fn every_format_and_depth() {
    let image = painted(MAZE, colour);
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Bmp] {
        assert_reads("", encoded(image.clone(), format), MAZE);
    }
    assert_reads("", encoded(image.to_rgb16(), ImageFormat::Png), MAZE);
    assert_reads("", encoded(image.to_rgba16(), ImageFormat::Png), MAZE);
    let plain = painted(".#. ..#", colour);
    assert_reads("", encoded(plain.to_luma16(), ImageFormat::Png), ".#. ..#");
    assert_reads("", encoded(plain.to_luma_alpha8(), ImageFormat::Png), ".#. ..#");
    assert_reads("", "P2\n# a comment\n3 2\n15\n15 0 15\n15 15 0\n", ".#. ..#");
    assert_reads("", b"P5 3 2 1023 \x03\xff\0\0\x03\xff\x03\xff\x03\xff\0\0", ".#. ..#");
    assert_reads("", "P1\n3 2\n0 1 0\n0 0 1\n", ".#. ..#");
}

#[test]
fn walls_and_floor_of_other_colours() {
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    for (wall, floor) in [
        (black, [0; 4]),
        ([0, 0, 160, 255], white),
        ([20, 30, 70, 255], [255, 240, 150, 255]),
        ([170, 170, 170, 255], white),
        (black, [1, 1, 1, 255]),
    ] {
        assert_reads("", recoloured(wall, floor), MAZE);
    }
    assert_reads("--walls light", recoloured(white, black), MAZE);
    assert_reads("--solid dark", recoloured(black, white), &MAZE.replace('#', "X"));
    assert_refused("--walls 0", png(MAZE), &["--walls light"]);
}

#[test]
fn a_margin_round_a_walled_maze_is_solid() {
    let framed = "....... .#.###. .#...#. .###.#. .......";
    assert_reads("", png(framed), "XXXXXXX X#.###X X#...#X X###.#X XXXXXXX");
    assert_eq!(ends_of(&read("", png(framed))), "1,2 > 3,4");
    assert_eq!(ends_of(&read("", png("....S.. .###.#. .#...#. .#.###. ..E...."))), "1,4 > 3,2");
    for field in ["..... .#... ...#. .....", "..... .###. .###. .###. .....", "S.... .###. .#.#. .###. ....E"]
    {
        assert_reads("", png(field), field);
    }
}

#[test]
fn a_margin_is_noted_and_can_be_kept() {
    let framed = "....... .#.###. .#...#. .###.#. .......";
    assert_warns(&read("", png(framed)), "from pixel 1,1 to 3,5 is left out: add --no-margin");
    assert_reads("--no-margin", png(framed), framed);
    assert!(read("--no-margin", png(framed)).warnings().is_empty());
}

#[test]
fn a_corridor_along_the_edge_is_no_margin() {
    let maze = "...#..... ########. .#.....#. .#.###.#. .#.#...#. .#.#.#.#. .#...#.#. .###.###. .........";
    assert_reads("", png(maze), maze);
}

#[test]
fn lettering_in_the_margin_is_no_end() {
    let map =
        read("", png("........... E...#####.. ..E.....#.. ....#.#.#.. ....#...... ....#####.. ..........."));
    assert_eq!(ends_of(&map), "2,4 > 4,8");
    assert_warns(&map, "--goal-symbols red");
    assert_warns(
        &read("", png("....S.. .###.#. .#...#. .#.###. ..E....")),
        "0,4 lies outside the outer wall: give the start",
    );
}

#[test]
fn any_colour_can_be_named_as_an_end() {
    for (name, tint) in [
        ("blue", [30, 60, 255]),
        ("teal", [0, 171, 120]),
        ("yellow", [255, 240, 0]),
        ("orange", [255, 140, 0]),
        ("purple", [220, 0, 220]),
    ] {
        let colour =
            |symbol| if symbol == b'S' { Rgba([tint[0], tint[1], tint[2], 255]) } else { colour(symbol) };
        let file = encoded(painted(MAZE, colour), ImageFormat::Png);
        assert_warns(&read("", &file), &format!("--start-symbols {name}"));
        assert_reads(&format!("--start-symbols {name}"), file, MAZE);
    }
    assert_eq!(ends_of(&read("--start-symbols red --goal-symbols green", png(MAZE))), "1,5 > 1,1");
    assert_refused("--start-symbols S", png(MAZE), &["green or red"]);
}

#[test]
fn a_threshold_parts_the_greys() {
    let file = "P2 5 2 255  255 170 255 170 255  255 170 255 100 255\n";
    assert_warns(&read("", file), "170 and 255 are both read as light: add --threshold 212");
    for (threshold, expected) in [(171, ".#.#. .#.#."), (170, "..... ...#."), (0, "..... .....")] {
        let map = read(&format!("--threshold {threshold}"), file);
        assert_eq!((&crate::drawn(&map)[..], map.warnings()), (expected, &[][..]));
    }
}

#[test]
fn a_blob_is_one_end_and_a_line_is_none() {
    assert_eq!(ends_of(&read("", png("SSS#... SSS#..E SSS...."))), "1,1 > 1,6");
    let bent = format!("{} {}", "E".repeat(12), ["###........E"; 11].join(" "));
    let map = read("", png(&bent));
    assert!(map.goals().is_empty());
    assert_warns(&map, "red line");
}

#[test]
fn exif_rotation_is_applied() {
    for code in 1..=8 {
        let stored = painted("S#... ..#.E", colour);
        let mut shown = stored.clone();
        shown.apply_orientation(Orientation::from_exif(code).unwrap());
        let exif =
            [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[code, 0, 0, 0, 0, 0, 0, 0][..]].concat();
        let mut file = Vec::new();
        let mut encoder = PngEncoder::new(&mut file);
        encoder.set_exif_metadata(exif).unwrap();
        stored.write_with_encoder(encoder).unwrap();
        assert_reads("", file, &crate::drawn(&read("", encoded(shown, ImageFormat::Png))));
    }
}

#[test]
fn a_ros_picture_without_its_yaml_earns_a_warning() {
    assert_warns(&read("", "P2 3 1 255 254 0 205\n"), "YAML");
}

#[test]
fn a_picture_that_is_cut_short_is_refused() {
    let image = painted(MAZE, colour).resize(140, 100, image::imageops::Nearest).to_rgb8();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp] {
        let file = encoded(image.clone(), format);
        for tenths in 1..10 {
            assert_refused("", &file[..file.len() * tenths / 10], &["cut short"]);
        }
    }
    assert_refused("", b"P5 3 2 255 \0\0\0", &["cut short"]);
}

#[test]
fn a_header_cannot_claim_more_than_the_file_holds() {
    assert_refused("", b"P5 2000000 1 255 \0", &["1048576"]);
    assert_refused("", b"P5 65000 65000 255 \0", &["cannot hold"]);
    let mut gif = encoded(painted(MAZE, colour), ImageFormat::Gif);
    gif[6..10].fill(0xff);
    assert_refused("", gif, &["cannot hold"]);
    let huge_frame =
        b"GIF89a\x02\0\x02\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\xff\xff\xff\xff\0\x02\x02D\x01\0;";
    assert_refused("", huge_frame, &["damaged", "far larger"]);
}

#[test]
fn a_dark_floor_earns_a_warning() {
    let marked = png("......... .###.###. .#S#.#E#. .####.##. .........");
    let unmarked = png(".#....... .######## .####.### .####.### .########");
    let framed = png(
        "########### #.........# #.#######.# #.#.....#.# #.#.###.#.# #.#...#.#.# #.#####.#.# #.........# ###########",
    );
    for file in [marked, unmarked, framed] {
        assert_warns(&read("", &file), "--walls light");
        for options in ["--walls light", "--walls dark"] {
            assert!(!crate::warnings_of(&read(options, &file)).contains("--walls"));
        }
    }
    assert!(read("", png(MAZE)).warnings().is_empty());
}
