id: rust
name: Rust
extensions: [.rs]
compile: [rustc, -Copt-level=2, -Clink-arg=-s, --crate-name=solution, -o, "{program}", "{main}"]
run: ["{program}"]
native: true
extra_memory_mb: 4
probe: |
  fn main() { println!("ok"); }
starter: |
  use std::io::{self, BufRead};

  fn main() {
      for line in io::stdin().lock().lines() {
          let line = line.unwrap();
          // Print the answer with println!.

      }
  }
