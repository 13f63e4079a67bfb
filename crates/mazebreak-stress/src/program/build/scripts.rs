//! Python and JavaScript, whose syntax is checked in place of a build.

use std::ffi::OsString;

use mazebreak_judge::Site;

use super::builder::{Builder, Built, words};
use super::tool::Tool;
use crate::error::Error;

const PYTHON: Tool = if cfg!(windows) {
    // An active environment has only `python`. If that is Python 2, it refuses `-I` and is passed over.
    Tool { names: &["python", "py", "python3"], version: "-IV" }
} else {
    Tool { names: &["python3", "python"], version: "--version" }
};
const NODE: Tool = Tool { names: &["node"], version: "--version" };
/// In kilobytes. On Windows the stack is the 8 MB that Node was linked with, and it must not be promised more.
const NODE_STACK: u32 = if cfg!(windows) { 7168 } else { 65536 };
/// Checks the syntax, and prints the interpreter's own path: a version manager's shim is slow to start.
const PYTHON_CHECK: &str = "\
import sys, traceback
try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
except (SyntaxError, ValueError) as error: sys.exit(''.join(traceback.format_exception_only(type(error), error)))
print(sys.executable)";

pub fn python(builder: &Builder<'_>) -> Result<Built, Error> {
    let copy = builder.copy("solution.py")?;
    let interpreter = builder.run(&PYTHON, &words("-I -X utf8 -c", &[&PYTHON_CHECK, &copy]), &copy)?;
    let mut command: Vec<OsString> = vec![interpreter.trim().into(), "-X".into(), "utf8".into()];
    command.extend(match builder.function {
        None => vec![copy.clone().into()],
        Some(function) => {
            let site = if builder.problem.site() == Site::LeetCode { "leetcode" } else { "other" };
            words(
                "",
                &[&builder.write("call.py", include_str!("../harness/call.py"))?, &copy, &function, &site],
            )
        }
    });
    Ok(Built::new(command, copy))
}

pub fn javascript(builder: &Builder<'_>) -> Result<Built, Error> {
    let source = builder.source;
    let is_module = source.text.lines().any(|line| line.starts_with("import "))
        || source.path.extension().is_some_and(|extension| extension == "mjs");
    let copy = builder.copy(if is_module { "solution.mjs" } else { "solution.cjs" })?;
    builder.run(&NODE, &words("--check", &[&copy]), &copy)?;
    let mut command = words(&format!("node --stack-size={NODE_STACK}"), &[]);
    if !cfg!(target_os = "linux") {
        let preload = builder.write("as_on_linux.cjs", include_str!("../harness/as_on_linux.cjs"))?;
        command.extend(words("--require", &[&preload]));
    }
    command.extend(match builder.function {
        None => vec![copy.clone().into()],
        Some(function) => {
            words("", &[&builder.write("call.cjs", include_str!("../harness/call.cjs"))?, &copy, &function])
        }
    });
    Ok(Built::new(command, copy))
}
