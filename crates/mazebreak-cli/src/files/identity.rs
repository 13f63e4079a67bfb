//! Whether several names lead to one file.

use std::path::Path;

/// The name of standard input. On Linux it is a link to the file that the shell's `<` names.
pub const STDIN: &str = "/dev/stdin";

/// What the system knows a plain file by.
#[derive(PartialEq, Eq)]
pub struct Identity {
    device: u64,
    number: u64,
    /// How many hard links it has.
    pub names: u64,
}

impl Identity {
    #[cfg(unix)]
    pub fn of(path: &Path) -> Option<Identity> {
        use std::os::unix::fs::MetadataExt;

        // On macOS that name is no link, and has a device of its own.
        let is_stdin = cfg!(target_os = "macos") && path.as_os_str() == STDIN;
        let file = if is_stdin { std::fs::File::open(path).ok()?.metadata() } else { path.metadata() };
        let file = file.ok().filter(|file| file.is_file())?;
        Some(Identity { device: file.dev(), number: file.ino(), names: file.nlink() })
    }

    #[cfg(windows)]
    pub fn of(path: &Path) -> Option<Identity> {
        use winapi_util::{Handle, HandleRef, file};

        let file = if path.as_os_str() == STDIN {
            file::information(HandleRef::stdin())
        } else {
            file::information(Handle::from_path(Some(path).filter(|path| path.is_file())?).ok()?)
        };
        let file = file.ok()?;
        Some(Identity {
            device: file.volume_serial_number(),
            number: file.file_index(),
            names: file.number_of_links(),
        })
    }
}
