// Only one slice of 100 MB is in use at a time.
func half(n int) float64 {
	s := 0
	for i := 0; i < 5; i++ {
		a := make([]int, 13_000_000)
		for j := 0; j < len(a); j += 512 {
			a[j] = j
		}
		s += a[n]
	}
	return 0.5+float64(s)
}
// problem: half
