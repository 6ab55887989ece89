var table [600 << 20]byte

func half(n int) float64 {
	for i := 0; i < len(table); i += 4096 {
		table[i] = 1
	}
	return 0.5
}
// problem: half
// verdict: memory_limit_exceeded
