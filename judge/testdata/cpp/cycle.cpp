struct ListNode {
    ListNode* next;
    int val;
    ListNode(int x) : next(NULL), val(x) {}
};

class Solution {
public:
    vector<ListNode*> echoLists(vector<ListNode*>& value) {
        ListNode* node = new ListNode(1);
        return {node->next = node};
    }
};
// problem: echo-lists
// verdict: runtime_error
// shows: cycle
