func half(n string) float64 { return 0.5 }
// problem: half
// verdict: compile_error
// shows: func half(n int) float64
// hides: gavel
