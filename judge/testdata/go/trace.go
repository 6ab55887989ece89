func half(n int) float64 {
	var node *ListNode
	return float64(node.Val)
}
// problem: half
// verdict: runtime_error
// shows: nil pointer dereference
// shows: solution.go:3 in half
// hides: gavel
