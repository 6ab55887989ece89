"""Ends with the code that the output starts with, and gives the score that follows."""
import pathlib
import sys

code, *score = sys.stdin.read().split()
feedback = pathlib.Path(sys.argv[3])
(feedback / "judgemessage.txt").write_text("the answer is " + pathlib.Path(sys.argv[2]).read_text())
(feedback / "teammessage.txt").write_text("flags: " + " ".join(sys.argv[4:]))
if score:
    (feedback / "score.txt").write_text(score[0])
sys.exit(int(code))
