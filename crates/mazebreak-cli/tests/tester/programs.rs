//! Model-written attempts in the folder `programs`, right and wrong in the ways that learners' are.
//! Each file's name begins with its problem.

use serde_json::Value;

use crate::{AMPLE_TIME, Desk};

fn test(file: &str, options: &[&str]) -> (Value, usize) {
    let (problem, _) = file.split_once('_').unwrap();
    let path = format!("{}/tests/tester/programs/{file}", env!("CARGO_MANIFEST_DIR"));
    let report = Desk::new().test(&[&[problem, &path], options].concat());
    let problem = mazebreak_judge::Problem::find(problem).unwrap();
    let grid = report["input"].as_str().map(|input| problem.input.read(input.as_bytes()).unwrap().0);
    (report, grid.map_or(0, |grid| grid.rows() * grid.cols()))
}

/// `smallest` is the number of cells of the smallest input that the program fails on.
#[track_caller]
fn assert_fails(file: &str, verdict: &str, kind: Option<&str>, smallest: usize) {
    let (report, cells) = test(file, &[AMPLE_TIME]);
    assert_eq!(
        (&report["verdict"], report["diagnosis"]["kind"].as_str()),
        (&verdict.into(), kind),
        "{report}"
    );
    assert!(2 * cells <= 3 * smallest, "{report}");
}

#[test]
fn python() {
    assert_fails("boj-14442_stack.py", "WA", Some("depth-first"), 10);
    assert_fails("boj-14442_debug_print.py", "WA", Some("extra-output"), 1);
    assert_fails("boj-14923_counts_cells.py", "WA", Some("off-by-one"), 4);
    assert_fails("boj-2206_compares_text.py", "WA", Some("never-breaks"), 3);
    assert_fails("boj-2206_early_leak.py", "WA", Some("break-count-leaks"), 6);
    assert_fails("boj-2206_least_layer.py", "WA", Some("wrong-layer"), 1);
    assert_fails("abc007-c_column_first.py", "WA", Some("rows-cols-swapped"), 12);
}

#[test]
fn crashes() {
    assert_fails("boj-14442_ten_layers.py", "RE", Some("crash"), 11);
    assert_fails("boj-2206_transposed_array.py", "RE", Some("rows-cols-swapped"), 2);
}

#[test]
fn splitting_unspaced_rows_is_not_blamed_on_bounds() {
    let (report, _) = test("boj-2206_splits_rows.py", &[AMPLE_TIME]);
    let text = report["diagnosis"]["text"].as_str().unwrap();
    assert!(text.contains("once spaces are put between") && !text.contains("bounds"), "{report}");
}

#[test]
fn rows_read_with_the_wrong_spacing() {
    assert_fails("boj-2178_reads_numbers.c", "WA", Some("row-spacing"), 4);
    assert_fails("boj-14923_reads_strings.js", "WA", Some("row-spacing"), 4);
}

#[test]
fn leetcode_classes() {
    assert_fails("leetcode-1293_seen_cells.py", "WA", Some("visited-ignores-breaks"), 8);
    assert_fails("leetcode-1091_start_unchecked.py", "WA", Some("wall-on-end"), 1);
    assert_fails("leetcode-1091_seven_directions.py", "WA", Some("wrong-moves"), 36);
}

#[test]
fn c_and_cpp() {
    assert_fails("boj-2206_one_flag.cpp", "WA", Some("global-break-flag"), 6);
    assert_fails("boj-2178_width_first.cpp", "WA", Some("rows-cols-swapped"), 6);
    assert_fails("boj-2178_recursive.cpp", "WA", Some("depth-first"), 8);
    assert_fails("boj-1261_table.c", "WA", Some("misses-detours"), 10);
}

#[test]
fn rust() {
    assert_fails("boj-14442_heap.rs", "WA", Some("visited-ignores-breaks"), 12);
    assert_fails("cses-1193_backward.rs", "WA", Some("route-reversed"), 4);
}

#[test]
fn java_and_javascript() {
    assert_fails("boj-14923_zero_for_none.java", "WA", Some("no-route-value"), 4);
    assert_fails("boj-2206_leak.js", "WA", Some("break-count-leaks"), 6);
}

#[test]
fn an_unusual_mistake_is_not_taken_for_a_classic_one() {
    assert_fails("boj-2206_aliased_rows.py", "WA", None, 2);
}

#[test]
fn a_search_per_wall_is_too_slow() {
    let (report, _) = test("boj-2206_search_per_wall.py", &[AMPLE_TIME, "--time-limit=1"]);
    assert!(report["verdict"] == "TLE" && report["diagnosis"]["kind"] == "too-slow", "{report}");
}

#[test]
fn right_programs_pass() {
    let files = [
        "arc005-c_right.cpp",
        "boj-1261_right.c",
        "boj-14442_right.cpp",
        "boj-14442_right.java",
        "boj-2206_right.js",
        "cses-1193_right.rs",
        "leetcode-2290_right.py",
    ];
    for file in files {
        let (report, _) = test(file, &["--search-time=2"]);
        assert!(report["verdict"] == "AC" && report["diagnosis"].is_null(), "{file}: {report}");
    }
}
