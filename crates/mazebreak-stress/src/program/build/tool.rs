//! Where a compiler or an interpreter may be.

use std::env;
use std::path::{Path, PathBuf};

/// A compiler or an interpreter.
pub struct Tool {
    /// What it may be installed as, the preferred name first.
    pub names: &'static [&'static str],
    /// The argument that makes it print its version.
    pub version: &'static str,
}

impl Tool {
    /// The programs to try, in order.
    pub fn candidates(&self) -> Vec<PathBuf> {
        let places = |&name| if cfg!(windows) { all_on_path(name) } else { vec![name.into()] };
        self.names.iter().flat_map(places).collect()
    }
}

/// The first is not enough on Windows, where the Microsoft Store's stand-in for Python can hide a real one.
fn all_on_path(name: &str) -> Vec<PathBuf> {
    let file = Path::new(name).with_extension(Path::new(name).extension().unwrap_or("exe".as_ref()));
    let folders = env::var_os("PATH").unwrap_or_default();
    let paths =
        env::split_paths(&folders).filter(|folder| folder.is_absolute()).map(|folder| folder.join(&file));
    // The Store's programs are links of a kind that cannot be followed.
    paths.filter(|path| path.symlink_metadata().is_ok()).collect()
}
