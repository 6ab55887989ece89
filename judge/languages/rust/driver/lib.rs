//! Linked into every Rust submission: reads a call and writes its reply, in a child for each call.
//! Little here is generic, so that little is compiled again for each solution.

mod nodes;
mod serve;
mod values;

pub use nodes::{List, Tree};
pub use values::{Input, Output, Value};

use std::alloc::{GlobalAlloc, Layout, System};
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;

const CALL_FD: i32 = 3;
/// In a child it leads to the parent, which passes the reply on.
const REPLY_FD: i32 = 4;
const STACK_BYTES: usize = 128 << 20;
const SIGABRT: i32 = 6;

extern "C" {
    fn _exit(code: i32) -> !;
    fn signal(number: i32, handler: Option<extern "C" fn(i32)>) -> usize;
}

/// Answers each call with `solve`.
pub fn run(solve: fn(&mut Input, &mut Output)) {
    serve::fork_for_each_call();
    std::panic::set_hook(Box::new(|panic| fail(panic)));
    unsafe { signal(SIGABRT, Some(keep_prints)) };
    let thread = std::thread::Builder::new().name("solution".into()).stack_size(STACK_BYTES);
    let started = thread.spawn(move || {
        let mut call = String::new();
        let mut calls = BufReader::new(unsafe { File::from_raw_fd(CALL_FD) });
        calls.read_line(&mut call).expect("the call is unreadable");
        drop(calls);
        let mut output = Output("value ".into());
        solve(&mut Input(&call[1..]), &mut output);
        output.0.push('\n');
        reply(output.0.as_bytes(), 0)
    });
    let _ = started.expect("the solution's thread did not start").join();
}

fn fail(cause: &dyn std::fmt::Display) -> ! {
    eprintln!("{}", cause);
    reply(b"error\n", 1)
}

fn reply(line: &[u8], code: i32) -> ! {
    let _ = std::io::stdout().flush();
    let mut replies = unsafe { File::from_raw_fd(REPLY_FD) };
    let _ = replies.write_all(line);
    unsafe { _exit(code) }
}

/// A stack overflow ends in an abort, which would lose an unfinished line.
extern "C" fn keep_prints(_: i32) {
    unsafe { signal(SIGABRT, None) };
    let _ = std::io::stdout().flush();
}

/// The system's allocator, but a refusal is reported instead of aborting.
struct Reporting;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        reply(b"memory\n", 1)
    }
    block
}

unsafe impl GlobalAlloc for Reporting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(System.alloc(layout))
    }
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(System.alloc_zeroed(layout))
    }
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(System.realloc(block, layout, size))
    }
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        System.dealloc(block, layout)
    }
}
