//! Builds a source file in a temporary folder, much as a judge would.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use mazebreak_judge::{Ending, Limits, Problem, RowStyle};

use super::language::Language;
use crate::error::Error;
use crate::process;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 30 };
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };
/// Checks the syntax, and prints the interpreter's own path: a version manager's shim is slow to start.
const PYTHON_CHECK: &str = "\
import sys, traceback
try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error: sys.exit(''.join(traceback.format_exception_only(type(error), error)))
print(sys.executable)";
const LEETCODE_METHODS: [(&str, &str); 3] = [
    ("leetcode-1091", "shortestPathBinaryMatrix"),
    ("leetcode-1293", "shortestPath"),
    ("leetcode-2290", "minimumObstacles"),
];

/// The names that a compiler or interpreter may be installed under, the preferred one first.
type ToolNames = &'static [&'static str];

pub struct Builder<'a> {
    pub problem: &'static Problem,
    /// The user's file.
    pub source: &'a Path,
    pub text: &'a str,
    pub folder: &'a Path,
    pub limits: Limits,
    pub cancelled: &'a dyn Fn() -> bool,
}

#[derive(Default)]
pub struct Built {
    pub command: Vec<OsString>,
    /// The temporary copy of the source, whose path appears in error messages.
    pub copy: Option<PathBuf>,
    /// The files that hold the program's code.
    pub code: Vec<PathBuf>,
    pub note: Option<String>,
}

impl Built {
    fn from_copy(command: Vec<OsString>, copy: PathBuf) -> Built {
        Built { command, code: vec![copy.clone()], copy: Some(copy), note: None }
    }
}

impl Builder<'_> {
    pub fn build(&self, language: Language) -> Result<Built, Error> {
        let is_class = self.problem.input.rows == RowStyle::Json && self.has_word("Solution");
        match language {
            Language::Python => self.python(is_class && self.text.contains("class Solution")),
            Language::JavaScript => self.javascript(),
            _ if is_class && !self.has_word("main") => Err(Error::BareClass(self.source.into())),
            Language::C => self.native(&["gcc", "clang", "cc"], "c", "-std=gnu11"),
            Language::Cpp => {
                let build = |standard| self.native(&["g++", "clang++", "c++"], "c++", standard);
                // Each standard refuses some programs that the other takes.
                build("-std=gnu++17").or_else(|error| build("-std=gnu++20").map_err(|_| error))
            }
            Language::Rust => self.rust(),
            Language::Java => self.java(),
        }
    }

    fn has_word(&self, wanted: &str) -> bool {
        self.text.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == wanted)
    }

    fn python(&self, is_class: bool) -> Result<Built, Error> {
        let copy = self.copy("solution.py")?;
        let found = self.tool(PYTHONS, words("-I -X utf8 -c", &[&PYTHON_CHECK, &copy]), Some(&copy))?;
        let mut command = vec![found.trim().into(), "-X".into(), "utf8".into(), copy.clone().into()];
        if let Some(&(problem, method)) =
            LEETCODE_METHODS.iter().find(|&&(id, _)| is_class && id == self.problem.id())
        {
            if !self.has_word(method) {
                return Err(Error::MissingMethod { path: self.source.into(), problem, method });
            }
            let harness = self.folder.join("leetcode.py");
            fs::write(&harness, include_str!("leetcode.py"))?;
            command.insert(command.len() - 1, harness.into());
            command.push(method.into());
        }
        Ok(Built::from_copy(command, copy))
    }

    fn javascript(&self) -> Result<Built, Error> {
        if self.problem.input.rows == RowStyle::Json
            && !["require", "import", "process"].iter().any(|&way| self.has_word(way))
        {
            return Err(Error::BareClass(self.source.into()));
        }
        let is_module = self.text.lines().any(|line| line.starts_with("import "));
        let is_module = is_module || self.source.extension().is_some_and(|extension| extension == "mjs");
        let copy = self.copy(if is_module { "solution.mjs" } else { "solution.cjs" })?;
        self.tool(&["node"], words("--check", &[&copy]), Some(&copy))?;
        Ok(Built::from_copy(words("node", &[&copy]), copy))
    }

    fn native(&self, compilers: ToolNames, language: &str, standard: &str) -> Result<Built, Error> {
        // Compiled in place, so that it finds its headers. `./` stops its name from being read as an option.
        let is_like_option = self.source.to_string_lossy().starts_with(['-', '@']);
        let source = if is_like_option { Path::new(".").join(self.source) } else { self.source.into() };
        let program = self.executable();
        let flags = format!("-O2 -w {standard} -DONLINE_JUDGE -DBOJ -x {language} -o");
        self.tool(compilers, words(&flags, &[&program, &source, &"-lm"]), None)?;
        Ok(Built { command: vec![program.clone().into()], code: vec![program], ..Built::default() })
    }

    fn rust(&self) -> Result<Built, Error> {
        let (copy, program) = (self.copy("solution.rs")?, self.executable());
        self.tool(&["rustc"], words("-O --edition=2021 -Awarnings -o", &[&program, &copy]), Some(&copy))?;
        Ok(Built::from_copy(vec![program.into()], copy))
    }

    fn java(&self) -> Result<Built, Error> {
        let classes = self.folder.join("classes");
        fs::create_dir(&classes)?;
        let compile = |name: &str| {
            let copy = self.copy(&format!("{name}.java"))?;
            let flags = "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -nowarn -encoding UTF-8 -d";
            self.tool(&["javac"], words(flags, &[&classes, &copy]), Some(&copy))
        };
        // A public class must be in a file of its own name, and the compiler says which that is.
        match compile("Main") {
            Err(Error::Compile(message)) => {
                compile(wanted_file_name(&message).ok_or(Error::Compile(message.clone()))?)?
            }
            compiled => compiled?,
        };
        let mut code =
            fs::read_dir(&classes)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        if code.iter().any(|path| path.is_dir()) {
            return Err(Error::JavaPackage(self.source.into()));
        }
        code.sort_by_key(|path| (!path.ends_with("Main.class"), path.clone()));
        // In a class file's constant pool, each name follows its two-byte length.
        let has_main = |path: &&PathBuf| {
            fs::read(path).is_ok_and(|class| class.windows(6).any(|name| name == b"\0\x04main"))
        };
        let no_main = "no class has a method `public static void main(String[] args)`";
        let main = code.iter().find(has_main).and_then(|path| path.file_stem());
        let main = main.ok_or_else(|| Error::Compile(no_main.into()))?;
        let heap = self.limits.memory >> 20;
        let java = format!("java -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -Xmx{heap}m -Xss128m -cp");
        let command = words(&java, &[&classes, &main]);
        let note = (main != "Main")
            .then(|| format!("The class is called {}, but most judges run Main.", main.display()));
        Ok(Built { command, code, note, copy: None })
    }

    /// A copy under a plain name cannot shadow a library, as `queue.py` would, or change during the test.
    fn copy(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.folder.join(name);
        fs::write(&path, self.text)?;
        Ok(path)
    }

    fn executable(&self) -> PathBuf {
        self.folder.join("solution").with_extension(env::consts::EXE_EXTENSION)
    }

    /// Runs the first of `names` that is installed, and returns its output.
    fn tool(&self, names: ToolNames, arguments: Vec<OsString>, copy: Option<&Path>) -> Result<String, Error> {
        for name in names {
            let mut command = Command::new(name);
            command.args(&arguments).env("TMPDIR", self.folder);
            let run = match process::run(command, b"", BUILD_LIMITS, self.cancelled) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                run => run?.ok_or(Error::Interrupted)?,
            };
            return match run.ending {
                Ending::Success => Ok(run.stdout),
                Ending::Crash { .. } => Err(Error::Compile(rename(run.stderr.trim_end(), copy, self.source))),
                _ => Err(Error::Compile(format!("{name} ran out of time or memory"))),
            };
        }
        Err(Error::MissingTool(names))
    }
}

/// A command line: `fixed` is split at spaces, and each of `rest` stays one word.
fn words(fixed: &str, rest: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    fixed.split(' ').map(OsString::from).chain(rest.iter().map(|word| word.as_ref().into())).collect()
}

fn wanted_file_name(message: &str) -> Option<&str> {
    let (name, _) = message.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    name.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter)).then_some(name)
}

/// Replaces the copy's path in a message by that of the user's file.
pub fn rename(message: &str, copy: Option<&Path>, source: &Path) -> String {
    let Some(copy) = copy else { return message.to_owned() };
    message.replace(&*copy.to_string_lossy(), &source.to_string_lossy())
}
