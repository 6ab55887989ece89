typedef struct TreeNode {
    struct TreeNode *right, *left;
    int val;
} Tree;

Tree* echoTree(Tree* value) {
    Tree* nodes = calloc(3, sizeof(Tree));
    nodes[0].left = &nodes[1];
    nodes[1].right = &nodes[2];
    nodes[2].left = &nodes[1];
    return nodes;
}
// problem: echo-tree
// verdict: runtime_error
// shows: cycle
