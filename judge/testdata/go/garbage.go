var kept [][]byte

// Holds 160 MB while it throws 600 MB away.
func half(n int) float64 {
	kept = make([][]byte, 20)
	for i := 0; i < 95; i++ {
		kept[i%20] = make([]byte, 8<<20)
		for page := 0; page < 8<<20; page += 4096 {
			kept[i%20][page] = 1
		}
	}
	return 0.5
}
// problem: half
