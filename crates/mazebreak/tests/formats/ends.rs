use mazebreak::Pos;
use mazebreak::format::{DiagnosticKind, End, Point, Reader};
use mazebreak::internal::Notes;

use crate::{assert_reads, assert_refused, assert_says, assert_warns, ends_of, read};

#[test]
fn ends_are_marks_then_gaps_then_corners() {
    assert_eq!(ends_of(&read("", "#.###\n#S.E#\n###.#\n")), "1,1 > 1,3");
    assert_eq!(ends_of(&read("", "#####\n#....\n#...#\n")), "1,4 > 2,2");
    assert_eq!(ends_of(&read("", "####\n#...\n...#\n####\n")), "2,0 > 1,3");
    assert_eq!(ends_of(&read("", "#.###\n#...#\n###S#\n")), "2,3 > 0,1");
    assert_eq!(ends_of(&read("", "#.###\n#.S.#\n#####\n")), "1,2 > 0,1");
    // Three gaps, an open corner, and a size header.
    assert_eq!(ends_of(&read("", "#.#.#\n#...#\n###.#\n")), "0,0 > 2,4");
    assert_eq!(ends_of(&read("", "..###\n#...#\n###.#\n")), "0,0 > 2,4");
    assert_eq!(ends_of(&read("", "3 5\n#.###\n#...#\n###.#\n")), "0,0 > 2,4");
}

#[test]
fn given_ends_are_checked() {
    let from = |end| Reader::new().with_starts([end]).read(".#.\n...\n".as_bytes());
    assert_eq!(ends_of(&from(End::Cell { row: -2, col: -1 }).unwrap()), "0,2 > 1,2");
    assert_says(&from(End::Cell { row: 2, col: 0 }).unwrap_err(), &["start 2,0", "0 to 1"]);
    assert_says(&from(End::Cell { row: 0, col: i64::MIN }).unwrap_err(), &["off the grid"]);
    assert_says(&from(End::World(Point::new(0.0, 0.0))).unwrap_err(), &["ROS"]);
    assert_warns(&from(Pos::new(0, 1).into()).unwrap(), "start 0,1 is on a wall");
}

#[test]
fn a_grid_whose_ends_all_lie_on_1_is_refused() {
    for grid in
        ["110\n011\n", "1,1,0\n0,1,1\n", "[[true, true, false], [false, true, true]]", "1 1 0\n0 1 1\n"]
    {
        assert_refused("", grid, &["--walls"]);
        assert_reads("--walls 0", grid, "..# #..");
        assert_reads("--open 1", grid, "..# #..");
        assert_reads("--solid 0", grid, "..X X..");
        assert_reads("--walls 1", grid, "##. .##");
    }
    assert_reads("--walls 0", "1 1\n1 1\n", ".. ..");
    assert_warns(&read("", "010\n011\n"), "goal 1,2 is on a wall");
}

#[test]
fn only_the_ends_in_use_count() {
    let reader = Reader::new().with_goals([]);
    assert!(reader.read("100\n000\n".as_bytes()).is_err());
    let map = reader.with_starts([]).read("100\n001\n".as_bytes()).unwrap();
    let check =
        |goal| Notes::of(&map).ends(map.grid(), [None, Some(vec![goal])]).map_err(|error| error.kind());
    assert_eq!(check(Pos::new(0, 1)), Ok([vec![Pos::new(0, 0)], vec![Pos::new(0, 1)]]));
    assert_eq!(check(Pos::new(1, 2)), Err(DiagnosticKind::Inverted));
}

#[test]
fn a_border_of_0_looks_inverted() {
    assert_warns(&read("", "000\n010\n000\n"), "--walls 0");
    for (options, grid) in [("--walls 1", "000\n010\n000\n"), ("", "000\n000\n"), ("", "...\n.#.\n...\n")] {
        assert!(read(options, grid).warnings().is_empty());
    }
}
