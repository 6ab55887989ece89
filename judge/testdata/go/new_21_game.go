// A comment may come first.
package leetcode

func new21Game(n int, k int, maxPts int) (total float64) {
	if k == 0 {
		return 1
	}
	chance, window := make([]float64, n+1), 1.0
	chance[0] = 1
	for score := 1; score <= n; score++ {
		chance[score] = window / float64(maxPts)
		if score < k {
			window += chance[score]
		} else {
			total += chance[score]
		}
		if old := score - maxPts; old >= 0 && old < k {
			window -= chance[old]
		}
	}
	return total
}
// problem: new-21-game
