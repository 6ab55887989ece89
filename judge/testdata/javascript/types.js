const echoGrid = (value) => value instanceof Array && value.map((row) => Int32Array.from(row));
const echoLongs = (value) => value.map((n) => n + 0n);
const echoFloats = (value) => value;
const echoWords = (value) => value;
const echoLists = (value) => value;
const echoTree = (value) => value && new TreeNode(value.val, echoTree(value.left), echoTree(value.right));

class ListNode {
    second() { return this.next.val; }
}

function weigh(count, big, ratio, flag, text, head, root, flags) {
    return big + BigInt(count + Math.floor(ratio) + flag + text.length + head.second() + root.right.val + flags.filter(Boolean).length);
}
// problem: echo-grid
// problem: echo-longs
// problem: echo-floats
// problem: echo-words
// problem: echo-lists
// problem: echo-tree
// problem: weigh
