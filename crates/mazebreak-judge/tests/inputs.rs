//! Reading and validating the inputs of every problem.

use mazebreak_judge::{Locale, PROBLEMS, Problem, fixed_cases};

fn flaw(id: &str, text: &str) -> Option<String> {
    Problem::find(id).unwrap().validate(text.as_bytes()).err().map(|flaw| flaw.text(Locale::English))
}

#[test]
fn an_input_as_people_save_it_gives_the_clean_answer() {
    for problem in PROBLEMS {
        let [input, output] = fixed_cases(problem).nth(60).unwrap();
        let utf16 = format!("\u{feff}{input}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved = [
            input.replace('\n', "\r\n"),
            input.replace('\n', " \r"),
            format!("\u{feff}{}", input.trim_end()),
        ];
        for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(problem.judge(&bytes[..]), Ok((output.clone().into(), None)), "{}", problem.id);
            assert_eq!(problem.validate(&bytes), Ok(()), "{}", problem.id);
        }
        let pasted = [
            format!("\n \n{}", input.replace('\n', "\u{200b}\n\n  ")),
            input.replace(' ', "\u{a0}\t").replace('-', "\u{2212}"),
            input.replace(',', ", ").replace('[', "[\n  ").replace('"', "'"),
        ];
        for text in pasted {
            assert_eq!(problem.judge(text.as_bytes()), Ok((output.clone().into(), None)), "{}", problem.id);
        }
    }
}

#[test]
fn no_damage_to_an_input_causes_a_panic() {
    for problem in PROBLEMS {
        let [input, _] = fixed_cases(problem).nth(20).unwrap();
        let mut refused = 0;
        for (at, new) in (0..input.len().min(60))
            .flat_map(|at| ["", "0", "1", "9", "-", "\n", "é", "#", "a"].map(|new| (at, new)))
        {
            let damaged = [&input[..at], new, &input[at + 1..]].concat();
            refused += usize::from(
                problem.judge(damaged.as_bytes()).is_err() | problem.validate(damaged.as_bytes()).is_err(),
            );
        }
        assert!(refused > 0, "{}", problem.id);
    }
}

#[test]
fn a_flaw_is_named_at_its_place() {
    let cases = [
        ("boj-7576", " \n", "the input is empty"),
        ("boj-7576", "3 2\n0 0\n0 0\n0 1\n", "line 2, column 4: this row is short"),
        ("boj-7576", "2 3\n0 0 0\n0 0 1\n", "line 2, column 5: this row is long"),
        ("boj-7576", "2 2\n0 2\n0 1\n", "line 2, column 3: found '2' in place of a cell (0 -1 1)"),
        ("boj-7576", "2 2\n0 -2\n0 1\n", "line 2, column 4: found '2' in place of '1'"),
        ("boj-7576", "2 2\n0 1\n", "ends after 1 of 2 rows"),
        ("boj-7576", "2 2\n0 1\n0 0\n0 0\n", "line 4, column 1: found '0' in place of the end of the input"),
        (
            "boj-7576",
            "1001 2\n",
            "line 1, column 1: the number of columns is 1001: use a whole number from 2 to 1000",
        ),
        ("boj-7576", "2 99999999999999999999999\n", "column 3: the number of rows is 9999"),
        ("boj-7576", "2 1\n0 1\n", "the number of rows is 1"),
        ("boj-7576", "2 2\n-1 -1\n-1 -1\n", "every cell is -1"),
        ("boj-7576", "2 2\n01\n00\n", "line 2 is not laid out as the judge would write it: make it `0 1`"),
        ("boj-6593", "2 1 1\nS\nE\n\n0 0 0\n", "line 3 is not laid out"),
        ("boj-6593", "1 1 2\nSE\n\n", "the number of floors is missing"),
        ("boj-4179", "1 3\nJ.J\n", "line 2, column 3: this is one 'J' too many"),
        ("boj-6087", "2 1\nC.\n", "a 'C' is missing"),
        ("boj-6087", "3 1\nC*C\n", "there is no route"),
        ("boj-5427", "2\n1 1\n@\n", "line 4, column 1: the number of columns is missing"),
        ("boj-7562", "2\n4\n0 0\n1 1\n3\n0 0\n1 1\n", "test 2: the number of rows is 3"),
        ("boj-7562", "1\n4\n0 4\n1 1\n", "an end's column is 4: use a whole number from 0 to 3"),
        ("boj-17836", "3 3 5\n0 0 0\n0 0 0\n0 0 0\n", "has 0 of '2'"),
        ("boj-17836", "3 3 5\n2 0 0\n0 0 0\n0 0 0\n", "not on floor"),
        ("boj-1600", "31\n1 1\n0\n", "from 0 to 30"),
        ("leetcode-864", "[\"@bB\"]", "has 0 of 'a'"),
        ("leetcode-542", "[[1]]", "a '0' is missing"),
        ("leetcode-542", "[[0,1],[0]]", "this row is short"),
        ("leetcode-994", "[[]]", "column 3: found ']' in place of a cell"),
        ("leetcode-994", &"[".repeat(100_000), "column 3"),
        ("leetcode-994", &format!("[[{}", "0,".repeat(100_000)), "the number of columns is 11"),
        ("leetcode-1293", "[[0,0]]\n3", "from 1 to 2"),
        ("leetcode-1091", "[[0,0]]", "not square"),
        ("programmers-1844", "[[1]]", "the number of cells is 1"),
        ("boj-2178", "2 2\n10\n01", "there is no route"),
        ("boj-2206", "1 2\n01", "not on floor"),
        ("boj-14923", "2 2\n1 1\n1 1\n0 0\n0 0", "the start is the goal"),
        ("abc007-c", "3 4\n2 2\n2 3\n####\n#...\n####", "the border is not all wall"),
    ];
    for (id, text, words) in cases {
        assert!(
            flaw(id, text).is_some_and(|flaw| flaw.contains(words)),
            "{id} {words}: {:?}",
            flaw(id, text)
        );
    }
    assert_eq!(flaw("boj-14923", "2 2\n1 1\n2 2\n1 0\n0 1"), None);
    assert_eq!(flaw("leetcode-994", "[[0, 1], [2, 1]]"), None);
}

#[test]
fn an_input_that_breaks_a_promise_is_answered_with_the_flaw() {
    let (output, flaw) = Problem::find("boj-7576").unwrap().judge(&b"3 1\n1 0 0\n"[..]).unwrap();
    assert!(output == b"2\n" && flaw.is_some());
}
