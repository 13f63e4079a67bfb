//! Java and Kotlin.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use mazebreak_judge::{Message, Site};

use super::builder::{Builder, Built, words};
use super::tool::Tool;
use crate::error::Error;

const JAVAC: Tool = Tool { names: &["javac"], version: "-version" };
const KOTLINC: Tool = Tool { names: &["kotlinc", "kotlinc-jvm", "kotlinc.bat"], version: "-version" };
const LEETCODE_IMPORTS: [&str; 6] =
    ["java.util", "java.util.function", "java.util.stream", "java.io", "java.math", "javafx.util"];
/// LeetCode offers this class of JavaFX, which a JDK lacks.
const PAIR: &str = "package javafx.util; public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> \
    { public Pair(K key, V value) { super(key, value); } }";
/// On Windows, Java would write its streams in the system's code page.
const ENCODINGS: &[&str] = if cfg!(windows) {
    &["-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-Dfile.encoding=UTF-8"]
} else {
    &[]
};

fn command(builder: &Builder<'_>, rest: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    let (heap, definitions) = (builder.limits.memory >> 20, builder.definitions());
    let flags = "-XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xss512m -Dfile.encoding=UTF-8";
    words(&format!("java {flags} -Xmx{heap}m {definitions} {}", ENCODINGS.join(" ")), rest)
}

pub fn kotlin(builder: &Builder<'_>) -> Result<Built, Error> {
    let (copy, jar) = (builder.copy("Main.kt")?, builder.folder.join("solution.jar"));
    builder.run(&KOTLINC, &words("-nowarn -include-runtime -d", &[&jar, &copy]), &copy)?;
    Ok(Built::new(command(builder, &[&"-jar", &jar]), copy))
}

pub fn java(builder: &Builder<'_>) -> Result<Built, Error> {
    let (classes, (package, body)) = (builder.folder.join("classes"), package(&builder.source.text));
    let copy = compile(builder, &classes, body)?;
    let prefix = package.map_or(String::new(), |package| format!("{package}."));
    let mut code = class_files(&classes.join(prefix.replace('.', "/")))?;
    code.sort_by_key(|path| (!path.ends_with("Main.class"), path.clone()));
    let mut notes: Vec<_> = package.map(|_| Message::new("note-package")).into_iter().collect();
    let mut command = command(builder, &[&"-cp", &classes]);
    if let Some(function) = builder.function {
        command.extend(words("MazebreakCall", &[&format!("{prefix}Solution"), &function]));
    } else {
        // In a class file's constant pool, each name follows its two-byte length.
        let has_main = |path: &&PathBuf| {
            fs::read(path).is_ok_and(|class| class.windows(6).any(|name| name == b"\0\x04main"))
        };
        let main = code.iter().find(has_main).and_then(|path| path.file_stem()).map(OsStr::to_string_lossy);
        let main = main.ok_or_else(|| {
            Error::Compile("error: no class has `public static void main(String[] args)`".into())
        })?;
        notes.extend((main != "Main").then(|| Message::new("note-class-name").with("name", &main)));
        command.push(format!("{prefix}{main}").into());
    }
    Ok(Built { command, copy, code, notes })
}

/// Returns the copy that was compiled. `body` is where imports may go.
fn compile(builder: &Builder<'_>, classes: &Path, body: usize) -> Result<PathBuf, Error> {
    fs::create_dir(classes)?;
    let (mut text, mut helpers) = (builder.source.text.clone(), Vec::new());
    if builder.function.is_some() {
        helpers.push(builder.write("MazebreakCall.java", include_str!("../harness/MazebreakCall.java"))?);
    }
    if builder.problem.site() == Site::LeetCode && builder.function.is_some() {
        // All on one line, so that errors keep their line numbers.
        text.insert_str(body, &LEETCODE_IMPORTS.map(|package| format!("import {package}.*;")).concat());
        helpers.push(builder.write("Pair.java", PAIR)?);
    }
    let compile_as = |name: &str| {
        let copy = builder.write(&format!("{name}.java"), &text)?;
        let flags = "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -nowarn -encoding UTF-8 -d";
        let mut arguments = words(flags, &[&classes, &copy]);
        arguments.extend(ENCODINGS.iter().map(|encoding| format!("-J{encoding}").into()));
        arguments.extend(helpers.iter().map(OsString::from));
        builder.run(&JAVAC, &arguments, &copy).map(|_| copy)
    };
    // A public class must be in a file of its own name, and the compiler says which that is.
    match compile_as("Main") {
        Err(Error::Compile(message)) => {
            compile_as(wanted_file_name(&message).ok_or(Error::Compile(message.clone()))?)
        }
        compiled => compiled,
    }
}

/// The name in the `package` line, if there is one, and the end of that statement.
fn package(text: &str) -> (Option<&str>, usize) {
    let statement = |(at, _)| {
        let (name, _) = text[at + "package ".len()..].split_once(';')?;
        let is_name = name.trim().chars().all(|letter| letter.is_alphanumeric() || "._$".contains(letter));
        let starts_line = text[..at].rsplit('\n').next()?.trim().is_empty();
        (is_name && starts_line).then(|| (Some(name.trim()), at + "package ;".len() + name.len()))
    };
    text.match_indices("package ").find_map(statement).unwrap_or((None, 0))
}

fn class_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder).map_or(Ok(Vec::new()), |entries| entries.map(|entry| Ok(entry?.path())).collect())
}

fn wanted_file_name(message: &str) -> Option<&str> {
    let (name, _) = message.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    name.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter)).then_some(name)
}
