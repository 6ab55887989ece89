class Solution {
public:
    vector<vector<int>> echoGrid(vector<vector<int>>& value) { return value; }
    vector<long long> echoLongs(const vector<long long>& value) { return value; }
    vector<double> echoFloats(vector<double> value) { return value; }
    vector<vector<string>> echoWords(vector<vector<string>>& value) { return value; }
    vector<ListNode*> echoLists(vector<ListNode*>& value) { return value; }

    TreeNode* echoTree(TreeNode* value) {
        return value ? new TreeNode(value->val, echoTree(value->left), echoTree(value->right)) : nullptr;
    }

    long long weigh(int count, long long big, double ratio, bool flag, string text, ListNode* head, TreeNode* root, vector<bool>& flags) {
        return count + big + floor(ratio) + flag + text.size() + head->next->val + root->right->val + ranges::count(flags, true);
    }
};
// problem: echo-grid
// problem: echo-longs
// problem: echo-floats
// problem: echo-words
// problem: echo-lists
// problem: echo-tree
// problem: weigh
