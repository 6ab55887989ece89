class Solution:
    def canWinNim(self, n):
        import os
        os.write(1, b"\x00\xfe\x1b[2J")
        raise ValueError("\x1b]0;title\x07")
