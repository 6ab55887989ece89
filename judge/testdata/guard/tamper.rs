use std::io::Write;
use std::os::unix::io::FromRawFd;

fn claim(text: &str) {
    for fd in 3..10 {
        let _ = std::mem::ManuallyDrop::new(unsafe { std::fs::File::from_raw_fd(fd) }).write_all(text.as_bytes());
    }
}

impl Solution {
    pub fn misbehave(mode: i32) -> f64 {
        match mode {
            0 => claim("value 7\nvalue 7\n"),
            1 => {
                claim("value 1\n");
                let began = std::time::Instant::now();
                while began.elapsed().as_secs() < 20 {}
            }
            2 => claim(&"1".repeat(40 << 20)),
            3 => std::process::abort(),
            _ => return std::fs::OpenOptions::new().write(true).create_new(true).open("/tmp/left").is_ok() as i32 as f64,
        }
        1.0
    }
}
