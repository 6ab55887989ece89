// More than any machine's address space holds.
char table[1L << 47];
bool canWinNim(int n) { return table[n]++; }
// problem: nim-game
// verdict: compile_error
// shows: crashed as it loaded
// hides: signal
