//! Links the release binary statically on Linux, where loading shared libraries is a third of a short run.
//!
//! The usual switch, `crt-static`, would apply to the whole workspace, whose procedural macros and Python
//! module must stay dynamic. So for this binary alone, the linker is shown stand-ins for the shared
//! libraries, which name the static ones. If a trial program does not work that way, nothing changes.

use std::env::var;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const STAND_INS: [(&str, &str); 3] = [
    ("libc.so", "GROUP(-l:libc.a -l:libgcc.a -l:libgcc_eh.a)"),
    ("libm.so", "GROUP(-l:libm.a)"),
    ("libgcc_s.so", "GROUP(-l:libgcc.a -l:libgcc_eh.a)"),
];

/// Uses what goes wrong with some static C libraries: threads, unwinding and the maths library.
const TRIAL: &str = "fn main() {
    assert!(std::thread::spawn(|| panic!()).join().is_err());
    assert!(std::hint::black_box(2f64).powf(0.5) < 2.0);
}";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=MAZEBREAK_DYNAMIC");
    let target = var("TARGET")?;
    let wanted = var("PROFILE")? == "release" && var("MAZEBREAK_DYNAMIC").is_err();
    if !wanted || !target.ends_with("-linux-gnu") || target != var("HOST")? {
        return Ok(());
    }
    let folder = PathBuf::from(var("OUT_DIR")?);
    for (name, script) in STAND_INS {
        fs::write(folder.join(name), script)?;
    }
    // At a fixed address, because relocating takes a fifth of the time of a short run.
    let flags = ["-static".to_owned(), "-no-pie".to_owned(), format!("-L{}", folder.display())];

    fs::write(folder.join("trial.rs"), TRIAL)?;
    let mut build = Command::new(var("RUSTC")?);
    build.current_dir(&folder).arg("trial.rs").args(flags.iter().map(|flag| format!("-Clink-arg={flag}")));
    build.args(var("CARGO_ENCODED_RUSTFLAGS")?.split('\x1f').filter(|flag| !flag.is_empty()));
    build.args(var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let works = |command: &mut Command| command.output().is_ok_and(|output| output.status.success());
    if works(&mut build) && works(&mut Command::new(folder.join("trial"))) {
        flags.iter().for_each(|flag| println!("cargo::rustc-link-arg-bins={flag}"));
    }
    Ok(())
}
