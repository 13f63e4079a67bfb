//! Thin walls with `o` posts, in underscores, and as pyamaze saves them.

use crate::{assert_reads, assert_refused, ends_of, read};

const MAZE: &str = "##### #...# ###.# #...# #####";
const PYAMAZE: &str = "  cell  ,E,W,N,S
\"(1, 1)\",1,0,0,0
\"(2, 1)\",1,0,0,0
\"(1, 2)\",0,1,0,1
\"(2, 2)\",0,1,1,0
";

#[test]
fn each_drawing_gives_the_same_cells() {
    for file in [
        "o---o---o\n|       |\no---o   o\n|       |\no---o---o\n",
        " _ _\n|_  |\n|_ _|\n",
        "_____\n|_  |\n|___|\n",
        " __ __\n|__   |\n|__ __|\n",
        PYAMAZE,
    ] {
        assert_reads("", file, MAZE);
        assert_reads("", file.replace('\n', "\r\n"), MAZE);
    }
    assert_eq!(ends_of(&read("", PYAMAZE)), "1,1 > 3,3");
}

#[test]
fn a_drawing_that_contradicts_itself_is_refused() {
    assert_refused("", " _ _\n|_| |\n||_ |\n", &["line 3", "evenly spaced"]);
    assert_refused("", PYAMAZE.replace("0,1,1,0", "0,1,0,0"), &["line 5", "side N"]);
    assert_refused("", PYAMAZE.replace("(2, 1)", "(1, 1)"), &["line 3", "twice"]);
    assert_refused("", PYAMAZE.replace("(2, 1)", "(9999999999, 1)"), &["4 rooms"]);
}
