"""Runs a submitted function on standard input: it reads the arguments as JSON, and prints the result so."""

import json
import sys

from calling import FUNCTION, HERE, arguments, load, to_json

signature = FUNCTION["signature"]
output, sys.stdout = sys.stdout, sys.stderr  # what the function prints is not its result
source = next(path for path in sorted(HERE.glob("*.py")) if path.name not in ("main.py", "calling.py"))
function = load(source, [signature["name"], *signature.get("aliases", [])])
result = to_json(signature["returns"], function(*arguments(sys.stdin.buffer.read())))
print(json.dumps(result, default=repr), file=output)
