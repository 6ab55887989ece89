import sys
from pathlib import Path

number = int(Path(sys.argv[1]).read_text())
print(number, flush=True)
if sys.stdin.readline().strip() == str(2 * number):
    sys.exit(42)
Path(sys.argv[3], "judgemessage.txt").write_text("FOR-JUDGES")
sys.exit(43)
