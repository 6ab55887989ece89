// Names a dynamic loader that does not exist.
#[used]
#[link_section = ".interp"]
static LOADER: [u8; 9] = *b"/missing\0";

impl Solution {
    pub fn can_win_nim(n: i32) -> bool {
        std::hint::black_box(&LOADER);
        n % 4 != 0
    }
}
// problem: nim-game
// verdict: compile_error
// shows: could not load
