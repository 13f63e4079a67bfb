use mazebreak::{Cell, Grid, Pos, Query, Solver};
use serde_json::Value;

use crate::Folder;

/// The last column cannot be reached without a break.
const MAP: &str = "type octile\nheight 2\nwidth 5\nmap\n...@.\n...@.\n";

fn folder() -> Folder {
    Folder::with(&[("m.map", MAP)])
}

fn scenario(lines: &[&str]) -> String {
    lines
        .iter()
        .fold("version 1\n".to_owned(), |text, line| format!("{text}0\tmy maps/m.map\t5\t2\t{line}\n"))
}

#[test]
fn lists_are_read_however_they_were_saved() {
    for queries in [
        "0 0 1 2\n0 0 0 4\n0 0 0 4 1\n",
        "\u{feff}from_row,from_col,to_row,to_col,breaks\r\n0,0,1,2,\r\n0,0,0,4,\r\n,,,,\r\n0,0,0,4,any",
        "# a comment\n\n0;0;1;2\n\"0\";\"0\";\"0\";\"4\"\n0\t0\t0\t4\t1 \u{a0}\n",
        "(0, 0), (1, 2)\n0.0 0.0 0.0 4.0\n0e0 0e0 0e0 4.000e+00 1.000e+00\n",
    ] {
        let done = folder().run("batch m.map -", queries);
        assert_eq!((done.status, &*done.out, &*done.err), (0, "3\n-1\n4\n", ""), "{queries:?}");
    }
    let done = folder().run("batch m.map --breaks 1 --moves 8", "0 0 1 2\n0 0 0 4\n0 0 0 4 0\n");
    assert_eq!(done.out, "2.41421356\n4\n-1\n");
}

#[test]
fn a_fifth_column_is_a_budget_only_if_its_name_says_so() {
    for (header, is_budget) in [
        ("r1,c1,r2,c2,K", true),
        ("r1 c1 r2 c2 max_breaks", true),
        ("r1 c1 r2 c2 breaks_allowed", true),
        ("r1 c1 r2 c2 bombs", true),
        ("from row,from col,to row,to col,budget", true),
        ("# a comment of five words", true),
        ("from_row,from_col,to_row,to_col,cost", false),
        ("from row;from col;to row;to col;Expected length", false),
        ("# r1 c1 r2 c2 steps", false),
    ] {
        let done = folder().run("batch m.map", &format!("{header}\n0,0,0,4,4\n"));
        assert_eq!(done.out, if is_budget { "4\n" } else { "-1\n" }, "{header}");
        assert_eq!(done.err.contains("fifth column is ignored"), !is_budget, "{header}");
    }
}

#[test]
fn bad_queries_are_refused_at_their_place() {
    for (queries, parts) in [
        ("", &["no queries"][..]),
        ("0 0 0 0\n0 0 2 0\n", &["line 2, column 5", "off the grid", "0 to 1"]),
        ("0 0 0 -1\n", &["line 1, column 7", "cannot count from the end", "0 to 4"]),
        ("r1,c1,r2,c2,weight\n0,0,0,4,1\n", &["line 1, column 13", "\"weight\"", "call it breaks"]),
        ("from col,from row,to col,to row\n0,1,0,1\n", &["another order"]),
        ("0 0 0 1.5\n", &["line 1, column 7", "whole number"]),
        ("0 0 0 0\n0 0 0\n", &["line 2", "3 values"]),
        ("0,0,,1,1\n", &["line 1, column 5"]),
        ("0 0 0 0\na b c d\n", &["line 2, column 1"]),
        ("0,0,0,0\n#REF!,0,0,1\n", &["line 2, column 1", "#REF!"]),
        ("col,row,col,row\n0,1,0,1\n", &["another order"]),
        (",r1,c1,r2,c2\n0,0,0,1,1\n", &["another order"]),
        ("\0\0\0", &["binary"]),
        (&"1".repeat(100_000), &["too long"]),
        ("version 1\n0 m 2 5 0 0 1 1 2\n", &["line 2", "width 2 and height 5"]),
    ] {
        folder().run("batch m.map", queries).is_refused(parts);
    }
    folder().run("batch - -", "").is_refused(&["both standard input"]);
    folder().run("batch m.map absent.scen", "").is_refused(&["absent.scen"]);
    Folder::with(&[("g", "110\n011\n")]).run("batch g", "0 0 1 2\n").is_refused(&["--walls"]);
}

#[test]
fn check_allows_rounding_and_nothing_more() {
    let status = |line: &str| folder().run("batch m.map --check", &scenario(&[line])).status;
    // The true length is 2.41421356237.
    for (length, expected) in [
        ("2.41421356", 0),
        ("2.41421500", 0),
        ("2.41422000", 1),
        ("2.42", 0),
        ("2.43", 1),
        ("2", 1),
        ("0", 1),
    ] {
        assert_eq!(status(&format!("0 0 2 1 {length}")), expected, "{length}");
    }
    assert_eq!(
        ["0 0 2 0 2", "0 0 2 0 3", "1 1 1 1 0", "0 0 4 0 0", "0 0 4 0 4"].map(status),
        [0, 1, 0, 0, 1]
    );
    let done = folder().run("batch m.map --check", &scenario(&["0 0 1 0 1", "0 0 2 0 9"]));
    assert!(done.out == "1\n2\n" && done.err.contains("line 3") && done.err.contains("1 of 2"), "{done:?}");
    folder().run("batch m.map --check", "0 0 0 1\n").is_refused(&["no lengths"]);
    folder().run("batch m.map --check", "version 1\n").is_refused(&["no queries"]);
    folder().run("batch m.map --check -k 1", &scenario(&["0 0 1 0 1"])).is_refused(&["MovingAI's rules"]);
}

#[test]
fn json_and_files_have_an_entry_per_query() {
    let folder = folder();
    let done = folder.run("batch m.map --json -o b.json -o b.csv -o b.npy", "0 0 0 2\n0 0 0 4\n");
    let lines: Vec<Value> = done.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(done.status == 0 && lines[0]["steps"] == 2 && lines[1]["breaks_needed"] == 1, "{done:?}");
    assert_eq!(folder.text("b.json"), done.out);
    assert_eq!(folder.text("b.csv"), "from_row,from_col,to_row,to_col,cost\n0,0,0,2,2\n0,0,0,4,inf\n");
    let (header, costs) = folder.npy("b.npy", f64::from_le_bytes);
    assert!(header.contains("(2, )") && costs == [2.0, f64::INFINITY], "{header} {costs:?}");
}

/// Long enough for several rounds, with a fault at the very end.
#[test]
fn any_number_of_threads_gives_the_references_answers_in_order() {
    let is_wall = |at: Pos| (at.row * 5 + at.col * at.col) % 7 < 3;
    let grid = Grid::from_fn(19, 23, |at| if is_wall(at) { Cell::Wall } else { Cell::Open }).unwrap();
    let (mut queries, mut expected) = (String::new(), String::new());
    for index in 0..1009 {
        let (start, goal) = (Pos::new(index % 19, index % 23), Pos::new(index / 7 % 19, index / 3 % 23));
        let best = Solver::new().cost(&grid, &Query::new(start, goal).with_breaks(index % 4)).unwrap();
        queries += &format!("{start},{goal},{}\n", index % 4);
        expected += &format!("{}\n", best.unwrap_or(-1.0));
    }
    let folder = Folder::with(&[("grid", &grid.to_string()), ("all", &(queries.repeat(60) + "oops\n"))]);
    let json =
        |threads| folder.run(&format!("batch grid --json --threads {threads}"), &queries.repeat(6)).out;
    let alone = json(1);
    assert_eq!(alone.lines().count(), 6 * 1009);
    for threads in [1, 2, 5] {
        let done = folder.run(&format!("batch grid all --threads {threads}"), "");
        assert!(done.out == expected.repeat(60), "{threads} threads");
        assert!(done.status == 2 && done.err.contains("line 60541"), "{}", done.err);
        assert!(json(threads) == alone, "{threads} threads");
    }
}

#[test]
fn a_scenario_may_lack_the_size_and_may_travel_over_water() {
    let map = "type octile\nheight 3\nwidth 3\nmap\nW.W\nW.W\nWWW\n";
    let folder = Folder::with(&[("lake.map", map)]);
    let trips = "0 lake.map 0 0 2 0 6\n0 lake.map 1 0 1 1 1\n0 lake.map 1 0 2 2 0\n";
    folder.run("batch lake.map --check", trips).prints(0, &["6\n1\n-1\n"]);
    folder.run("batch lake.map", "0 0 0 2\n").prints(0, &["-1\n"]);
    folder.run("batch lake.map", &format!("version 1\n{trips}")).is_refused(&["line 2", "7 values, not 9"]);
}
