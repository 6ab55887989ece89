mod depth;

fn main() {
    let n: i32 = std::fs::read_to_string("/dev/stdin").unwrap().trim().parse().unwrap();
    match std::env::args().nth(1).unwrap().as_str() {
        "depth" => println!("{}", depth::depth(n)),
        "crash" => println!("{}", 1 / n),
        "fill" => println!("{:p}", vec![1u8; (n as usize) << 20].as_ptr()),
        _ => std::process::exit(n),
    }
}
