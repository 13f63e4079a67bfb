//! Pictures and the page, through the binary. The page itself is tested in a browser by scripts/test-page.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;

use crate::system;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Runs a command from the repository's root, and returns what it writes to a file of that name.
fn write(command: &str, name: &str) -> (Output, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    let mut binary = system::mazebreak();
    binary.current_dir(root()).env_remove("CLICOLOR_FORCE").args(command.split(' '));
    let output = binary.arg("-o").arg(folder.path().join(name)).output().unwrap();
    (output, fs::read(folder.path().join(name)).ok())
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace("\r\n", "\n")
}

#[test]
fn the_pictures_in_the_docs_are_current() {
    let pictures = [
        ("solve examples/dungeon.txt --breaks 1", "route.svg"),
        ("tradeoff examples/dungeon.txt", "tradeoff.svg"),
        ("shortcuts examples/dungeon.txt", "shortcuts.svg"),
        ("field examples/dungeon.txt", "field.svg"),
        (
            "solve examples/colony.txt --solid X --symbol-hardness %=3 --symbol-cost ~=4 -k 1 --break-depth any",
            "bomb.svg",
        ),
    ];
    for (command, name) in pictures {
        let kept = fs::read(root().join("docs/images").join(name)).unwrap();
        let made = write(command, name).1.unwrap();
        assert!(text(&made) == text(&kept), "run: mazebreak {command} -o docs/images/{name}");
    }
}

#[test]
fn every_answer_has_a_picture_and_a_drawing() {
    let answers = [
        ("solve examples/dungeon.txt -k 1", 0, "B broken wall", ">broken wall<"),
        ("solve examples/dungeon.txt --to 0,0", 1, "o reached", ">wall that would have to go<"),
        ("tradeoff examples/dungeon.txt", 0, "1 break  |====", ">breaks allowed<"),
        ("tradeoff examples/dungeon.txt -k 0 --to 0,0", 1, "No route", ">reached<"),
        ("shortcuts examples/dungeon.txt --top 2", 0, "12 shortcuts, best first", "2 walls shown"),
        ("field examples/dungeon.txt --moves 8", 0, "in tenths", ">least cost<"),
    ];
    for (command, status, drawn, pictured) in answers {
        let (output, svg) = write(command, "a.svg");
        assert_eq!(output.status.code(), Some(status), "{command}");
        let printed = text(&output.stdout);
        assert!(printed.contains(drawn) && !printed.contains('\x1b'), "{command}: {printed}");
        assert!(text(&svg.unwrap()).contains(pictured), "{command}");
        assert!(write(command, "a.PNG").1.unwrap().starts_with(b"\x89PNG"), "{command}");
    }
}

#[test]
fn explain_refuses_what_its_lessons_do_not_cover() {
    let folder = tempfile::tempdir().unwrap();
    let wide = folder.path().join("wide.txt");
    fs::write(&wide, format!("S{}G\n", ".".repeat(49))).unwrap();
    let page = folder.path().join("page.html");
    let dungeon = root().join("examples/dungeon.txt");
    let refusals: [(&Path, &[&str], &str); 3] = [
        (&wide, &[], "is 1x51, and a page replays at most 50x50 cells"),
        (&dungeon, &["--moves", "8"], "give --moves 4"),
        (&dungeon, &["--break-cost", "2"], "leave out --costs and --break-cost"),
    ];
    for (maze, options, cause) in refusals {
        let mut binary = system::mazebreak();
        let output = binary.arg("explain").arg(maze).args(options).arg("-o").arg(&page).output().unwrap();
        let message = text(&output.stderr);
        assert!(message.contains(cause) && message.contains("solve -o"), "{message}");
        assert!(output.status.code() == Some(2) && !page.exists());
    }
}

#[test]
fn a_page_counts_as_the_judge_of_its_input_does() {
    let folder = tempfile::tempdir().unwrap();
    let (maze, page) = (folder.path().join("maze.txt"), folder.path().join("page.html"));
    let inputs = [
        ("2 2\n11\n11\n", "--format boj-2178", "cells"),
        ("2 2\n01\n00\n", "--format BOJ-2206", "cells"),
        ("2 2\n01\n00\n", "", "cells"),
        ("2 2 1\n01\n00\n", "--format boj-14442", "cells"),
        ("2 2 1\n01\n00\n", "", "cells"),
        ("[[0,1],[0,0]]\n", "--format leetcode-1091 --moves 4", "cells"),
        ("[[0,1],[0,0]]\n1\n", "--format leetcode-1293", "steps"),
        ("2 2\n1 1\n2 2\n0 1\n0 0\n", "", "steps"),
        ("01\n00\n", "", "steps"),
    ];
    for (input, options, count) in inputs {
        fs::write(&maze, input).unwrap();
        let mut binary = system::mazebreak();
        binary.arg("explain").arg(&maze).args(options.split_whitespace()).arg("-o").arg(&page);
        let output = binary.output().unwrap();
        assert!(output.status.success(), "{}", text(&output.stderr));
        let written = fs::read_to_string(&page).unwrap();
        assert!(written.contains(&format!(r#""count":"{count}""#)), "{input} {options}");
    }
}

#[test]
fn explain_warns_of_a_budget_that_it_cuts() {
    for (breaks, warns) in [("4", false), ("5", true), ("any", true)] {
        let (output, page) = write(&format!("explain examples/dungeon.txt -k {breaks}"), "page.html");
        assert_eq!(text(&output.stderr).contains("allows only 4"), warns);
        assert!(text(&page.unwrap()).contains(r#""budget":4"#));
    }
}
