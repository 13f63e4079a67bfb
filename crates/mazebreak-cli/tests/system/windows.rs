use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

use super::PYTHON;

/// Gives a process a hidden console of its own.
pub const CREATE_NO_WINDOW: u32 = 0x0800_0000;
const PRESS_CTRL_C: &str = "\
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1])) and kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)";

#[allow(unsafe_code, reason = "the standard library lacks this call")]
unsafe extern "system" {
    fn SetConsoleCtrlHandler(handler: usize, add: i32) -> i32;
}

/// Ctrl-C goes to a whole console, so the command must not share that of the tests.
#[allow(unsafe_code, reason = "as above")]
pub fn spawn_interruptible(command: &mut Command) -> Child {
    // Whatever started the tests may have told them, and so their children, to ignore Ctrl-C.
    // SAFETY: with no handler, the call only clears that flag.
    unsafe { SetConsoleCtrlHandler(0, 0) };
    command.creation_flags(CREATE_NO_WINDOW).spawn().unwrap()
}

pub fn assert_ends_by_ctrl_c(child: &mut Child) {
    let pressed = Command::new(PYTHON).args(["-c", PRESS_CTRL_C, &child.id().to_string()]).output().unwrap();
    assert!(pressed.stderr.is_empty(), "{pressed:?}");
    assert_eq!(child.wait().unwrap().code().map(i32::cast_unsigned), Some(0xC000_013A));
}
