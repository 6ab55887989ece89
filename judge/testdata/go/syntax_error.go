func canWinNim(n int) bool {
	n = n % 4
	return n !== 0
}
// problem: nim-game
// verdict: compile_error
// shows: solution.go:3:13: syntax error
// hides: gavel
