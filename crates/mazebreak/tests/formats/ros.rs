use mazebreak::format::{End, Map, Point, ReadError, Reader};
use mazebreak::{Cell, Pos};

use crate::{assert_says, assert_warns, drawn, ends_of, scratch};

const YAML: &str = "image: NAME.pgm
resolution: 0.5
origin: [-1.0, 2.0, 0.0]
negate: 0
occupied_thresh: 0.6
free_thresh: 0.2
";

/// Greys 204 and 102 lie exactly on the thresholds.
fn read(name: &str, reader: &Reader, [old, new]: [&str; 2]) -> Result<Map, ReadError> {
    scratch(&format!("{name}.pgm"), "P2 3 2 255  254 204 203  103 102 0\n");
    reader.read_path(scratch(&format!("{name}.yaml"), YAML.replace(old, new).replace("NAME", name)))
}

#[test]
fn thresholds_are_inclusive_and_unknown_is_solid() {
    let grid = |reader, change| drawn(&read("thresholds", &reader, change).unwrap());
    assert_eq!(grid(Reader::new(), ["", ""]), "..X X##");
    assert_eq!(grid(Reader::new().with_unknown(Cell::Open), ["", ""]), "... .##");
    assert_eq!(grid(Reader::new(), ["negate: 0", "negate: True"]), "### XX.");
    assert_eq!(grid(Reader::new(), ["negate: 0", "mode: raw"]), "XXX XX.");
    assert_eq!(grid(Reader::new(), ["negate: 0", "mode: scale"]), "... .##");
    assert_eq!(grid(Reader::new().with_walls("unknown").with_solid("occupied"), ["", ""]), "..# #XX");
    for (negate, expected) in [("no", "..X X##"), ("Off", "..X X##"), ("yes", "### XX."), ("2", "### XX.")] {
        let map = read("thresholds", &Reader::new(), ["negate: 0", &format!("negate: {negate}")]);
        assert_eq!(drawn(&map.unwrap()), expected);
    }
    for change in [
        ["image: NAME.pgm", "# Büro\n---\nimage: \"NAME.pgm\"  # saved"],
        ["[-1.0, 2.0, 0.0]", "\n- -1\n- 2\n- -nan"],
        ["negate: 0", "extra: {image: [other, 1]}"],
        ["\n", "\r\n"],
    ] {
        assert_eq!(grid(Reader::new(), change), "..X X##");
    }
}

#[test]
fn metres_count_from_the_lower_left_corner() {
    let from =
        |x, y| read("metres", &Reader::new().with_starts([End::World(Point::new(x, y))]), ["0.0]", "1.5]"]);
    let map = from(-0.4, 2.9).unwrap();
    assert_eq!(ends_of(&map), "0,1 > 1,2");
    assert_eq!(map.frame().unwrap().to_world(Pos::new(1, 0)), Point::new(-0.75, 2.25));
    assert_warns(&map, "yaw");
    for (x, y) in [(-1.01, 2.5), (0.0, 3.0), (f64::NAN, 2.5)] {
        assert_says(&from(x, y).unwrap_err(), &["off the map", "-1.000 to 0.500"]);
    }
}

#[test]
fn damaged_maps_are_refused() {
    for (change, parts) in [
        (["NAME.pgm", "gone.pgm"], &["damaged.yaml", "line 1", "gone.pgm", "missing"][..]),
        (["NAME.pgm", "NAME.yaml"], &["not a picture"]),
        (["resolution: 0.5\n", ""], &["no resolution"]),
        (["0.5", "0"], &["line 2", "positive"]),
        (["2.0, ", ""], &["line 3", "[x, y, yaw]"]),
        (["0.0]", "0.0"], &["YAML"]),
        (["0.2", "0.7"], &["line 6", "occupied_thresh"]),
        (["negate: 0", "mode: binary"], &["line 4", "trinary"]),
        (["negate: 0", "resolution: 1"], &["line 4", "twice"]),
    ] {
        assert_says(&read("damaged", &Reader::new(), change).unwrap_err(), parts);
    }
}

#[test]
fn a_place_on_an_edge_belongs_to_the_cell_that_begins_there() {
    let frame = mazebreak::internal::new_frame(1, 20, 0.05, Point::new(-0.5, 0.0)).unwrap();
    for col in 0..20 {
        let x = (col as f64 * 5.0 - 50.0) / 100.0;
        assert_eq!(frame.cell_at(Point::new(x, 0.0)), Some(Pos::new(0, col)));
    }
}

fn read_picture(name: &str, picture: &str, settings: &str) -> Map {
    scratch(&format!("{name}.pgm"), picture);
    let yaml = YAML.replace("NAME", name).replace("free_thresh: 0.2", settings);
    Reader::new().read_path(scratch(&format!("{name}.yaml"), yaml)).unwrap()
}

#[test]
fn in_raw_mode_only_a_hundred_blocks() {
    assert_eq!(drawn(&read_picture("raw", "P2 5 1 255  0 70 99 100 101\n", "mode: raw")), "...#X");
}

#[test]
fn a_colour_counts_by_its_luma() {
    // Yellow and magenta have the same mean.
    let map = read_picture("luma", "P3 3 1 255  255 255 0  255 0 255  0 0 255\n", "free_thresh: 0.2");
    assert_eq!(drawn(&map), ".X#");
}

#[test]
fn unexplored_grey_that_counts_as_free_earns_a_warning() {
    let map = |threshold| read_picture("grey", "P2 3 1 255  254 205 254\n", threshold);
    assert_warns(&map("free_thresh: 0.25"), "205");
    assert_eq!(drawn(&map("free_thresh: 0.25")), "...");
    assert!(map("free_thresh: 0.196").warnings().is_empty());
}
