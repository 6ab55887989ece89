"""Stands in for the input validator that the format demands and this problem lacks. It allows every input."""

import sys

sys.exit(42)
