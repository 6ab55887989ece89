func canWinNim(n int) bool {
	for lost := 4; lost <= n; lost += 4 {
		if lost == n {
			return false
		}
	}
	return true
}
