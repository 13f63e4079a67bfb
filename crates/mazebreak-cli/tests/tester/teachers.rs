//! Grading many programs, and cases as files.

use std::fs;
use std::path::MAIN_SEPARATOR;

use serde_json::Value;

use crate::{Desk, NO_SEARCH, assert_refused, right_after, stdout};

const RIGHT: &str = include_str!("../../../../tests/programs/boj-1261_right.c");
const WRONG: &str = include_str!("../../../../tests/programs/boj-1261_table.c");

#[test]
fn a_folder_is_graded_into_a_table_and_files() {
    let desk = Desk::with("class/김/main.c", RIGHT);
    desk.write("class/b.py", "import no_such_module");
    desk.write("class/notes.txt", "");
    desk.write("=1+1.c", WRONG);
    let output =
        desk.run(&["test", "1261", "=1+1.c", "class", NO_SEARCH, "-o", "grades.csv", "-o", "all.json"]);
    let text = stdout(&output);
    assert!(output.status.code() == Some(1) && text.contains("1 of 3 passed"), "{output:?}");
    assert!(
        text.lines().nth(1).is_some_and(|row| row.contains("WA") && row.ends_with("misses-detours")),
        "{text}"
    );
    assert!(text.contains("b.py: the program needs `no_such_module`"), "{text}");
    let left_out = format!("not tested: class{MAIN_SEPARATOR}notes.txt\n");
    assert!(str::from_utf8(&output.stderr).unwrap().ends_with(&left_out), "{output:?}");

    let csv = desk.read("grades.csv");
    assert!(csv.starts_with("source,verdict,cases,seconds,mistake,remarks\n'=1+1.c,WA,"), "{csv}");
    assert!(csv.lines().last().is_some_and(|row| row.contains("김") && row.contains("main.c,AC,")), "{csv}");
    let lines: Vec<Value> = desk.read("all.json").lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(
        lines.iter().map(|line| line["verdict"].as_str()).collect::<Vec<_>>(),
        [Some("WA"), None, Some("AC")]
    );
    assert_eq!(lines[0]["source"], "=1+1.c");

    assert_eq!(desk.run(&["test", "1261", "class", NO_SEARCH]).status.code(), Some(2));
    assert_refused(Desk::new().run(&["test", "1261", "."]), "holds no program");
}

#[test]
fn the_fixed_cases_are_exported_valid_and_are_what_a_pass_runs() {
    let desk = Desk::with("a.c", RIGHT);
    assert!(desk.run(&["cases", "boj-1261", "-o", "out"]).status.success());
    let files = fs::read_dir(desk.0.path().join("out")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files
        .filter_map(|path| path.to_str().map(String::from))
        .filter(|path| path.ends_with(".in"))
        .collect();
    assert!(
        desk.command(&["cases", "boj-1261", "--validate"]).args(&inputs).output().unwrap().status.success()
    );
    let output = desk.run(&["test", "boj-1261", "a.c", NO_SEARCH, "--cases", "out"]);
    assert!(stdout(&output).starts_with(&format!("AC: right on all {} cases", inputs.len())), "{output:?}");
    assert!(stdout(&output).contains("no proof"));
}

#[test]
fn an_invalid_input_is_named_with_its_flaw() {
    let desk = Desk::with("bad.in", "2 2\n0 0\n0 7\n");
    desk.write("good.in", "2 2\r\n0 0\r\n0 1");
    let output = desk.run(&["cases", "7576", "--validate", "good.in", "bad.in"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(stdout(&output).starts_with("good.in: valid\nbad.in: not valid: line 3, column 3"), "{output:?}");
    assert_refused(desk.run(&["judge", "7576", "bad.in"]), "bad.in: line 3, column 3");
    assert_refused(
        desk.run(&["cases", "7576", "--validate", "absent.in"]),
        "absent.in: there is no such file",
    );
}

#[test]
fn a_teachers_own_cases_are_run_once_they_are_found_right() {
    let desk = Desk::with("own/odd.in", "\u{feff}37 1\r\n0000000000000000000000000000000001110\r\n");
    desk.write(
        "a.py",
        right_after("boj-1261", "if text.startswith('37 1') and '111' in text: sys.exit(print(0))"),
    );
    let (args, own) = (
        ["test", "1261", "a.py", NO_SEARCH, "--cases", "own", "--time-limit=60"],
        format!("own{MAIN_SEPARATOR}odd.in"),
    );
    desk.write("own/odd.out", "3\r\n");
    assert!(stdout(&desk.run(&args)).contains(&format!("first seen on {own}")));
    desk.write("own/odd.out", "2\n");
    assert_refused(desk.run(&args), &format!("{own}: its .out file is not a right answer"));
    desk.write("own/odd.in", "1 1\n1\n");
    assert_refused(desk.run(&args), "not on floor");
}
