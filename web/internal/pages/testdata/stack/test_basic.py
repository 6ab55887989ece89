import unittest

from stack import Stack


class BasicTest(unittest.TestCase):
    def test_starts_empty(self):
        self.assertEqual(len(Stack()), 0)

    def test_pops_the_newest(self):
        stack = Stack()
        stack.push("first")
        stack.push("second")
        self.assertEqual(stack.pop(), "second")

    def test_pop_of_nothing_is_none(self):
        self.assertIsNone(Stack().pop())
