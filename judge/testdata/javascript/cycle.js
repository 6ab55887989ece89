function echoLists(value) {
    const node = new ListNode(1);
    node.next = node;
    return [node];
}
// problem: echo-lists
// verdict: runtime_error
// shows: cycle
