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
/// Checks the syntax, and names the interpreter itself: a version manager's shim takes long to start.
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
    /// The copy of the source that messages name.
    pub copy: Option<PathBuf>,
    /// The files that hold the program's code.
    pub code: Vec<PathBuf>,
    pub note: Option<String>,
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
        let found = self.tool(PYTHONS, &[&"-I", &"-X", &"utf8", &"-c", &PYTHON_CHECK, &copy], Some(&copy))?;
        let mut command = words(&[&found.trim(), &"-X", &"utf8", &copy]);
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
        Ok(Built { command, code: vec![copy.clone()], copy: Some(copy), ..Built::default() })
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
        self.tool(&["node"], &[&"--check", &copy], Some(&copy))?;
        Ok(Built {
            command: words(&[&"node", &copy]),
            code: vec![copy.clone()],
            copy: Some(copy),
            ..Built::default()
        })
    }

    fn native(
        &self,
        compilers: &'static [&'static str],
        language: &str,
        standard: &str,
    ) -> Result<Built, Error> {
        // Built where it lies, so that it finds its own headers. The dot keeps its name from being an option.
        let source = if self.source.to_string_lossy().starts_with(['-', '@']) {
            Path::new(".").join(self.source)
        } else {
            self.source.into()
        };
        let program = self.executable();
        let arguments: [&dyn AsRef<OsStr>; 11] = [
            &"-O2",
            &"-w",
            &standard,
            &"-DONLINE_JUDGE",
            &"-DBOJ",
            &"-o",
            &program,
            &"-x",
            &language,
            &source,
            &"-lm",
        ];
        self.tool(compilers, &arguments, None)?;
        Ok(Built { command: words(&[&program]), code: vec![program], ..Built::default() })
    }

    fn rust(&self) -> Result<Built, Error> {
        let (copy, program) = (self.copy("solution.rs")?, self.executable());
        self.tool(
            &["rustc"],
            &[&"-O", &"--edition=2021", &"-Awarnings", &"-o", &program, &copy],
            Some(&copy),
        )?;
        Ok(Built {
            command: words(&[&program]),
            code: vec![copy.clone()],
            copy: Some(copy),
            ..Built::default()
        })
    }

    fn java(&self) -> Result<Built, Error> {
        let classes = self.folder.join("classes");
        fs::create_dir(&classes)?;
        let compile = |name: &str| {
            let copy = self.copy(&format!("{name}.java"))?;
            let arguments: [&dyn AsRef<OsStr>; 8] = [
                &"-J-Duser.language=en",
                &"-J-XX:TieredStopAtLevel=1",
                &"-nowarn",
                &"-encoding",
                &"UTF-8",
                &"-d",
                &classes,
                &copy,
            ];
            self.tool(&["javac"], &arguments, Some(&copy))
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
        // A class file gives each name its length first.
        let has_main = |path: &&PathBuf| {
            fs::read(path).is_ok_and(|class| class.windows(6).any(|name| name == b"\0\x04main"))
        };
        let Some(main) = code.iter().find(has_main).and_then(|path| path.file_stem()) else {
            return Err(Error::Compile(
                "no class has a method `public static void main(String[] args)`".into(),
            ));
        };
        let heap = format!("-Xmx{}m", self.limits.memory >> 20);
        let command = words(&[
            &"java",
            &"-XX:+UseSerialGC",
            &"-XX:-UsePerfData",
            &"-Xms64m",
            &heap,
            &"-Xss128m",
            &"-cp",
            &classes,
            &main,
        ]);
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

    /// Runs the first of `names` that is installed, and gives what it printed.
    fn tool(
        &self,
        names: &'static [&'static str],
        arguments: &[&dyn AsRef<OsStr>],
        copy: Option<&Path>,
    ) -> Result<String, Error> {
        for name in names {
            let mut command = Command::new(name);
            command.args(words(arguments)).env("TMPDIR", self.folder);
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

fn words(items: &[&dyn AsRef<OsStr>]) -> Vec<OsString> {
    items.iter().map(|item| item.as_ref().to_owned()).collect()
}

fn wanted_file_name(message: &str) -> Option<&str> {
    let (name, _) = message.split_once("should be declared in a file named ")?.1.split_once(".java")?;
    name.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter)).then_some(name)
}

/// Puts the user's own file in a message that names its copy.
pub fn rename(message: &str, copy: Option<&Path>, source: &Path) -> String {
    copy.map_or_else(
        || message.to_owned(),
        |copy| message.replace(&*copy.to_string_lossy(), &source.to_string_lossy()),
    )
}
