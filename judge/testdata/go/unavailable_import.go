import "net/http"

func half(n int) float64 { return http.StatusOK / 400.0 }
// problem: half
// verdict: compile_error
// shows: solution.go:1: the package "net/http" is not available
