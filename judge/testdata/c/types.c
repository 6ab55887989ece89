int** echoGrid(int** value, int valueSize, int* valueColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = valueSize;
    *returnColumnSizes = valueColSize;
    return value;
}

long long* echoLongs(long long* value, int valueSize, int* returnSize) { return *returnSize = valueSize, value; }

double* echoFloats(double* value, int valueSize, int* returnSize) { return *returnSize = valueSize, value; }

char*** echoWords(char*** value, int valueSize, int* valueColSize, int* returnSize, int** returnColumnSizes) {
    *returnSize = valueSize;
    *returnColumnSizes = valueColSize;
    return value;
}

struct ListNode** echoLists(struct ListNode** value, int valueSize, int* returnSize) { return *returnSize = valueSize, value; }

struct TreeNode* echoTree(struct TreeNode* value) { return value; }

long long weigh(int count, long long big, double ratio, bool flag, char* text, struct ListNode* head,
                struct TreeNode* root, bool* flags, int flagsSize) {
    while (flagsSize--) count += flags[flagsSize];
    return count + big + floor(ratio) + flag + strlen(text) + head->next->val + root->right->val;
}
// problem: echo-grid
// problem: echo-longs
// problem: echo-floats
// problem: echo-words
// problem: echo-lists
// problem: echo-tree
// problem: weigh
