use crate::{assert_reads, assert_refused, assert_warns, read};

#[test]
fn usual_symbols_need_no_option() {
    for wall in "#█▓■*Xx@%W+▒⬛🧱".chars() {
        for floor in ['.', ' ', '·', '□'] {
            let text = "#####\n#S#E#\n#...#\n#####\n"
                .replace('#', &wall.to_string())
                .replace('.', &floor.to_string());
            assert_reads("", text, "##### #S#E# #...# #####");
        }
    }
    assert_reads("", "OXO\nOOX\n", ".#. ..#");
    assert_reads("", "░█░\n░░█\n", ".#. ..#");
    assert_reads("", "🟢⬛\u{fe0f}⬜\n⬜⬜🏁\n", "S#. ..E");
    assert_reads("", "1111\n1  1\n1S1E\n", "#### #..# #S#E");
}

#[test]
fn ends_are_marked_in_either_case() {
    for marks in ["SE", "se", "SG", "sg", "SF", "AB", "ab", "ST", "Se"] {
        assert_reads("", format!("{}#\n.{}\n", &marks[..1], &marks[1..]), "S# .E");
    }
    assert_reads("", "S#S\nE.E\n", "S#S E.E");
    assert_reads("", "s#s\ne.e\n", "S#S E.E");
}

#[test]
fn monsters_and_terrain_are_not_taken_for_ends() {
    for (row, monster) in [("S.e.e.E", "e"), ("S..g..G", "g"), ("S..s..E", "s"), ("S.e.e.G", "e")] {
        let level = format!("#########\n#{row}#\n#########\n");
        assert_refused("", &level, &["line 2", &format!("'{monster}' has no sure meaning"), "--open"]);
        assert_reads(&format!("--open {monster}"), level, "######### #S.....E# #########");
    }
    assert_refused("", "#######\n#S.e.e#\n#######\n", &["'e'"]);
    let paved = "WWWWW\nWSFFW\nWWWFW\nWFFFW\nWWWWW\n";
    assert_refused("", paved, &["line 2, column 3", "'F'", "--open"]);
    assert_refused("", paved.replace('W', "1"), &["'F'"]);
    assert_reads("--open F", paved, "##### #S..# ###.# #...# #####");
    assert_reads("", "######\n#S  E#\n#   E#\n#   E#\n######\n", "###### #S..E# #...E# #...E# ######");
}

#[test]
fn two_mazes_in_one_file_are_refused() {
    let marked = "S..#\n...E\n";
    let walled = "#.#####\n#.....#\n#####.#\n";
    let table = "1,1,1\n1,0,1\n1,1,1\n";
    let thin = "+--+--+\n|S   E|\n+  +--+\n|     |\n+--+--+\n";
    for maze in [marked, walled, &walled.replace('.', " "), table, thin] {
        let second = format!("line {}", maze.lines().count() + 2);
        assert_refused("", format!("{maze}\n{maze}"), &[&second, "second maze", "one in each file"]);
        for gap in ["", "\n"] {
            assert_refused("", format!("Level 1\n{maze}{gap}Level 2\n{maze}"), &["title of a second maze"]);
        }
    }
    assert_refused("", format!("{walled}\n{walled}").replace('\n', "\n\n"), &["second maze"]);
    assert_refused("", format!("; 1\n{walled}\n; 2\n{walled}"), &["line 6", "title of a second maze"]);
    assert_warns(&read("", ".#.\n...\n.#.\n\n..#\n...\n#..\n"), "line 5");
    assert_reads("", walled.replace('\n', "\n\n"), "#.##### #.....# #####.#");
    assert_reads("", "###\n#S#\n###\n\n###\n#E#\n###\n", "### #S# ### ... ### #E# ###");
    assert_reads("--format table --walls wall", "My level\n0 0 0\nwall wall 0\n0 0 0\n", "... ##. ...");
    assert_reads("--open _", "###\n# #\n###\n\n###\n# #\n###\n", "### #.# ### ... ### #.# ###");
}

#[test]
fn a_title_may_be_a_number_or_as_wide_as_the_maze() {
    for title in ["# Level 1", "; 1", "1", "1.", "#12", "(3)", "9"] {
        for gap in ["", "\n"] {
            let level = format!("{title}\n{gap}#########\n#S..#..E#\n#########\n");
            assert_reads("", level, "######### #S..#..E# #########");
        }
    }
    assert_reads("", "# Level #\n\n#########\n#S..#..E#\n", "######### #S..#..E#");
    assert_reads("", "; 1\n#####\n#S.E#\n", "##### #S.E#");
    assert_eq!(
        crate::ends_of(&read("", "3\n#.#\n#.#\n#.#\n")),
        "0,0 > 2,2",
        "the side of a square is a header"
    );
}

#[test]
fn a_doubtful_symbol_is_refused_with_its_place() {
    assert_refused("", "#.#\n#?#\n", &["line 2, column 2", "'?'", "--walls"]);
    assert_refused("", "  S#X\n  ..E\n", &["line 1, column 5", "'X'"]);
    assert_refused("", "S#E\n..G\n", &["'E'", "'G'"]);
    assert_refused("", "010\n0x0\n", &["line 2, column 2", "'x'"]);
    assert_refused("", "000\n0x0\n", &["line 2, column 2", "'x'"]);
    assert_refused("", "010\n020\n", &["line 2, column 2", "2 has"]);
    assert_refused("", "010\n0.0\n", &["'.'"]);
    assert_refused("", "S#1\n..E\n", &["1 has"]);
    assert_refused("", b"\xdb\xdb\xdb\n\xdb \xdb\n", &["UTF-8"]);
    assert_refused("", "| # | . |\n|---|---|\n| . | . |\n", &["'|'"]);
}

#[test]
fn options_name_symbols_and_leave_the_rest() {
    assert_reads("--solid X", "S#X\n..E\n", "S#X ..E");
    assert_reads("--walls ~T", "S#~\nT.E\n", "S## #.E");
    assert_reads("--open *", "S#.\n**E\n", "S#. ..E");
    assert_reads("--open .SE", "S#.\n..E\n", "S#. ..E");
    assert_reads("--walls H --open F", "SFFF\nFHFH\nHFFG\n", "S... .#.# #..E");
    assert_reads("--walls W --open P", "WPPW\nWWWW\nPWPW\n", "#..# #### .#.#");
    assert_reads("--walls 12", "012\n000\n", ".## ...");
    assert_reads("--solid _", " ###\n##.#\n#.\n", "X### ##.# #.XX");
    assert_refused("--walls W", "WWWW\nWPPW\nWWPW\n", &["'P'"]);
    assert_refused("--walls # --open #", "#.\n", &["both --walls and --open"]);
    assert_warns(&read("--solid Z", ".#\n..\n"), "names nothing");
}

#[test]
fn titles_and_captions_are_not_rows() {
    for title in [
        "Small Garden, level 3\n\n",
        "# Level 1\n",
        "미로\n",
        "Maze\n====\n",
        "=====\nMy maze\n=====\n",
        "### Maze ###\n",
    ] {
        assert_reads("", format!("{title}#####\n#S E#\n#####\n"), "##### #S.E# #####");
    }
    assert_reads("", b"\xb9\xcc\xb7\xce\n#####\n#S.E#\n", "##### #S.E#");
    assert_reads("", "Try this:\n```text\nS#\n.E\n```\nThanks!\n", "S# .E");
    assert_reads("", "maze = \"\"\"\\\n    S#\n    .E\n\"\"\"\n", "S# .E");
    assert_warns(&read("", "S#\n.E\n\nS is the start\n"), "line 4");
    assert_refused("", "```\nS#\n```\n```\n.E\n```\n", &["more than one block"]);
}

#[test]
fn a_damaged_first_or_last_row_is_not_taken_for_a_title() {
    assert_refused("", "#kq..#\n#....#\n", &["line 1, column 2"]);
    assert_refused("", "0101xyz0101\n01010101\n00000000\n", &["line 1"]);
    assert_refused("", "#S..#\n#..E#  <- the exit\n", &["line 2"]);
}

#[test]
fn trimmed_lines_end_in_floor_only_where_floor_is_a_space() {
    assert_reads("", "#####\n#S\n\n  #E#\n#####\n", "##### #S... ..... ..#E# #####");
    assert_reads("", "S#.\n\n..E\n", "S#. ..E");
    assert_refused("", "S#.\n..\n..E\n", &["line 2", "2 cells", "3"]);
    assert_refused("--walls 0", "111\n11\n111\n", &["line 2"]);
    assert_refused("", "#####\n#S  #\n# #  #\n#  E#\n#####\n", &["line 3"]);
    assert_warns(&read("", "#####\n#S  #\n\n#  E#\n#####\n"), "line 3 is blank");
}

#[test]
fn spaces_along_an_open_edge_are_not_guessed() {
    let field = "S# \n # \nE# \n";
    assert_refused("", field.replace("E# ", "E  ").replace(" # ", "   "), &["--open _"]);
    assert_reads("--open _", field, "S#. .#. E#.");
    assert_reads("--open _", "   \nS#E\n   \n", "... S#E ...");
}

#[test]
fn a_first_line_that_lost_its_indent_is_put_back() {
    assert_reads("", "#####\n    #S E#\n    #####\n", "##### #S.E# #####");
}

#[test]
fn doubled_and_spaced_characters() {
    assert_reads("", "██████████\n██S ██ E██\n██      ██\n", "##### #S#E# #...#");
    assert_reads("", "⬛⬛⬛\n⬛  ⬛\n⬛S ⬛\n", "### #.# #S#");
    assert_reads("", "# # # # #\n# S # E #\n#       #\n# # # # #\n", "##### #S#E# #...# #####");
    assert_reads("", "S . #\n# . E\n", "S.# #.E");
    assert_reads("", "..##\n##..\n", "..## ##..");
    let hashes = "##########\n##  ##  ##\n##      ##\n##########\n";
    assert_refused("", hashes, &["--format doubled", "--format text"]);
    assert_reads("--format doubled", hashes, "##### #.#.# #...# #####");
    assert_reads("--format text", hashes, "########## ##..##..## ##......## ##########");
    assert_reads("--format doubled", "[][][]\n[]  []\n", "### #.#");
    assert_refused("", "██████\n██  ██\n██ ███\n██  ██\n██████\n", &["line 3, column 3", "--format text"]);
    assert_refused("", "S # #\n    E\n", &["--format spaced"]);
}

#[test]
fn a_size_header_must_fit() {
    assert_reads("", "2 3\nA#.\n..B\n", "S#. ..E");
    assert_reads("", "3 2\n010\n000\n", ".#. ...");
    assert_reads("", "2\n01\n00\n", ".# ..");
    assert_reads("", "1 0\n0 0\n", "#. ..");
    assert_eq!(read("", "2 3 4\n.#.\n...\n").query().breaks(), 4);
    assert_refused("", "0 0\n", &["line 1", "no rows"]);
    for header in ["3 3", "1 3", "0 3", "-2 3", "65000 65000", "99999999999999999999 3"] {
        assert_refused("", format!("{header}\n.#.\n...\n"), &["line 1", "header"]);
    }
}

#[test]
fn thin_walls_make_a_lattice() {
    let lattice = "#.### #S#.# #.#.# #..E# #####";
    for drawing in [
        "+   +---+\n| S |   |\n+   +   +\n|     E |\n+---+---+\n",
        "+  +--+\n|S |  |\n+  +  +\n|    E|\n+-----+\n",
        "+ +-+\n|S| |\n+ + +\n|  E|\n+-+-+\n",
        "+   + - +\n| S |   |\n+   +   +\n|     E |\n+ - + - +\n",
        "+    +----+\n| S  |    |\n|    |    |\n+    +    +\n|         |\n|       E |\n+----+----+\n",
        "╷   ┌───┐\n│ S │   │\n│   ╵   │\n│     E │\n└───────┘\n",
        "A maze\n\n  +   +---+\n\n  | S |   |\n\n  +   +   +\n\n  |     E |\n\n  +---+---+\n",
    ] {
        assert_reads("", drawing, lattice);
    }
    assert_reads("", "╷ ┌─┐\n│ ╵ │\n└───┘\n", "#.### #.#.# #.#.# #...# #####");
    let open_across = "+--+--+\n\n+--+  +\n|     |\n+--+--+\n";
    for line_end in ["\n", "\n\n", "\r\r\n"] {
        assert_reads("", open_across.replace('\n', line_end), "##### ..... ###.# #...# #####");
    }
    assert_reads("", "+--+--+\n|S  ..|\n+--+..+\n|E ...|\n+--+--+\n", "##### #S..# ###.# #E..# #####");
    assert_reads("--solid +", "+-+-+\n| | |\n+-+-+\n", "X#X#X #.#.# X#X#X");
}

#[test]
fn strokes_that_make_no_lattice() {
    assert_reads("", "+---+\n|S#E|\n|...|\n+---+\n", "##### #S#E# #...# #####");
    assert_reads("", "+---+\n|S E|\n+---+\n", "##### #S.E# #####");
    let crooked = "+---+---+\n|    |  |\n+---+---+\n";
    assert_refused("", crooked, &["line 2, column 6", "--format text"]);
    assert_reads("--format text", crooked, "######### #....#..# #########");
    assert_refused("", "+---+---+\n|   |   |\n+-  +   +\n|       |\n+---+---+\n", &["line 3, column 2"]);
}

#[test]
fn what_is_no_grid_is_named() {
    assert_refused("", "", &["empty"]);
    assert_refused("", "\u{feff} \r\n", &["empty"]);
    assert_refused("", "```\n```\n", &["no cells"]);
    assert_refused("", b"\x00\x01\x02\xff\xfe", &["binary"]);
    assert_refused("", b"PK\x03\x04\x14\x00", &[".xlsx", "CSV"]);
    assert_refused("", "Dear reader,\nthere is no maze here.\n", &["line 1"]);
    assert_refused("--format maize", ".#\n", &["no format", "thin-wall"]);
    assert_refused("", "0".repeat((1 << 20) + 1), &["1048576"]);
}

#[test]
fn a_small_file_cannot_ask_for_a_huge_grid() {
    let sparse = format!("{}\n{}# #\n", "#".repeat(60_000), "\n".repeat(60_000));
    assert_refused("", sparse, &["shorter"]);
}

#[test]
fn rows_that_are_all_written_out_may_end_in_floor() {
    assert_reads("", "S   #  \n ## #  \n    #  \n ##   E\n", "S...#.. .##.#.. ....#.. .##...E");
}

#[test]
fn huts_between_two_ends_are_one_maze() {
    let hut = " ###\n # #\n ###\n\n";
    assert_reads(
        "",
        format!("S\n\n{hut}{hut}   E\n"),
        "S... .... .### .#.# .### .... .### .#.# .### .... ...E",
    );
}
