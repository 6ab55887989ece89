func half(n int) float64 {
	return 1 + half(n+1)
}
// problem: half
// verdict: runtime_error
// shows: stack overflow
// shows: solution.go:2 in half
