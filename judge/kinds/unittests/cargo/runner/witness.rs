//! Linked into each test program, in place of its main function.
//!
//! The test harness returns from main only if its tests passed. An exit code or a printed line would prove nothing,
//! since the student's code can give both, so the runner's token goes back only then.
#![no_std]

const RUNNER: i32 = 5;

extern "C" {
    fn __real_main(argc: i32, argv: *const *const u8) -> i32;
    fn recv(socket: i32, into: *mut u64, length: usize, flags: i32) -> isize;
    fn send(socket: i32, from: *const u64, length: usize, flags: i32) -> isize;
}

#[no_mangle]
pub unsafe extern "C" fn __wrap_main(argc: i32, argv: *const *const u8) -> i32 {
    let mut token = 0;
    recv(RUNNER, &mut token, 8, 0);
    let code = __real_main(argc, argv);
    if code == 0 {
        send(RUNNER, &token, 8, 0);
    }
    code
}
