"""Looks for the submission's files."""

from __future__ import annotations

import os

# Outside an autograder, the submission lies in the working folder.
SUBMISSION_BASE = "/autograder/submission" if os.path.isdir("/autograder/submission") else os.getcwd()


def check_submitted_files(paths: list[str], base: str = SUBMISSION_BASE) -> list[str]:
    """Returns those that are missing."""
    return [path for path in paths if not os.path.isfile(os.path.join(base, path))]
