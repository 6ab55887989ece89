"""Students can read these tests, because the file is named visible."""

import unittest

from gaps import widest_gap


class Examples(unittest.TestCase):
    def test_posts_in_order(self) -> None:
        self.assertEqual(widest_gap([1, 4, 9]), 5)

    def test_one_post(self) -> None:
        with self.assertRaises(ValueError):
            widest_gap([7])
