//! The languages that compile to a program of their own.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use mazebreak_judge::{Message, Site};

use super::builder::{Builder, Built, words};
use super::stack;
use super::tool::Tool;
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
    let (program, flags) = (executable(builder), format!("-O2 -w {flags} {} -o", builder.definitions()));
    // The program's own headers are beside the user's file.
    let mut arguments = words(&flags, &[&program, &"-iquote", &builder.headers(), &main]);
    // On Windows there is no separate maths library, and the PATH often has another compiler's DLLs first.
    arguments.push(if cfg!(windows) { "-static" } else { "-lm" }.into());
    arguments.extend(stack::linker_flag(builder.limits).map(OsString::from));
    if !cfg!(target_os = "linux") {
        arguments.extend(words("-idirafter", &[&spare_headers(builder)?]));
    }
    builder.run(tool, &arguments, copy)?;
    stack::enlarge(&program, builder.limits)?;
    Ok(Built { code: vec![program.clone()], ..Built::new(vec![program.into()], copy.into()) })
}

/// A folder of the headers that judges have, for a compiler that lacks them.
fn spare_headers(builder: &Builder<'_>) -> io::Result<PathBuf> {
    let folder = builder.folder.join("include");
    fs::create_dir_all(folder.join("bits"))?;
    fs::write(folder.join("bits/stdc++.h"), include_str!("../harness/stdc++.h")).map(|()| folder)
}

pub fn go(builder: &Builder<'_>) -> Result<Built, Error> {
    compile(builder, &GO, "solution.go", "build -buildmode=exe -o")
}

pub fn rust(builder: &Builder<'_>) -> Result<Built, Error> {
    let stack = stack::linker_flag(builder.limits).map_or(String::new(), |flag| format!("-Clink-arg={flag}"));
    let built = compile(builder, &RUST, "solution.rs", &format!("-O --edition=2021 -Awarnings {stack} -o"))?;
    stack::enlarge(&executable(builder), builder.limits)?;
    Ok(built)
}

fn compile(builder: &Builder<'_>, tool: &Tool, name: &str, flags: &str) -> Result<Built, Error> {
    let (copy, program) = (builder.copy(name)?, executable(builder));
    builder.run(tool, &words(flags, &[&program, &copy]), &copy)?;
    Ok(Built::new(vec![program.into()], copy))
}
