type TreeNode struct {
	Left, Right *TreeNode
	Val         int
}

func echoGrid(value [][]int) (copied [][]int) { return append(copied, value...) }
func echoLongs(value []int64) []int64         { return value }
func echoFloats(value []float64) []float64    { return value }
func echoWords(value [][]string) [][]string   { return value }
func echoLists(value []*ListNode) []*ListNode { return value }
func echoTree(value *TreeNode) *TreeNode      { return value }

func weigh(count int, big int64, ratio float64, flag bool, text string, head *ListNode, root *TreeNode, flags []bool) int64 {
	for _, set := range append(flags, flag) {
		if set {
			count++
		}
	}
	return big + int64(ratio) + int64(count+len(text)+head.Next.Val+root.Right.Val)
}
// problem: echo-grid
// problem: echo-longs
// problem: echo-floats
// problem: echo-words
// problem: echo-lists
// problem: echo-tree
// problem: weigh
