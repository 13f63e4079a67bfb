use mazebreak::Grid;
use mazebreak::format::Reader;
use mazebreak_judge::PROBLEMS;

use crate::{Desk, assert_refused, stdout};

fn run(args: &str) -> std::process::Output {
    Desk::new().run(&format!("generate {args}").split(' ').collect::<Vec<_>>())
}

fn generate(args: &str) -> String {
    let output = run(args);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    stdout(&output).to_owned()
}

#[test]
fn every_family_gives_a_valid_input_of_every_problem() {
    for problem in PROBLEMS.iter().filter(|problem| problem.maze.is_some()) {
        for kind in ["random --density 0.6", "maze", "rooms", "cave", "snake"] {
            let cols = if problem.promises.is_square { 12 } else { 17 };
            let input = generate(&format!("--kind {kind} --size 12x{cols} --format {}", problem.id));
            let (grid, _) = problem.maze.unwrap().input.read(input.as_bytes()).unwrap();
            assert_eq!((grid.rows(), grid.cols()), (12, cols));
            assert_eq!(problem.validate(input.as_bytes()), Ok(()), "{}\n{input}", problem.id);
        }
    }
}

#[test]
fn every_format_reads_back_as_the_same_maze() {
    for kind in ["random", "maze", "rooms", "cave", "snake"] {
        let args = format!("--kind {kind} --size 9x14 --seed 5");
        let maze: Grid = generate(&args).parse().unwrap();
        for format in ["text", "csv", "json", "movingai"] {
            let text = generate(&format!("{args} --format {format}"));
            assert_eq!(Reader::new().read(text.as_bytes()).unwrap().grid(), &maze, "{text}");
        }
    }
}

/// Users keep arguments in place of mazes. If this fails, mend the code and not the text.
#[test]
fn the_same_arguments_always_give_the_same_maze() {
    assert_eq!(generate("--kind random --size 3x8"), "..#.#.#.\n#.......\n..#.....\n");
    assert_eq!(
        generate("--kind maze --size 3x7 --seed 7 --format boj-14442 -k 3"),
        "3 7 3\n0000010\n1111010\n0000000\n"
    );
    assert_eq!(
        generate("--kind random --size 5x7 --density 0.7 --format abc007-c"),
        "5 7\n2 2\n4 6\n#######\n#....##\n###...#\n##.##.#\n#######\n"
    );
}

#[test]
fn bad_arguments_are_refused_with_the_remedy() {
    for size in ["0x5", "5", "-1x4", "2000000x1", "3x4x5"] {
        assert_refused(run(&format!("--kind maze --size {size}")), "as in 20x40");
    }
    assert_refused(run("--kind maze --size 1000000x1000000"), "at most");
    assert_refused(run("--kind cave --size 5x5 --density 30"), "from 0 to 1");
    assert_refused(run("--kind maze --size 5x6 --format boj-2665"), "--size 5x5");
    assert_refused(run("--kind maze --size 3x3 --format abc007-c"), "larger --size");
    assert_refused(run("--kind maze --size 5x5 --format boj-2206 -k 2"), "leave out --breaks");
}

#[test]
fn a_size_past_the_judges_limit_earns_a_warning() {
    let output = run("--kind snake --size 101x2 --format boj-2178");
    assert!(output.status.success() && stdout(&output).starts_with("101 2\n"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("outside the sizes"));
}
