fn fail(items: &[i32]) -> i32 {
    print!("before");
    items[3]
}

use std::hint::black_box;
use std::io::Write;

static mut CALLS: f64 = 0.0;

fn depth(n: i64) -> i64 {
    let frame = black_box([1; 100]);
    if n == 0 { 0 } else { depth(n - 1) + black_box(&frame)[0] }
}

impl Solution {
    pub fn misbehave(mode: i32) -> f64 {
        match mode {
            0 => unsafe {
                CALLS += 1.0;
                return CALLS;
            },
            1 => std::io::stdout().write_all(b"false\x00\xfe").unwrap(),
            2 => {
                print!("leaving");
                std::process::exit(0)
            }
            3 => return fail(&[]) as f64,
            4 => return depth(10_000) as f64 / 10_000.0,
            5 => return depth(-1) as f64,
            6 => (0..200_000).for_each(|_| println!("{}", "x".repeat(1000))),
            7 => drop(black_box(vec![1u8; 600_000_000])),
            8 => {
                let start = std::time::Instant::now();
                while start.elapsed().as_secs() < 60 {}
            }
            _ => return f64::NAN,
        }
        1.0
    }
}
