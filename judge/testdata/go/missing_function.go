// func canWinNim(n int) bool
func canWin(n int) bool { return n%4 != 0 }
// problem: nim-game
// verdict: compile_error
// shows: canWinNim is missing
