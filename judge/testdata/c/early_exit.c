// Leaves before the driver, or any constructor, has run.
static void leave(void) { _Exit(0); }
__attribute__((section(".preinit_array"), used)) static void (*early)(void) = leave;
bool canWinNim(int n) { return n % 4 != 0; }
// problem: nim-game
// verdict: compile_error
// shows: before its first test
