class Solution {
    public ListNode[] echoLists(ListNode[] value) {
        ListNode node = new ListNode(1);
        node.next = node;
        return new ListNode[] {node};
    }
}
// problem: echo-lists
// verdict: runtime_error
// shows: cycle
