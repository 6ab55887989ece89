class Solution:
    def echoGrid(self, value: List[List[int]]):
        return [tuple(row) for row in value]

    def echoLongs(self, value):
        return value

    def echoFloats(self, value):
        assert all(type(item) is float for item in value)
        return value

    def echoWords(self, value):
        return value

    def echoLists(self, value: List[Optional[ListNode]]):
        return value

    def echoTree(self, value: Optional[TreeNode]):
        return value and TreeNode(value.val, self.echoTree(value.left), self.echoTree(value.right))

    def weigh(self, count, big, ratio, flag, text, head, root, flags):
        return count + big + floor(ratio) + flag + len(text) + head.next.val + root.right.val + sum(flags)
# problem: echo-grid
# problem: echo-longs
# problem: echo-floats
# problem: echo-words
# problem: echo-lists
# problem: echo-tree
# problem: weigh
