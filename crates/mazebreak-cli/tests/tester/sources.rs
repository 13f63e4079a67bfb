//! Code as learners keep it.

use std::process::Command;

use serde_json::Value;

use crate::{Desk, NO_SEARCH, assert_refused, right_after, system};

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
    let cpp = "#include <bits/stdc++.h>\nusing namespace std;\nint visit = BOJ - 3;
        static_assert(__cplusplus < 201500, \"early libraries for C++17 have no std::visit\");
        int main() { cout << visit; }";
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

/// A C program whose recursion takes a kilobyte at each level.
fn recursion_in_c(depth: u32) -> String {
    format!(
        r#"#include <stdio.h>
        int down(int n) {{ volatile char frame[1000]; frame[n % 1000] = 1; return n ? down(n - 1) * frame[n % 1000] : 7; }}
        int main() {{ printf("x%d", down({depth})); }}"#
    )
}

/// 100 MB is more than any system gives unasked.
#[test]
fn recursion_may_go_as_deep_as_on_a_judge() {
    assert_got(&test("boj-2206", "a.c", recursion_in_c(100_000)), "x7", "");
    let rust = r#"fn down(n: u32) -> u8 {
            let frame = [1; 1000];
            if n == 0 { 7 } else { down(n - 1) * std::hint::black_box(&frame)[0] }
        }
        fn main() { print!("x{}", down(100_000)) }"#;
    assert_got(&test("boj-2206", "a.rs", rust), "x7", "");
}

#[test]
fn endless_recursion_is_a_crash() {
    // Wine 8 overflows again as it reports an overflow, and then exits with 0. This ends it as Windows would.
    let for_wine = "
        #ifdef _WIN32
        #include <windows.h>
        LONG WINAPI end(EXCEPTION_POINTERS *it) { return TerminateProcess(GetCurrentProcess(), it->ExceptionRecord->ExceptionCode); }
        __attribute__((constructor)) void begin(void) { AddVectoredExceptionHandler(1, end); }
        #endif";
    let report = test("boj-2206", "a.c", recursion_in_c(1 << 30) + for_wine);
    let cause = if cfg!(windows) { "0xC00000FD (stack overflow)" } else { "SIGSEGV" };
    assert!(report["verdict"] == "RE" && report["reason"].to_string().contains(cause), "{report}");
}

#[test]
fn javascript_reads_its_input_as_on_a_judge() {
    let javascript = "const path = process.platform === 'linux' ? '/dev/stdin' : 'input.txt';
        console.log('x' + /^\\d/.test(require('fs').readFileSync(path)));";
    assert_got(&test("boj-2178", "a.js", javascript), "xtrue", "");
}

/// Puts a program called `name` on the desk, which only fails, as the Microsoft Store's `python` does.
fn add_stand_in(desk: &Desk, name: &str) {
    desk.write(
        "stand_in.c",
        "#include <stdio.h>\nint main() { fputs(\"Try the store.\", stderr); return 49; }",
    );
    let built = Command::new("gcc").args(["stand_in.c", "-o", name]).current_dir(desk.0.path()).status();
    assert!(built.unwrap().success());
}

#[test]
fn a_stand_in_for_a_tool_is_a_missing_tool() {
    for (name, tool) in [("a.go", "go"), ("a.py", system::PYTHON)] {
        let desk = Desk::with(name, "");
        add_stand_in(&desk, tool);
        let output = desk.command(&["test", "boj-2178", name]).env("PATH", desk.0.path()).output().unwrap();
        assert_refused(output, &format!("cannot find {tool} "));
    }
}

#[cfg(windows)]
#[test]
fn python_is_found_behind_the_stores_stand_ins() {
    let desk = Desk::with("a.py", "print('x')");
    ["python", "python3", "py"].iter().for_each(|name| add_stand_in(&desk, name));
    let path = format!("{};{}", desk.0.path().display(), std::env::var("PATH").unwrap());
    let output = desk.command(&["test", "boj-2178", "a.py", "--json"]).env("PATH", path).output().unwrap();
    assert_got(&serde_json::from_slice(&output.stdout).unwrap(), "x", "");
}

#[test]
fn a_pass_on_atcoder_says_if_it_needed_an_allowance() {
    let desk = Desk::with("a.py", right_after("abc007-c", "if is_first_run: time.sleep(4)"));
    let report = desk.test(&["abc007-c", "a.py", NO_SEARCH, "--threads=1"]);
    assert!(report["verdict"] == "AC" && report["notes"].to_string().contains("gives none"), "{report}");
}
