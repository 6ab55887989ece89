"""Stands in for the package gradescope-utils, whose interface it follows. Debian does not have that."""
