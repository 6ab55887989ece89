func half(n int) float64 { math.Sqrt(n)
	return missing
}
// problem: half
// verdict: compile_error
// shows: solution.go:1:38: cannot use n
// shows: solution.go:2:9: undefined: missing
// hides: /box
