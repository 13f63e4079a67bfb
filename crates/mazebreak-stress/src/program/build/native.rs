//! The languages that compile to a program of their own.

use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};

use mazebreak_judge::{Message, Site};

use super::builder::{Builder, Built, Tool, words};
use crate::error::Error;

const C: Tool = Tool { names: &["gcc", "clang", "cc"], version: "--version" };
const CPP: Tool = Tool { names: &["g++", "clang++", "c++"], version: "--version" };
const GO: Tool = Tool { names: &["go"], version: "version" };
const RUST: Tool = Tool { names: &["rustc"], version: "--version" };
/// Each standard refuses some programs that another takes. Older compilers know C++23 only as `2b`.
const OTHER_STANDARDS: [(&str, &str); 4] = [("20", "20"), ("14", "14"), ("11", "11"), ("23", "2b")];

fn executable(builder: &Builder<'_>) -> PathBuf {
    builder.folder.join("solution").with_extension(EXE_EXTENSION)
}

pub fn c(builder: &Builder<'_>) -> Result<Built, Error> {
    let copy = builder.copy("solution.c")?;
    with_gcc(builder, &C, "-std=gnu11", &copy, &copy)
}

pub fn cpp(builder: &Builder<'_>) -> Result<Built, Error> {
    let (problem, copy) = (builder.problem, builder.copy("solution.cpp")?);
    let (main, flags) = match builder.function {
        None => (copy.clone(), String::new()),
        Some(function) => {
            let owner = if problem.site() == Site::LeetCode { "Solution()." } else { "" };
            let row = if problem.takes_strings() { "std::string" } else { "std::vector<int>" };
            let arguments = if problem.states_budget() { "grid,k" } else { "grid" };
            let site = if owner.is_empty() { "" } else { "-DMAZEBREAK_LEETCODE" };
            let flags =
                format!("{site} -DMAZEBREAK_ROW={row} -DMAZEBREAK_CALL={owner}{function}({arguments})");
            (builder.write("call.cpp", include_str!("../harness/call.cpp"))?, flags)
        }
    };
    let build = |standard| with_gcc(builder, &CPP, &format!("-std=gnu++{standard} {flags}"), &main, &copy);
    let first = build("17");
    for (name, standard) in OTHER_STANDARDS.into_iter().filter(|_| matches!(first, Err(Error::Compile(_)))) {
        match build(standard) {
            Err(Error::Compile(_)) => {}
            built => {
                return Ok(Built {
                    notes: vec![Message::new("note-standard").with("standard", name)],
                    ..built?
                });
            }
        }
    }
    first
}

fn with_gcc(
    builder: &Builder<'_>,
    tool: &Tool,
    flags: &str,
    main: &Path,
    copy: &Path,
) -> Result<Built, Error> {
    // The program's own headers are beside the user's file.
    let (program, headers) =
        (executable(builder), Path::new(".").join(&builder.source.path).with_file_name(""));
    let flags = format!("-O2 -w {flags} {} -o", builder.definitions());
    builder.run(tool, &words(&flags, &[&program, &"-iquote", &headers, &main, &"-lm"]), copy)?;
    Ok(Built { code: vec![program.clone()], ..Built::new(vec![program.into()], copy.into()) })
}

pub fn go(builder: &Builder<'_>) -> Result<Built, Error> {
    compile(builder, &GO, "solution.go", "build -buildmode=exe -o")
}

pub fn rust(builder: &Builder<'_>) -> Result<Built, Error> {
    compile(builder, &RUST, "solution.rs", "-O --edition=2021 -Awarnings -o")
}

fn compile(builder: &Builder<'_>, tool: &Tool, name: &str, flags: &str) -> Result<Built, Error> {
    let (copy, program) = (builder.copy(name)?, executable(builder));
    builder.run(tool, &words(flags, &[&program, &copy]), &copy)?;
    Ok(Built::new(vec![program.into()], copy))
}
