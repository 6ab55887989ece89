//! The resident half of the driver: it forks a child for each call, which is cheaper than starting the program.
//! No call or result passes through its heap, so earlier tests leave no trace in a child.

use crate::{_exit, CALL_FD, REPLY_FD};
use std::fs::File;
use std::io::{Error, ErrorKind, Read, Write};
use std::mem::ManuallyDrop;
use std::os::unix::io::FromRawFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// Well past what the judge reads before it refuses a reply as too long.
const MAX_REPLY_BYTES: usize = 9 << 20;
const BROKEN: i32 = 70;

const POLLIN: i16 = 1;
const SIGKILL: i32 = 9;
const READ_WRITE: i32 = 3;
const PRIVATE_ANONYMOUS: i32 = 0x22;

#[repr(C)]
struct Awaited {
    fd: i32,
    events: i16,
    happened: i16,
}

extern "C" {
    fn poll(awaited: *mut Awaited, count: usize, timeout: i32) -> i32;
    fn pipe(ends: *mut i32) -> i32;
    fn fork() -> i32;
    fn dup2(from: i32, to: i32) -> i32;
    fn close(fd: i32) -> i32;
    fn kill(pid: i32, signal: i32) -> i32;
    fn waitpid(pid: i32, status: *mut i32, options: i32) -> i32;
    fn mmap(at: *mut u8, length: usize, access: i32, flags: i32, fd: i32, offset: i64) -> *mut u8;
    fn munmap(at: *mut u8, length: usize) -> i32;
}

/// Returns only in a child, whose call is waiting to be read.
pub(crate) fn fork_for_each_call() {
    send(b"ready\n");
    while call_comes() {
        let mut ends = [0; 2];
        must(|| unsafe { pipe(ends.as_mut_ptr()) });
        let child = must(|| unsafe { fork() });
        if child == 0 {
            must(|| unsafe { dup2(ends[1], REPLY_FD) });
            unsafe { (close(ends[0]), close(ends[1])) };
            return;
        }
        unsafe { close(ends[1]) };
        relay(child, unsafe { File::from_raw_fd(ends[0]) });
    }
    unsafe { _exit(0) }
}

fn call_comes() -> bool {
    let mut awaited = Awaited { fd: CALL_FD, events: POLLIN, happened: 0 };
    must(|| unsafe { poll(&mut awaited, 1, -1) });
    awaited.happened & POLLIN != 0
}

/// Passes a child's reply on, once the child has ended.
fn relay(child: i32, from: File) {
    let memory = unsafe { mmap(std::ptr::null_mut(), MAX_REPLY_BYTES, READ_WRITE, PRIVATE_ANONYMOUS, -1, 0) };
    if memory as isize == -1 {
        give_up();
    }
    let reply = first_line(from, unsafe { std::slice::from_raw_parts_mut(memory, MAX_REPLY_BYTES) });
    if reply.map(<[u8]>::len) == Some(MAX_REPLY_BYTES) {
        unsafe { kill(child, SIGKILL) };
    }
    let mut status = 0;
    must(|| unsafe { waitpid(child, &mut status, 0) });
    let status = ExitStatus::from_raw(status);
    match (reply, status.signal()) {
        (Some(line), _) => send(line),
        (None, Some(signal)) => send(format!("signal {}\n", signal).as_bytes()),
        (None, None) => send(format!("exit {}\n", status.code().unwrap_or(0)).as_bytes()),
    }
    unsafe { munmap(memory, MAX_REPLY_BYTES) };
}

/// A whole line, or as much of one as fits. What follows is dropped: passed on, it would stand for the next test's reply.
fn first_line(mut from: File, buffer: &mut [u8]) -> Option<&[u8]> {
    let mut length = 0;
    while length < buffer.len() {
        let count = from.read(&mut buffer[length..]).ok().filter(|&count| count > 0)?;
        if let Some(end) = buffer[length..length + count].iter().position(|&byte| byte == b'\n') {
            return Some(&buffer[..=length + end]);
        }
        length += count;
    }
    Some(buffer)
}

fn send(line: &[u8]) {
    if ManuallyDrop::new(unsafe { File::from_raw_fd(REPLY_FD) }).write_all(line).is_err() {
        give_up();
    }
}

/// Makes a system call, again if it was interrupted.
fn must(mut call: impl FnMut() -> i32) -> i32 {
    loop {
        match call() {
            result if result >= 0 => return result,
            _ if Error::last_os_error().kind() == ErrorKind::Interrupted => {}
            _ => give_up(),
        }
    }
}

fn give_up() -> ! {
    eprintln!("run the test: {}", Error::last_os_error());
    unsafe { _exit(BROKEN) }
}
