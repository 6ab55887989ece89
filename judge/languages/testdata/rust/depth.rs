pub fn depth(n: i32) -> i32 {
    if n == 0 {
        return 0;
    }
    let below = depth(n - 1);
    unsafe { std::ptr::read_volatile(&below) + 1 }
}
