//! What an exit code means. A program that crashes exits with the `NTSTATUS` of its exception.

use std::process::ExitStatus;

use mazebreak_judge::Ending;
use windows_sys::Win32::Foundation::*;

/// What Microsoft's C++ throws.
const CPP_EXCEPTION: NTSTATUS = 0xE06D_7363_u32.cast_signed();

pub fn crash(status: ExitStatus) -> Ending {
    let code = status.code().expect("on Windows every status is a code");
    let cause = match code {
        STATUS_ACCESS_VIOLATION => Some("access violation"),
        STATUS_STACK_OVERFLOW => Some("stack overflow"),
        STATUS_INTEGER_DIVIDE_BY_ZERO => Some("division by zero"),
        STATUS_INTEGER_OVERFLOW => Some("integer overflow"),
        STATUS_ILLEGAL_INSTRUCTION => Some("illegal instruction"),
        STATUS_BREAKPOINT => Some("breakpoint"),
        STATUS_HEAP_CORRUPTION => Some("heap corruption"),
        STATUS_STACK_BUFFER_OVERRUN => Some("abort, or a buffer overrun"),
        STATUS_FATAL_APP_EXIT => Some("abort"),
        CPP_EXCEPTION => Some("uncaught C++ exception"),
        STATUS_NO_MEMORY | STATUS_COMMITMENT_LIMIT => Some("out of memory"),
        STATUS_DLL_NOT_FOUND | STATUS_ENTRYPOINT_NOT_FOUND => Some("a DLL is missing, or is the wrong one"),
        STATUS_CONTROL_C_EXIT => Some("interrupted"),
        _ => None,
    };
    // The system's errors begin with this digit, and `exit(-1)` does not.
    let is_error = code.cast_unsigned() >> 28 == 0xC;
    let status = match cause {
        Some(cause) => format!("exit code: {code:#X} ({cause})"),
        None if is_error => format!("exit code: {code:#X}"),
        None => format!("exit code: {code}"),
    };
    let killed = matches!(code, STATUS_NO_MEMORY | STATUS_COMMITMENT_LIMIT | STATUS_CONTROL_C_EXIT);
    Ending::Crash { status, by_signal: is_error || cause.is_some(), killed }
}
