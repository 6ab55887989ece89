var table = make([]int, 1<<44)

func half(n int) float64 { return float64(table[n]) + 0.5 }
// problem: half
// verdict: memory_limit_exceeded
