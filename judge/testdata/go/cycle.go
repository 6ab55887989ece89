func echoLists(value []*ListNode) []*ListNode {
	node := &ListNode{Val: 1}
	node.Next = &ListNode{2, node}
	return []*ListNode{{0, node}}
}
// problem: echo-lists
// verdict: runtime_error
// shows: cycle
