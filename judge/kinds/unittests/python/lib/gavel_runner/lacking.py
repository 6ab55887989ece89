"""Prints, a line each, what a grader's set-up asked for that this machine does not have."""

from __future__ import annotations

import importlib.metadata
import os
import re
import shutil
from collections.abc import Iterator

# Debian's packages, by the command that shows each.
COMMANDS = {
    r"python3?(\.\d+)?(-(pip|dev|venv|distutils|setuptools|wheel|is-python3))?": "python3",
    r"software-properties-common|ca-certificates.*|locales|sudo|apt-.*|coreutils": "sh",
    r"build-essential|g\+\+.*|libstdc.*": "g++",
    r"gcc.*|libc6-dev": "gcc",
    r"(openjdk-\d+|default)-j(dk|re).*": "javac",
    r"nodejs|npm": "node",
    r"golang.*": "go",
    r"maven": "mvn",
    r"r-base.*": "Rscript",
}
SUPPLIED = {"gradescope-utils", "pip", "setuptools", "wheel"}
TAKES_VALUE = {"-i", "--index-url", "--extra-index-url", "-t", "--target", "-c", "--channel", "-n", "--name", "-o"}


def has_distribution(name: str) -> bool:
    try:
        return name.lower().replace("_", "-") in SUPPLIED or bool(importlib.metadata.distribution(name))
    except importlib.metadata.PackageNotFoundError:
        return False


def has_package(name: str) -> bool:
    for pattern, command in COMMANDS.items():
        if re.fullmatch(pattern, name):
            return bool(shutil.which(command, path=os.environ["PATH"].partition(":")[2]))
    if name.startswith("python3-"):
        return has_distribution(name[len("python3-") :])
    return os.path.isdir(f"/usr/share/doc/{name}") or os.path.exists(f"/usr/bin/{name}")


def requested(folder: str, words: list[str]) -> Iterator[str]:
    for before, word in zip(["", *words], words):
        if before in ("-r", "--requirement") and os.path.isfile(os.path.join(folder, word)):
            with open(os.path.join(folder, word), encoding="utf-8-sig", errors="replace") as listing:
                yield from requested(folder, [line.partition("#")[0].strip() for line in listing])
        elif word and word[0] not in "-." and before not in TAKES_VALUE and before != "-r":
            yield word if "://" in word else re.split(r"[\s<>=!~;\[]", word)[0]


def lacking(folder: str, command: str, words: list[str]) -> Iterator[str]:
    names = list(requested(folder, words[words.index("install") + 1 :])) if "install" in words else []
    if command.startswith(("pip", "conda", "mamba")):
        yield from (f"the Python package {name}" for name in names if not has_distribution(name))
    elif command in ("apt", "apt-get", "yum"):
        yield from (f"the system package {name}" for name in names if not has_package(name))
    elif command in ("npm", "gem"):
        yield from (f"the {command} package {name}" for name in names or ["list in its package.json"])
    elif command in ("curl", "wget", "git"):
        yield f"a download ({command} {' '.join(words)[:100]})"


def main() -> None:
    if not os.path.exists("/tmp/.asked"):
        return
    with open("/tmp/.asked", encoding="utf-8", errors="replace") as asked:
        requests = [line.rstrip("\n").split("\t", 2) for line in asked if line.count("\t") > 1]
    found = [item for folder, command, words in requests for item in lacking(folder, command, words.split())]
    print("\n".join(dict.fromkeys(found)))


main()
