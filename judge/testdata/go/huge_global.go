var table [100000][100000]int32

func canWinNim(n int) bool {
	table[n%7][0]++
	return n%4 != 0
}

// problem: nim-game
// verdict: compile_error
// shows: variable table passes the size limit
