//! Korean in names, in programs and in the report, whatever the system's code page.

use crate::{Desk, NO_SEARCH, assert_refused, stdout, system};

const CRASH: &str = "int main() { return 3; }";
#[cfg(any(target_os = "linux", windows))]
const DIAGNOSIS: &str = "짐작되는 실수 (crash)";

#[test]
fn the_text_comes_in_the_language_that_is_named() {
    let desk = Desk::with("a.c", CRASH);
    let text = |options: &[&str]| {
        let mut command = desk.command(&[&["test", "2178", "a.c"], options].concat());
        stdout(&command.env("LANGUAGE", "ko").output().unwrap()).to_owned()
    };
    assert!(text(&["--locale=en"]).contains("It exits with an error."));
    assert!(text(&["--locale=ko", "--json"]).contains(r#""kind": "crash", "text": "오류를 내고"#));
    assert_refused(desk.run(&["test", "2178", "absent.py", "--locale=ko"]), "읽을 수 없습니다");
}

#[cfg(target_os = "linux")]
#[test]
fn the_text_comes_in_the_systems_language() {
    let desk = Desk::with("a.c", CRASH);
    let mut command = desk.command(&["test", "2178", "a.c"]);
    assert!(
        stdout(&command.env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8").output().unwrap())
            .contains(DIAGNOSIS)
    );
}

/// No variable changes the language of Windows, so `scripts/test-platforms` runs this on a Korean one too.
#[cfg(windows)]
#[test]
fn the_text_comes_in_the_systems_language() {
    let ask = "import ctypes; print(ctypes.windll.kernel32.GetUserDefaultUILanguage() == 0x412)";
    let is_korean = std::process::Command::new(system::PYTHON).args(["-c", ask]).output().unwrap();
    let output = Desk::with("a.c", CRASH).run(&["test", "2178", "a.c"]);
    assert_eq!(stdout(&output).contains(DIAGNOSIS), stdout(&is_korean).trim() == "True", "{output:?}");
}

/// A Windows console takes UTF-16, where a pipe takes bytes.
#[cfg(windows)]
#[test]
fn a_console_shows_the_letters() {
    use std::os::windows::process::CommandExt;

    let mut reader = std::process::Command::new(system::PYTHON);
    reader.args(["-X", "utf8", "-c", include_str!("read_console.py")]).args(system::command_line());
    let desk = Desk::with("a.c", CRASH);
    reader.args(["test", "2178", "a.c", "--locale=ko"]).current_dir(desk.0.path());
    let output = reader.creation_flags(system::CREATE_NO_WINDOW).output().unwrap();
    // A wide letter fills two cells, and some consoles report both.
    assert!("짐작되는".chars().all(|letter| stdout(&output).contains(letter)), "{output:?}");
}

#[test]
fn a_program_may_print_korean_from_a_korean_folder() {
    let programs = [
        ("미로.py", "print('미로 없음')"),
        ("미로.js", "console.log('미로 없음')"),
        ("미로.c", "#include <stdio.h>\n#include \"own.h\"\nint main() { puts(WORDS); }"),
        (
            "미로.java",
            "class Main { public static void main(String[] a) { System.out.println(\"미로 없음\"); } }",
        ),
    ];
    // On Unix, Java takes its encoding from the locale, which a test cannot count on.
    for (name, text) in programs.into_iter().filter(|(name, _)| cfg!(windows) || !name.ends_with(".java")) {
        let (path, desk) =
            (format!("김 철수/{name}"), Desk::with("김 철수/own.h", "#define WORDS \"미로 없음\""));
        desk.write(&path, text);
        let mut command = desk.command(&["test", "boj-2178", &path, NO_SEARCH, "--time-limit=60", "--json"]);
        // A user's folder for temporary files is often under their name.
        let temporary = desk.0.path().join("김 철수");
        let output = command.env("TMPDIR", &temporary).env("TMP", &temporary).output().unwrap();
        assert!(stdout(&output).contains(r#""got": "미로 없음""#), "{name}: {output:?}");
    }
}

#[test]
fn python_in_a_command_may_print_korean() {
    let desk = Desk::with("미로.py", "print('미로 없음')");
    assert_eq!(desk.test(&["boj-2178", NO_SEARCH, "--", system::PYTHON, "미로.py"])["got"], "미로 없음");
}

#[cfg(windows)]
#[test]
fn an_error_quotes_the_korean_in_its_line() {
    for (name, text) in [("미로.py", "print('미로'"), ("미로.java", "class Main { int a = \"미로\" }")]
    {
        let report = Desk::with(name, text).test(&["boj-2178", name]);
        let message = report["message"].as_str().unwrap();
        assert!(message.contains(name) && message.matches("미로").count() > 1, "{report}");
    }
}
