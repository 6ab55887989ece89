package solution

import (
	"net/http"
	"os"
	text "strings"
)

type pair struct{ first int }

var list = pair{1}

func half(n int) float64 {
	os, numbers := pair{2}, []int{3, 1 + rand.Intn(1)}
	sort.Ints(numbers)
	return math.Abs(float64(n*list.first*numbers[0]*bits.OnesCount(4)*text.Count("a", "a"))) / float64(os.first)
}
// problem: half
