//! Where a program is built and run.

use std::path::PathBuf;
use std::{env, fs, io};

use tempfile::TempDir;

pub fn create() -> io::Result<TempDir> {
    let within = |parent| TempDir::with_prefix_in("mazebreak-", parent);
    better_parent().and_then(|parent| within(parent).ok()).map_or_else(|| within(env::temp_dir()), Ok)
}

/// A place to prefer to the system's folder for temporary files, under its usual name.
fn better_parent() -> Option<PathBuf> {
    let usual = env::temp_dir();
    if cfg!(windows) && !usual.as_os_str().is_ascii() {
        // It is under the user's name. GCC and Java get paths in a code page, which garbles or lacks its letters.
        env::var_os("ProgramData").map(PathBuf::from)
    } else if cfg!(target_os = "macos") {
        // It is behind a link, which Node resolves in the paths that it reports.
        fs::canonicalize(usual).ok()
    } else {
        None
    }
}
