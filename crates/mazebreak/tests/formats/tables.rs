use mazebreak::Cell;

use crate::{assert_reads, assert_refused, assert_warns, drawn, read, reader};

const GRID: &str = ".#.. ...# #...";

#[test]
fn labels_of_spreadsheets_pandas_and_r_are_dropped() {
    for table in [
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n",
        ",A,B,C,D\n1,0,1,0,0\n2,0,0,0,1\n3,1,0,0,0\n",
        "row,1,2,3,4\n1,0,1,0,0\n2,0,0,0,1\n3,1,0,0,0\n",
        "A,B,C,D\n0,1,0,0\n0,0,0,1\n1,0,0,0\n",
        "col0,col1,col2,col3\n0,1,0,0\n0,0,0,1\n1,0,0,0\n",
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",0,1,0,0\n\"2\",0,0,0,1\n\"3\",1,0,0,0\n",
        "   0  1  2  3\n0  0  1  0  0\n1  0  0  0  1\n2  1  0  0  0\n",
        "sep=;\n0;1;0;0\n0;0;0;1\n1;0;0;0\n",
        "Level one,,,\n,,,\n0,1,0,0\n0,0,0,1\n1,0,0,0\n,,,\n",
        "# saved by numpy\n0.0e+00 1.0e+00 0.0e+00 0.0e+00\n0 0 0 1\n1 0 0 0\n",
        "3,4\n0,1,0,0\n0,0,0,1\n1,0,0,0\n",
        ",,,,\n,0,1,0,0\n,0,0,0,1\n,1,0,0,0\n",
        "0,0;1,0;0,0;0,0\n0;0;0;1\n1;0;0;0\n",
        "FALSE,TRUE,FALSE,FALSE\nFalse,False,False,True\ntrue,false,false,false\n",
    ] {
        assert_reads("", table, GRID);
    }
    let numbered = read("", "0,1,2,3\n0,1,0,0\n0,0,0,1\n1,0,0,0\n");
    assert_eq!(drawn(&numbered), GRID);
    assert_warns(&numbered, "labels");
    assert_reads("--walls 1,2,3", "0,1,2,3\n0,1,0,0\n", ".### .#..");
}

#[test]
fn empty_cells_are_floor_only_where_nothing_else_is() {
    assert_reads("", "S,#,\n,,\n#,,E\n", "S#. ... #.E");
    assert_reads("", "S\tx\t\n\t\t\nx\t\tE\n", "S#. ... #.E");
    assert_reads("", ",1,\n,,\n", ".#. ...");
    assert_reads("", ",,,\n,1,1,1\n,S,,E\n,1,1,1\n", "### S.E ###");
    assert_refused("", "0,1,0\n0,,0\n", &["line 2", "cell 2", "empty"]);
    assert_refused("", ",1,0\n1,0,\n", &["line 1", "cell 1", "empty"]);
    assert_reads("--walls _,1", "0,1,0\n0,,0\n", ".#. .#.");
}

#[test]
fn damaged_tables_are_refused() {
    assert_refused("", "0,1,0\n0,0\n0,0,0\n", &["line 2", "2 cells"]);
    assert_refused("", "0,1\n0,0,0\n0,0,0\n", &["line 1", "2 cells"]);
    for value in ["n/a", "#DIV/0!", "about 1", "NaN", "inf", "2", "0.5", "-1", "0001"] {
        assert_refused("", format!("{value},1,0\n0,0,0\n0,1,0\n"), &["line 1, column 1"]);
        assert_refused("", format!("0,1,0\n0,0,0\n0,1,{value}\n"), &["line 3, column 5"]);
    }
    assert_refused("", "0 1 0\n0 0 0\n0 q 0\n", &["line 3, column 3"]);
}

#[test]
fn values_are_named_whole() {
    assert_refused("", "0,255\n0,0\n", &["255", "--walls"]);
    assert_reads("--walls 255", "0,255\n0,0\n", ".# ..");
    assert_reads("--walls 12 --solid 2", "0,12,1\n2,0,0\n", ".## X..");
    assert_reads("--open 1 --walls 2", "0 1 2\n0 0 0\n", "..# ...");
    assert_reads("--walls 0 --solid 2", "1 0 2\n1 1 1\n", ".#X ...");
    assert_reads("--walls rock --open grass", "grass,rock\ngrass,grass\n", ".# ..");
}

#[test]
fn every_tile_of_tiled_is_a_wall() {
    assert_reads("", "-1,0,17\n-1,-1,-2147483631\n", ".## ..#");
    assert_reads("--open 17 --solid 3", "-1,0,17\n3,-1,-1\n", ".#. X..");
    assert_reads("--format tiled", "0,1,2,3\n1,1,1,1\n", "#### ####");
    assert_warns(&read("", "-1,0,1\n-1,-1,-1\n"), "Tiled");
    assert_reads("--solid -1", "0,1,-1\n0,-1,0\n", ".#X .X.");
}

#[test]
fn tile_ids_and_occupancy_are_not_guessed_apart() {
    let both = "0,100,-1\n0,0,0\n";
    for table in [both, "0,-1\n0,0\n", "0,100\n0,0\n", "0,100,-1\n0,50,0\n", "[[0, 100], [-1, 0]]"] {
        assert_refused("", table, &["Tiled", "ROS", "--walls"]);
    }
    assert_reads("--open -1", both, "##. ###");
    assert_reads("--walls 0,100", both, "##. ###");
    assert_reads("--walls 100", both, ".#X ...");
    assert_reads("--walls 100 --open -1", both, ".#. ...");
    assert_eq!(
        drawn(&reader("--walls 100").with_unknown(Cell::Wall).read(both.as_bytes()).unwrap()),
        ".## ..."
    );
}

#[test]
fn empty_cells_round_open_shelves_are_floor() {
    let (aisle, shelf) = (",,,,\n", ",#,#,#,\n");
    let warehouse = [aisle, shelf, aisle, shelf, aisle, shelf, aisle].concat();
    for options in ["", "--open _"] {
        assert_reads(options, &warehouse, "..... .###. ..... .###. ..... .###. .....");
    }
    let racks = ["S,,,,\n", aisle, &shelf.repeat(3), aisle, &shelf.repeat(3), ",,,,E\n"].concat();
    assert_reads("", racks, "S.... ..... .###. .###. .###. ..... .###. .###. .###. ....E");
}

#[test]
fn an_empty_row_of_another_width_is_not_dropped_from_a_field() {
    for rows in [",#,,\n,#,,#\n", "#,,,\n,,,#\n"] {
        assert_refused("", format!(",,\n{rows}"), &["line 1", "3 cells", "others have 4"]);
        assert_refused("", format!("{rows},,,,\n"), &["line 3", "5 cells", "others have 4"]);
    }
    assert_reads("", ",\n#,#,#\nS,,E\n#,#,#\n", "### S.E ###");
}

#[test]
fn empty_cells_all_round_a_maze_with_ways_out_must_be_named() {
    let file = ",,,,\n,#,#,#,\n,S,#,E,\n,#,#,#,\n,,,,\n";
    assert_refused("", file, &["empty fields", "--open _"]);
    assert_reads("--open _", file, "..... .###. .S#E. .###. .....");
    assert_reads("", ",,,,\n,#,#,#,\n,#,,#,\n,#,#,#,\n,,,,\n", "### #.# ###");
}

#[test]
fn an_empty_row_after_every_row_is_skipped_with_a_warning() {
    let file = "#,#,#\n,,\n#,,#\n,,\n#,#,#\n";
    assert_reads("", file, "### #.# ###");
    assert_warns(&read("", file), "every second row is empty");
    assert_reads("--open _", file, "### ... #.# ... ###");
}
