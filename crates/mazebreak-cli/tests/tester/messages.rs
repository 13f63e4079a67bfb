//! What the tester says, and what it says in place of a puzzling verdict.

use std::path::MAIN_SEPARATOR;

use crate::{Desk, NO_SEARCH, assert_refused, stdout};

const ATTEMPT: &str = include_str!("../../../../examples/attempt.py");

#[test]
fn a_failure_is_shown_saved_and_replayed() {
    let desk = Desk::with("my 'try'.py", ATTEMPT);
    let output =
        desk.run(&["test", "boj-2206", "my 'try'.py", "--seed=7", "--save=out", "-o", "r.json", NO_SEARCH]);
    let (text, input) = (stdout(&output), desk.read("out/boj-2206-1.in"));
    let answer = stdout(&desk.run(&["judge", "boj-2206", "out/boj-2206-1.in"])).to_owned();
    assert_eq!(desk.read("out/boj-2206-1.out"), answer);
    for part in [
        "WA: wrong answer\n",
        &input,
        &format!("Expected: {answer}"),
        "# wall",
        "visited[row]",
        &format!("mazebreak explain out{MAIN_SEPARATOR}boj-2206-1.in --format boj-2206 -o lesson.html"),
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    let quoted = if cfg!(windows) { r#""my 'try'.py""# } else { r"'my '\''try'\''.py'" };
    assert!(
        text.ends_with(&format!("mazebreak test boj-2206 {quoted} --seed 7 --search-time 0\n")),
        "{text}"
    );
    assert!(
        desk.run(&["explain", "out/boj-2206-1.in", "--format", "boj-2206", "-o", "lesson.html"])
            .status
            .success()
    );
    let again = desk.test(&["boj-2206", "my 'try'.py", "--seed=7", "--threads=1", "--save=out", NO_SEARCH]);
    assert_eq!(again, desk.read("r.json").parse::<serde_json::Value>().unwrap());
    assert_eq!(std::fs::read_dir(desk.0.path().join("out")).unwrap().count(), 2);
}

#[test]
fn a_source_that_does_not_compile_gets_the_compilers_words() {
    for name in ["bad.py", "bad.c", "bad.cpp", "Main.java", "bad.rs", "bad.js"] {
        let report = Desk::with(name, "\nint main( {\n").test(&["boj-2206", name]);
        let message = report["message"].as_str().unwrap();
        assert!(
            report["verdict"] == "CE" && message.contains(name) && !message.contains("mazebreak-"),
            "{report}"
        );
    }
}

#[test]
fn a_comment_in_a_korean_code_page_does_no_harm() {
    let desk =
        Desk::with("queue.py", b"import queue  # \xb9\xcc\xb7\xce\r\nprint(queue.Queue().qsize())\r\n");
    assert_eq!(desk.test(&["boj-2206", "queue.py", NO_SEARCH])["got"], "0");
}

#[test]
fn a_program_that_opens_a_file_is_told_so() {
    let programs = [
        ("a.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())"),
        ("a.js", "console.log(require('fs').readFileSync('./input.txt'));"),
        ("a.rs", "fn main() { std::fs::read(\"input.txt\").unwrap(); }"),
        ("a.c", "#include <stdio.h>\nint main() { freopen(\"input.txt\", \"r\", stdin); puts(\"0\"); }"),
        (
            "A.java",
            "class A { public static void main(String[] a) throws Exception { new java.io.FileReader(\"input.txt\"); } }",
        ),
    ];
    for (name, text) in programs {
        assert_refused(
            Desk::with(name, text).run(&["test", "boj-2206", name]),
            "opens the file \"input.txt\"",
        );
    }
    let desk = Desk::with("a.py", "# sys.stdin = open('input.txt')\nprint(0)");
    assert_eq!(desk.test(&["boj-2206", "a.py", NO_SEARCH])["verdict"], "WA");
}

#[test]
fn what_cannot_be_run_is_refused_with_the_remedy() {
    let refusals = [
        ("boj-2206", "a.rb", "", "after `--`"),
        ("leetcode-1293", "a.rs", "impl Solution {}", "only in Python, Java"),
        ("boj-2206", "a.rs", "use proconio::input;\nfn main() {}", "needs `proconio`"),
        ("boj-2206", "a.rs", "fn main() { proconio::input! {} }", "needs `proconio`"),
        ("boj-2206", "a.cpp", "#include <atcoder/none>", "needs `atcoder/none`"),
        ("boj-2206", "a.py", "import no_such_module", "needs `no_such_module`"),
        ("leetcode-994", "a.js", "var orangesRotting = () => new Queue();", "needs `Queue`"),
        (
            "leetcode-1293",
            "a.py",
            "class Solution:\n    def shortestPathBinaryMatrix(self): pass",
            "`shortestPath`",
        ),
    ];
    for (problem, name, text, words) in refusals {
        assert_refused(Desk::with(name, text).run(&["test", problem, name]), words);
    }
    let desk = Desk::with("a.cpp", "int main() {}");
    assert_refused(
        desk.command(&["test", "boj-2206", "a.cpp"]).env("PATH", "").output().unwrap(),
        "cannot find g++",
    );
    assert_refused(desk.run(&["test", "1194", "a.cpp"]), "write cses-1194 or boj-1194");
    assert_refused(desk.run(&["test", "boj-2206", "absent.py"]), "cannot read absent.py");
    assert_refused(desk.run(&["test", "boj-2206", "--", "./absent"]), "cannot run `./absent`");
    assert_refused(desk.run(&["test", "boj-2206", "a.cpp", "--time-limit=0"]), "number of seconds");
}
