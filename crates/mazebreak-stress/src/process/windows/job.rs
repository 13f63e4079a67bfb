//! Job objects: a process that is in one starts all its children in it too.

#![allow(unsafe_code, reason = "no safe crate has a job's memory cap, or its ban on error dialogs")]

use std::os::windows::io::{AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::sync::Once;
use std::time::Duration;
use std::{io, mem, ptr};

use windows_sys::Win32::Foundation::{FALSE, HANDLE, NTSTATUS};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::*;
use windows_sys::core::BOOL;

/// More processes than this are still killed, but not measured.
const MOST_PROCESSES: usize = 1024;
/// How long a killed process may take to go.
const EXIT_MILLISECONDS: u32 = 5000;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` needs the handle of the first thread, which the standard library keeps to itself.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Its processes are killed when it is dropped, and when the tester ends in any way.
pub struct Job(OwnedHandle);

impl Job {
    /// `most_memory` is what its processes may commit between them.
    pub fn new(most_memory: Option<u64>) -> io::Result<Job> {
        // SAFETY: both arguments may be null, and the result is a new handle or null.
        let handle = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let flags = &mut limits.BasicLimitInformation.LimitFlags;
        *flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        if let Some(bytes) = most_memory.and_then(|bytes| bytes.try_into().ok()) {
            *flags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = bytes;
        }
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the handle is open, and `limits` is the structure of that class.
        check(unsafe {
            SetInformationJobObject(handle.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;
        Ok(Job(handle))
    }

    /// The process is suspended until it is in the job, so none of its children can be outside.
    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(prepare_tester);
        // In a group of its own it gets no Ctrl-C, which would pass for a crash.
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        match self.admit(&child) {
            Ok(()) => Ok(child),
            Err(error) => child.kill().and(Err(error)),
        }
    }

    fn admit(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.0.as_raw_handle(), child.as_raw_handle()) })?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(child.as_raw_handle()) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("the process did not resume (status {status:#X})"))),
        }
    }

    /// That of all its processes, even those that have ended.
    pub fn processor_time(&self) -> Duration {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: this is the structure of that class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut totals) };
        Duration::from_nanos(100 * (totals.TotalUserTime + totals.TotalKernelTime) as u64)
    }

    /// A process can end at any moment, so one that cannot be opened is skipped.
    pub fn processes(&self) -> impl Iterator<Item = OwnedHandle> + use<> {
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_PROCESSES],
        }
        let mut list = List { assigned: 0, listed: 0, ids: [0; MOST_PROCESSES] };
        // SAFETY: this is the structure of that class, with a longer array.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: the result is a new handle or null.
        let open = move |id| unsafe { owned(OpenProcess(rights, FALSE, id as u32)) }.ok();
        list.ids.into_iter().take(list.listed as usize).filter_map(open)
    }

    /// Waits for the processes to go, since until then their files and folder cannot be removed.
    pub fn kill(&self) {
        let doomed: Vec<_> = self.processes().collect();
        // SAFETY: every handle is open.
        unsafe {
            TerminateJobObject(self.0.as_raw_handle(), 1);
            for process in doomed {
                WaitForSingleObject(process.as_raw_handle(), EXIT_MILLISECONDS);
            }
        }
    }

    /// Fills `answer`, which must be the structure of `class`. A failure leaves it as it was.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (answer, size) = (ptr::from_mut(answer).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the size is that of the structure.
        unsafe { QueryInformationJobObject(self.0.as_raw_handle(), class, answer, size, ptr::null_mut()) };
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The resident bytes of a process.
pub struct Memory {
    pub now: u64,
    pub peak: u64,
}

pub fn memory(process: BorrowedHandle<'_>) -> Memory {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and the size is that of the structure. A failure leaves zeros.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    Memory { now: counters.WorkingSetSize as u64, peak: counters.PeakWorkingSetSize as u64 }
}

/// Gives the tester what its children must have from their first moment, and so can only inherit.
fn prepare_tester() {
    // No dialog box waits for a click when a program lacks a library.
    // SAFETY: the call takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    // If the tester is killed, this job ends a child that has not yet been put in its own.
    if let Ok(job) = Job::new(None) {
        // SAFETY: both handles are open.
        unsafe { AssignProcessToJobObject(job.0.as_raw_handle(), GetCurrentProcess()) };
        // Dropping it would kill the tester.
        mem::forget(job);
    }
}

/// `handle` must be null, or open and owned by nothing else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    // SAFETY: as the caller promises.
    unsafe { HandleOrNull::from_raw_handle(handle) }.try_into().map_err(|_| io::Error::last_os_error())
}

fn check(succeeded: BOOL) -> io::Result<()> {
    if succeeded == FALSE { Err(io::Error::last_os_error()) } else { Ok(()) }
}
