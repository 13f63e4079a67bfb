//! Hardness and costs from symbols and files, and maps for larger agents.

use mazebreak::format::{Map, Reader, read_costs, read_hardness};
use mazebreak::{Agent, Grid, Pos};

use crate::{assert_says, scratch};

/// The hardness and the cost of each cell of the first row.
fn first_row(grid: &Grid) -> Vec<(u8, f64)> {
    (0..grid.cols())
        .map(|col| Pos::new(0, col))
        .filter_map(|at| grid.hardness(at).zip(grid.cost(at)))
        .collect()
}

fn read(reader: &Reader, file: &str) -> Map {
    reader.read(file.as_bytes()).unwrap()
}

#[test]
fn symbols_have_their_values_in_every_kind_of_file() {
    let expected = [(0, 1.0), (1, 1.0), (3, 1.0), (0, 2.5)];
    for (stone, mud, file) in [
        ("%", "~", ".#%~\n....\n"),
        ("W", "T", ".#WT\n....\n"),
        ("2", "3", "0,1,2,3\n0,0,0,0\n0,0,0,0\n"),
        ("12", "7", "[[0, 1, 12, 7], [0, 0, 0, 0]]"),
        ("T", "S", "type octile\nheight 2\nwidth 4\nmap\n.@TS\n....\n"),
    ] {
        let reader = Reader::new()
            .with_symbol_hardness(stone, 9)
            .with_symbol_hardness(stone, 3)
            .with_symbol_cost(mud, 2.5);
        let file = file.replace("0,1,2,3\n", "0,1,2,3\n0,1,2,3\n");
        assert_eq!(first_row(read(&reader, &file).grid()), expected, "{file}");
    }
    let reader = Reader::new().with_symbol_hardness("1", 4).with_symbol_cost("0", 2.0);
    for file in ["2 2\n01\n00\n", "grid = [[0,1],[0,0]], k = 1"] {
        assert_eq!(first_row(read(&reader, file).grid()), [(0, 2.0), (4, 1.0)], "{file}");
    }
    let picture = Reader::new().with_symbol_hardness("dark", 4).with_symbol_cost("light", 2.0);
    assert_eq!(first_row(read(&picture, "P1 2 2 0 1 0 0").grid()), [(0, 2.0), (4, 1.0)]);
}

#[test]
fn a_cost_leaves_a_wall_a_wall() {
    let reader =
        Reader::new().with_symbol_cost("#", 5.0).with_symbol_cost("1", 5.0).with_symbol_cost("2", 6.0);
    assert_eq!(first_row(read(&reader, ".#\n..\n").grid()), [(0, 1.0), (1, 5.0)]);
    assert_eq!(first_row(read(&reader, "010\n100\n").grid())[1], (1, 5.0));
    assert_eq!(first_row(read(&reader, "211\n122\n").grid())[..2], [(0, 6.0), (0, 5.0)]);
    assert_eq!(first_row(read(&reader.with_walls("2"), "211\n122\n").grid())[..2], [(1, 6.0), (0, 5.0)]);
}

#[test]
fn bad_values_of_symbols_are_named() {
    for (reader, parts) in [
        (Reader::new().with_symbol_hardness("%", 0), &["\"%\" a hardness of 0", "1 to 255"][..]),
        (Reader::new().with_symbol_cost("%", -1.0), &["a cost of -1"]),
        (Reader::new().with_symbol_hardness("%", 2).with_open("%"), &["named by both"]),
    ] {
        assert_says(&reader.read(".%\n..\n".as_bytes()).unwrap_err(), parts);
    }
    let map = read(&Reader::new().with_symbol_cost("~", 2.0), ".#\n..\n");
    assert!(map.warnings()[0].contains("with_symbol_cost names \"~\", which is not in this grid"));
}

#[test]
fn a_file_of_hardness_counts_only_on_walls() {
    let mut grid: Grid = ".#X ##.".parse().unwrap();
    read_hardness(scratch("hardness", "0,255,nan\n1,2.0,-300\n"), &mut grid).unwrap();
    assert_eq!(first_row(&grid), [(0, 1.0), (255, 1.0), (0, f64::INFINITY)]);
    let before = grid.clone();
    for (file, parts) in [
        ("0,0,0\n1,1,0\n", &["line 1, column 3", "0 is not a hardness value", "1 to 255"][..]),
        ("0,1,0\n1,300,0\n", &["line 2, column 3", "300"]),
        ("0,1.5,0\n1,1,0\n", &["1.5"]),
        ("0,0\n0,0\n0,0\n", &["3 rows and 2 columns", "2 rows and 3 columns"]),
    ] {
        assert_says(&read_hardness(scratch("bad-hardness", file), &mut grid).unwrap_err(), parts);
    }
    assert_eq!(grid, before);
    read_costs(scratch("costs-with-nan", "2,1,nan\n1,1,1\n"), &mut grid).unwrap();
    assert_eq!(first_row(&grid)[0], (0, 2.0));
}

#[test]
fn only_default_ends_in_corners_move_for_an_agent() {
    let ends = |reader: Reader, file, agent| {
        let map = read(&reader, file).for_agent(agent).unwrap();
        (format!("{} {}", map.query().starts()[0], map.query().goals()[0]), map.warnings().concat())
    };
    let open = "....\n....\n....\n...#\n";
    let (moved, warning) = ends(Reader::new(), open, Agent::Size(2));
    assert!(moved == "0,0 2,2" && warning.contains("the goal 2,2 puts the agent on a wall"), "{warning}");
    assert_eq!(ends(Reader::new(), open, Agent::Radius(1.0)), ("1,1 2,2".into(), String::new()));
    let (given, warning) = ends(Reader::new().with_goals([Pos::new(3, 3).into()]), open, Agent::Size(2));
    assert!(given == "0,0 3,3" && warning.contains("the agent does not fit at the goal 3,3"), "{warning}");
    assert_eq!(ends(Reader::new(), "S..\n.#.\n..E\n", Agent::Size(2)).0, "0,0 2,2");
}
