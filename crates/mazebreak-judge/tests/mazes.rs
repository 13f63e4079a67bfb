//! The inputs and answers of the problems that the library reads.

use mazebreak::format::Reader;
use mazebreak::internal::judge::{JudgeInput, RowStyle};
use mazebreak::{Cell, Grid, Pos, Query};
use mazebreak_judge::{PROBLEMS, Problem};

fn format(problem: &Problem) -> &'static JudgeInput {
    problem.maze.unwrap().input
}

fn problems() -> impl Iterator<Item = &'static Problem> {
    PROBLEMS.iter().filter(|problem| problem.maze.is_some())
}

/// An input of this size in the problem's layout, ignoring the problem's limits.
fn input(problem: &Problem, rows: usize, cols: usize) -> (Grid, Query, String) {
    let (ring, cols) =
        (usize::from(problem.promises.is_ringed), if problem.promises.is_square { rows } else { cols });
    let wall = if format(problem).solid_walls { Cell::Solid } else { Cell::Wall };
    let grid = |ring: usize| {
        let is_open = |row: usize, col: usize| {
            let is_end = [(0, 0), (rows - 1, cols - 1)].contains(&(row, col));
            row < rows && col < cols && (is_end || (row * 7 + col * col * 3) % 11 >= 4)
        };
        let cell = |at: Pos| {
            if is_open(at.row.wrapping_sub(ring), at.col.wrapping_sub(ring)) { Cell::Open } else { wall }
        };
        Grid::from_fn(rows + 2 * ring, cols + 2 * ring, cell).unwrap()
    };
    let mut text = Vec::new();
    problem.write_maze(&grid(0), 3, &mut text).unwrap();
    let query = format(problem).query(Pos::new(ring, ring), Pos::new(rows - 1 + ring, cols - 1 + ring), 3);
    (grid(ring), query, String::from_utf8(text).unwrap())
}

fn answer(id: &str, text: &str) -> String {
    let problem = Problem::find(id).unwrap();
    let (grid, query) = format(problem).read(text.as_bytes()).unwrap();
    problem.judge_maze(&grid, &query).unwrap()
}

/// The sizes cross the parser's 64-cell blocks, and its read buffer both between rows and within a row.
#[test]
fn what_is_written_is_read_back() {
    for problem in problems() {
        for (rows, cols) in [(2, 1), (2, 2), (3, 63), (64, 64), (17, 65), (5, 129), (300, 257), (3, 70_001)] {
            let (grid, query, text) = input(problem, rows, cols);
            assert_eq!(
                format(problem).read(text.as_bytes()).unwrap(),
                (grid, query),
                "{} {rows}x{cols}",
                problem.id
            );
        }
    }
}

#[test]
fn pasted_input_reads_as_clean_input() {
    for (problem, size) in problems().flat_map(|problem| [(problem, 4), (problem, 270)]) {
        let (grid, query, text) = input(problem, size, size + 1);
        let mut variants = vec![
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\u{feff}{text}"),
            text.trim_end().to_owned(),
            format!("\n \n{}", text.replace('\n', "\n\n")),
            text.replace('\n', " \u{a0}\t\n  "),
            text.replace('\n', "\u{200b}\n"),
            text.replace(' ', "\u{a0}"),
            text.replace(' ', "\t"),
            text.replace(' ', "  "),
            text.replace(',', ", ").replace('[', "[\n  "),
        ];
        if format(problem).rows != RowStyle::Json {
            let lines: Vec<_> = text.lines().collect();
            let (header, rows) = lines.split_at(lines.len() - grid.rows());
            for gap in ["", " "] {
                let respace = |row: &&str| row.replace(' ', "").replace("", gap);
                let rows: Vec<_> = rows.iter().map(respace).collect();
                variants.push(format!("{}\n{}", header.join("\n"), rows.join("\n")));
            }
        }
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (index, bytes) in variants.into_iter().map(String::into_bytes).chain([utf16]).enumerate() {
            let read = format(problem)
                .read(&bytes[..])
                .unwrap_or_else(|error| panic!("{} {index}: {error}", problem.id));
            assert_eq!(read, (grid.clone(), query.clone()), "{} variant {index}", problem.id);
        }
    }
}

#[test]
fn each_problem_keeps_its_own_conventions() {
    let cases = [
        ("boj-2178", "2 3\n110\n011", "4", "1 is the floor, and cells are counted"),
        ("boj-2206", "1 1\n0", "1", "one cell is a route"),
        ("boj-2206", "2 2\n00\n00", "3", "breaking is optional"),
        ("boj-2206", "4 2\n00\n10\n11\n00", "5", "arriving later with the break in hand wins"),
        ("boj-2206", "1 4\n0110", "-1", "one break is not two"),
        ("boj-14923", "2 3\n2 1\n1 3\n0 0 0\n0 0 0", "3", "ends are row then column from 1; steps"),
        ("boj-14923", "2 3\n1 1\n1 3\n1 1 0\n1 1 1", "2", "a wall under the start is free"),
        ("boj-14923", "2 3\n1 1\n1 3\n0 1 1\n1 1 1", "-1", "a wall under the goal costs the break"),
        ("boj-14442", "1 5 3\n01110", "5", "the whole budget"),
        ("boj-14442", "1 5 2\n01110", "-1", "one break short"),
        ("boj-14442", "1 3 99999999999999999999999\n010", "3", "a budget too large to store"),
        ("boj-1261", "4 1\n0110", "2", "the width comes first"),
        ("boj-1261", "3 5\n000\n110\n000\n011\n000", "0", "fewest walls, however long the route"),
        ("boj-2665", "2\n10\n01", "1", "0 is the wall"),
        ("leetcode-1293", "[[0]]\n1", "0", "steps are counted"),
        ("leetcode-1293", "Input: grid = [[0,1,1,0]], k = 2", "3", "as a statement prints it"),
        ("leetcode-2290", "[[0],[1],[1],[0]]", "2", "one column"),
        ("leetcode-1091", "[[0,1],[1,0]]", "2", "a diagonal passes between two walls"),
        ("leetcode-1091", "[[1,0],[0,0]]", "-1", "a wall under the start bars it"),
        ("leetcode-1091", "[[1]]", "-1", "even when it is the goal too"),
        ("cses-1193", "3 3\n.A#\n.#B\n...", "YES\n6\nLDDRRU", "the only route, in all four directions"),
        ("cses-1193", "1 3\nA#B", "NO", "no route"),
        ("abc007-c", "3 5\n2 4\n2 2\n#####\n#...#\n#####", "2", "the row comes first"),
        ("arc005-c", "1 4\ns##g", "YES", "two breaks"),
        ("arc005-c", "1 5\ns###g", "NO", "not three"),
    ];
    for (id, text, expected, lesson) in cases {
        assert_eq!(answer(id, text), expected, "{id}: {lesson}");
    }
}

#[test]
fn bad_input_is_refused_at_its_place() {
    let (deep, wide) = ("[".repeat(100_000), format!("65000 65000\n{0}\n{0}\n", "0".repeat(65_000)));
    let cases = [
        ("boj-2206", " \n", (1, None), "empty"),
        ("boj-2206", "3 2\n00\n00\n", (4, Some(1)), "ends after 2 rows"),
        ("boj-2206", "1 2\n00\n\n00\n", (4, Some(1)), "more after the 1 row"),
        ("boj-2206", "2 3\n00\n000\n", (2, Some(3)), "row 1 is short"),
        ("boj-2206", "2 3\r\n000\r\n0000\r\n", (3, Some(4)), "row 2 has more than 3"),
        ("boj-2206", "2 3\n000\n0x0\n", (3, Some(2)), "'x'"),
        ("boj-2206", "0 3\n", (1, Some(1)), "rows is 0"),
        ("boj-2206", "3 -3\n", (1, Some(3)), "negative"),
        ("boj-2206", "2.5 3\n", (1, Some(1)), "not a whole number"),
        ("boj-2206", "18446744073709551617 1\n0", (1, Some(1)), "rows is 18446744073709551617"),
        ("boj-2206", "1000000 1000000\n0", (1, None), "not possible"),
        ("boj-2206", "65000 65000\n00\n00\n", (2, Some(3)), "short"),
        ("boj-2206", &wide, (4, Some(1)), "ends after 2 rows"),
        ("boj-2206", "1 1 1\n0", (1, Some(5)), "line should end"),
        ("boj-2206", "\u{7f}ELF\0\0", (1, Some(1)), "binary"),
        ("boj-14442", "1 2\n01\n", (1, Some(4)), "is missing"),
        ("boj-14923", "2 2\n0 1\n2 2\n0 0\n0 0", (2, Some(1)), "off the grid"),
        ("boj-14923", "2 2\n1 1\n2 3\n0 0\n0 0", (3, Some(3)), "off the grid"),
        ("cses-1193", "1 3\nA.A", (2, Some(3)), "second 'A'"),
        ("cses-1193", "1 3\nA..", (2, Some(4)), "no 'B'"),
        ("leetcode-2290", "[[0,1],[0]]", (1, Some(10)), "shorter"),
        ("leetcode-2290", "[[0,1],[0,1,0]]", (1, Some(12)), "longer"),
        ("leetcode-2290", "[[0,1],[0,10]]", (1, Some(12)), "in place of ']'"),
        ("leetcode-2290", "[[0,1],[0,1]", (1, Some(13)), "input ends"),
        ("leetcode-2290", "[[]]", (1, Some(3)), "in place of a cell"),
        ("leetcode-2290", "[[0]]\n1", (2, Some(1)), "input should end"),
        ("leetcode-2290", &deep, (1, Some(3)), "nested"),
        ("leetcode-1293", "[[0]]", (1, Some(6)), "is missing"),
    ];
    for (id, text, (line, column), cause) in cases {
        let error = format(Problem::find(id).unwrap()).read(text.as_bytes()).unwrap_err();
        assert!(error.cause().contains(cause), "{id}: {error}");
        assert_eq!((error.line(), error.column()), (Some(line), column), "{id}: {error}");
    }
}

#[test]
fn a_named_problem_brings_its_rules_and_a_guess_only_what_the_file_states() {
    for problem in problems().filter(|problem| JudgeInput::find(problem.id).is_some()) {
        let (grid, query, text) = input(problem, 5, 6);
        let map = Reader::new().with_format(problem.id).read(text.as_bytes()).unwrap();
        assert_eq!((map.grid(), map.query()), (&grid, query), "{}", problem.id);
    }
    for (id, breaks) in
        [("boj-2206", 0), ("boj-14442", 3), ("boj-14923", 0), ("abc007-c", 0), ("leetcode-1293", 3)]
    {
        for (rows, cols) in [(5, 6), (2, 2), (40, 40)] {
            let (grid, query, text) = input(Problem::find(id).unwrap(), rows, cols);
            let map = Reader::new().read(text.as_bytes()).unwrap();
            assert_eq!((map.grid(), map.query().breaks()), (&grid, breaks), "{id}");
            assert_eq!((map.query().starts(), map.query().goals()), (query.starts(), query.goals()), "{id}");
        }
    }
    let error = Reader::new().read("2 2\n11\n01\n".as_bytes()).unwrap_err();
    assert!(error.remedy().contains("with_walls"), "{error}");
}
