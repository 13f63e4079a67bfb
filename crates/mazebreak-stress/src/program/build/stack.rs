//! The large stack that judges give, on systems where a limit set at the start cannot give it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use mazebreak_judge::Limits;

use crate::process::stack_size;

/// The C compiler's flag for macOS, which caps the limit at 64 MB.
pub fn linker_flag(limits: Limits) -> Option<String> {
    // The size must be a whole number of pages.
    cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{:#x}", stack_size(limits) >> 20 << 20))
}

/// Windows reads the size from the program's header. Each linker has another flag for it, so it is set here.
pub fn enlarge(program: &Path, limits: Limits) -> io::Result<()> {
    if cfg!(windows) { set_in_header(program, stack_size(limits) as u32) } else { Ok(()) }
}

/// The offsets are those of Microsoft's "PE Format".
fn set_in_header(program: &Path, size: u32) -> io::Result<()> {
    const SIGNATURE_POINTER: u64 = 0x3c;
    const MAGIC: u64 = 24;
    const STACK_RESERVE: u64 = MAGIC + 72;
    const MAGIC_OF_32_BITS: u16 = 0x10b;
    /// Every thread reserves the same, out of 2 GB of addresses.
    const MOST_IN_32_BITS: u32 = 256 << 20;

    let mut file = File::options().read(true).write(true).open(program)?;
    let signature = u64::from(u32::from_le_bytes(read_at(&mut file, SIGNATURE_POINTER)?));
    if read_at(&mut file, signature)? != *b"PE\0\0" {
        return Ok(());
    }
    let has_32_bits = u16::from_le_bytes(read_at(&mut file, signature + MAGIC)?) == MAGIC_OF_32_BITS;
    file.seek(SeekFrom::Start(signature + STACK_RESERVE))?;
    file.write_all(&if has_32_bits { size.min(MOST_IN_32_BITS) } else { size }.to_le_bytes())
}

fn read_at<const N: usize>(file: &mut File, offset: u64) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(offset))?;
    file.read_exact(&mut bytes).map(|()| bytes)
}
