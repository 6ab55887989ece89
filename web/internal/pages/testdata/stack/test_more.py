import unittest

from stack import Stack


class MoreTest(unittest.TestCase):
    def test_holds_a_large_file(self):
        stack = Stack()
        with open("words.txt", newline="") as words:
            for word in words:
                stack.push(word)
        self.assertEqual(stack.pop(), "a secret word\r\n")
