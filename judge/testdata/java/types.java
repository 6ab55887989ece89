class ListNode {
    int val;
    ListNode next;

    ListNode(int x) { val = x; }
}

class Solution {
    public List<List<Integer>> echoGrid(int[][] value) {
        return Arrays.stream(value).map(row -> Arrays.stream(row).boxed().toList()).toList();
    }

    public long[] echoLongs(long[] value) { return value; }

    public double[] echoFloats(double[] value) { return value; }

    public List<String[]> echoWords(List<String[]> value) { return value; }

    public ListNode[] echoLists(ListNode[] value) { return value; }

    public TreeNode echoTree(TreeNode value) {
        return value == null ? null : new TreeNode(value.val, echoTree(value.left), echoTree(value.right));
    }

    public long weigh(int count, long big, double ratio, boolean flag, String text, ListNode head, TreeNode root, List<Boolean> flags) {
        return count + big + (long) ratio + (flag ? 1 : 0) + text.length() + head.next.val + root.right.val + Collections.frequency(flags, true);
    }
}
// problem: echo-grid
// problem: echo-longs
// problem: echo-floats
// problem: echo-words
// problem: echo-lists
// problem: echo-tree
// problem: weigh
