"""Gavel's runner for unittest, pytest and doctest. Package harness describes its protocol."""
