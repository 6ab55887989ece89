use std::io::{self, Write};

fn ask(prompt: &str) -> String {
    print!("{prompt}");
    io::stdout().flush().unwrap();
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line
}

fn main() {
    println!("Hello, {}", ask("Name: ").trim());
    println!("{}", ask("Two: ").split_whitespace().map(|n| n.parse::<i32>().unwrap()).sum::<i32>());
    println!("{}", std::iter::from_fn(|| ask("> ").trim().parse::<i32>().ok()).sum::<i32>());
}
