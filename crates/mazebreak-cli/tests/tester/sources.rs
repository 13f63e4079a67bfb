//! Code as learners keep it.

use serde_json::Value;

use crate::{Desk, NO_SEARCH, assert_refused};

/// These programs are wrong or crash at once, which is the quickest way to see what they were given.
fn test(problem: &str, name: &str, text: impl AsRef<[u8]>) -> Value {
    Desk::with(name, text).test(&[problem, name, NO_SEARCH])
}

#[track_caller]
fn assert_got(report: &Value, got: &str, note: &str) {
    assert!(report["got"] == got && report["notes"].to_string().contains(note), "{report}");
}

#[test]
fn a_function_is_called_and_what_it_prints_is_ignored() {
    let python = "import sys\ninput = sys.stdin.readline\ndef solution(maps):\n    print(5)\n    return maps\nprint(7)";
    assert_got(&test("programmers-1844", "a.py", python), "[[1,1]]", "");
    let javascript = "const shortestPath = (grid, k) => { console.log(5); return [grid, k]; };";
    assert_got(&test("leetcode-1293", "a.js", javascript), "[[[0]],1]", "");
    let cpp = "#define int long long\nstruct Solution { int shortestPathAllKeys(vector<string> &grid) {
        cout << 5; puts(\"6\"); return -(int)grid[0].size(); } };\nsigned main() {}";
    assert_got(&test("leetcode-864", "a.cpp", cpp), "-3", "");
    let cpp =
        "#include <vector>\nint solution(std::vector<std::vector<int>> maps) { return -maps[0][0] - 1; }";
    assert_got(&test("programmers-1844", "a.cpp", cpp), "-2", "");
}

#[test]
fn a_java_class_gets_leetcodes_imports_beside_its_package() {
    let java =
        "package study;\nclass Solution { public int[][] updateMatrix(int[][] mat) { System.out.println(5);
        return new int[][] {{new Pair<>(mat.length, new ArrayList<>()).getKey(), mat[0][0]}}; } }";
    assert_got(&test("leetcode-542", "a.java", java), "[[1,0]]", "`package` line");
}

#[test]
fn an_older_standard_is_tried_and_named() {
    let cpp =
        "#include <bits/stdc++.h>\nusing namespace std;\nint visit = BOJ - 3;\nint main() { cout << visit; }";
    assert_got(&test("boj-2178", "a.cpp", cpp), "-2", "C++14");
}

#[test]
fn no_break_spaces_are_taken_for_spaces_and_located() {
    let text = "#include <stdio.h>\nint main() {\n\u{a0}\u{a0}puts(\"x\");\n\u{200b}}\n";
    assert_got(&test("boj-2178", "a.c", text), "x", "3:1, 4:1");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_got(&test("boj-2178", "a.c", utf16), "x", "3:1, 4:1");
}

#[test]
fn a_header_beside_the_source_is_found() {
    let desk = Desk::with("mine/a.c", "#include \"own.h\"\nint main() { puts(WORD); }");
    desk.write("mine/own.h", "#include <stdio.h>\n#define WORD \"x\"");
    assert_got(&desk.test(&["boj-2178", "mine/a.c", NO_SEARCH]), "x", "");
}

#[test]
fn a_misspelt_path_in_rust_is_no_missing_crate() {
    assert_eq!(test("boj-2178", "a.rs", "use std::oi;\nfn main() { io::stdin(); }")["verdict"], "CE");
}

#[cfg(unix)]
#[test]
fn a_stand_in_for_a_compiler_is_a_missing_compiler() {
    let desk = Desk::with("a.go", "package main");
    std::os::unix::fs::symlink("/usr/bin/false", desk.0.path().join("go")).unwrap();
    let output = desk.command(&["test", "boj-2178", "a.go"]).env("PATH", desk.0.path()).output().unwrap();
    assert_refused(output, "cannot find go");
}

#[cfg(unix)]
#[test]
fn a_pass_on_atcoder_says_if_it_needed_an_allowance() {
    let script = r#"[ -e slept ] || { sleep 3; : >slept; }; exec "$0" judge abc007-c"#;
    let report = Desk::new().test(&[
        "abc007-c",
        NO_SEARCH,
        "--threads=1",
        "--",
        "sh",
        "-c",
        script,
        env!("CARGO_BIN_EXE_mazebreak"),
    ]);
    assert!(report["verdict"] == "AC" && report["notes"].to_string().contains("gives none"), "{report}");
}
