#![allow(dead_code)]

fn can_win_nim(n: i32) -> bool {
    let unused = ('{', "{\"", r#"" {"#, b'\''); /* { /* nested */ { */
    n % 4 != 0
}

fn main() {
    println!("{}", can_win_nim(4));
}
// problem: nim-game
