func canIWin(maxChoosableInteger int, desiredTotal int) bool {
	if desiredTotal == 0 || maxChoosableInteger*(maxChoosableInteger+1)/2 < desiredTotal {
		return false
	}
	memo := map[int]bool{}
	var wins func(used, left int) bool
	wins = func(used, left int) bool {
		result, known := memo[used]
		if known {
			return result
		}
		for n := 1; n <= maxChoosableInteger && !result; n++ {
			result = used>>n&1 == 0 && (n >= left || !wins(used|1<<n, left-n))
		}
		memo[used] = result
		return result
	}
	return wins(0, desiredTotal)
}
// problem: can-i-win
