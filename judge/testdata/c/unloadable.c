// Names a dynamic loader that does not exist.
const char loader[] __attribute__((section(".interp"))) = "/missing";
bool canWinNim(int n) { return n % 4 != 0; }
// problem: nim-game
// verdict: compile_error
// shows: could not load
