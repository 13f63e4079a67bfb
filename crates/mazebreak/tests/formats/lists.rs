use crate::{assert_reads, assert_refused, drawn, read, reader};

#[test]
fn lists_as_languages_print_them() {
    for list in [
        "[[0,1,0],[0,0,1]]",
        "[[0 1 0]\n [0 0 1]]",
        "[[0. 1.\n  0.]\n [0. 0.\n  1.]]",
        "array([[0, 1, 0],\n       [0, 0, 1]], dtype=uint8)",
        "array([[0, 1, 0], [0, 0, 1]], shape=(2, 3), dtype='<i4')",
        "tensor([[False,  True, False],\n        [False, False,  True]], device='cpu')",
        "[array([0, 1, 0]), array([0, 0, 1])]",
        "[[np.int64(0), np.int64(1), np.int64(0)], [np.False_, np.False_, np.True_]]",
        "# Bob's maze\nmaze = [\n    [0, 1, 0],  # the top row\n    [0, 0, 1],\n]\n",
        "((0, 1, 0), (0, 0, 1))",
        "int maze[2][3] = {{0,1,0}, // top\n {0,0,1}};",
        "[0, 1, 0]\n[0, 0, 1]\n",
        "['.', '#', '.']\n['.', '.', '#']\n",
        "[[\"0\",\"1\",\"0\"],[\"0\",\"0\",\"1\"]]",
        "[['.' '#' '.']\n ['.' '.' '#']]",
        "[[., #, .], [., ., #]]",
        "[\".#.\", \"..#\"]",
        "[\" \\u2588 \", \"  \\u2588\"]",
        "{\"name\": \"a [b\", \"tags\": [\"easy\", \"small\"], \"grid\": [[0,1,0],[0,0,1]]}",
        "{\"level\": {\"size\": [2, 3], \"layout\": [[0,1,0],[0,0,1]]}}",
        "```json\n[[0,1,0],[0,0,1]]\n```",
    ] {
        assert_reads("", list, ".#. ..#");
    }
    assert_reads("", "[[0]]", ".");
    assert_reads("", "[Level one]\n.#\n..\n", ".# ..");
}

#[test]
fn a_leetcode_example_brings_its_budget() {
    assert_eq!(read("", "Input: grid = [[0,1],[1,0]], k = 3").query().breaks(), 3);
}

#[test]
fn ends_beside_the_grid_are_not_guessed() {
    assert_refused("", r#"{"grid": [[0,1],[0,0]], "start": [1,0]}"#, &["\"start\"", "--starts"]);
}

#[test]
fn damaged_lists_are_refused() {
    assert_refused("", "[[0,1],\n[0],\n[0,0]]", &["line 2", "1 cell"]);
    assert_refused("", "[[0,1],[0,0]", &["brackets"]);
    assert_refused("", "[[0,1],[0,0]]]", &["column 14", "closes nothing"]);
    assert_refused("", "[[0,,1],[0,0]]", &["column 5", "value"]);
    assert_refused("", "[[0,null],[0,0]]", &["column 5", "null"]);
    assert_refused("", "[[0,1],0]", &["column 8", "row"]);
    assert_refused("", "[[0,[1]],[0,0]]", &["column 5"]);
    assert_refused("", "[[[0,1]],[[0,0]]]", &["two dimensions"]);
    assert_refused("", "[[0,1],[0,0]],[0,0]", &["column 15", "second list"]);
    assert_refused("", "[0,1,0]", &["list of rows"]);
    assert_refused("", "[[],[]]", &["no cells"]);
    assert_refused("", "[[0,1]]\n[[1,0]]", &["line 2", "second"]);
    assert_refused("", "[".repeat(1_000_000), &["64 deep"]);
    assert_refused("", r#"{"layers": [{"data": [0, 1], "width": 2}]}"#, &["Tiled", "--format tmj"]);
}

/// A comment makes the text no longer JSON, so the lexer reads it.
#[test]
fn json_and_printed_lists_agree_even_in_their_faults() {
    for json in [
        r#"{"walls": [[1]], "grid": [[0, 1.0], [true, "0"]], "k": 2}"#,
        r#"[{"size": [2, 2]}, {"rows": ["S\u2588\n", " E\n"]}]"#,
        r#"{"a": [[0]], "b": [[1]]}"#,
        r#"{"grid": [[0, 1], [0, 0]], "exit": {"x": 1}}"#,
        "[[0, 1],\n [\"é\", 7]]",
        "[[0, 1], null, [0, 0]]",
        "[[0, {}]]",
        "[ [ [0]]]",
        "[\"01\", 10]",
        &format!("{}0{}", "{\"a\": ".repeat(70), "}".repeat(70)),
    ] {
        let outcome = |text: &str| {
            let map = reader("--format list").read(text.as_bytes());
            map.map(|map| (drawn(&map), map.query()))
                .map_err(|error| (error.kind(), error.line(), error.column()))
        };
        assert_eq!(outcome(json), outcome(&format!("{json} // printed")), "{json}");
    }
}

#[test]
fn a_print_that_leaves_cells_out_is_refused() {
    assert_refused("", "[[0 1 ... 0 0]\n [0 0 ... 1 0]]", &["line 1, column 7", "numpy.save"]);
    assert_refused("", "[[0 1]\n ...\n [0 0]]", &["line 2", "numpy.save"]);
}
