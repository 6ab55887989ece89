"""Stands in for the package gradescope-utils, which neither Debian nor conda-forge has. It follows that package's interface."""
