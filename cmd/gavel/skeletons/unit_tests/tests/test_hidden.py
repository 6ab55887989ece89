"""Students see only the names and the verdicts of these tests."""

import unittest

from gaps import widest_gap


class Corners(unittest.TestCase):
    def test_posts_in_any_order(self) -> None:
        self.assertEqual(widest_gap([9, 1, 4]), 5)

    def test_posts_in_one_place(self) -> None:
        self.assertEqual(widest_gap([3, 3]), 0)
