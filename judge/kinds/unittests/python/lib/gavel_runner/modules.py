"""Imports a project's file under the name that it would have when run from its own folder or package."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from types import ModuleType


def load(file: str) -> ModuleType:
    path = os.path.abspath(file)
    folder, name = os.path.split(path[: -len(".py")])
    while os.path.exists(os.path.join(folder, "__init__.py")) and folder != os.getcwd():
        folder, package = os.path.split(folder)
        name = f"{package}.{name}"
    try:
        usual = importlib.util.find_spec(name)
    except (ModuleNotFoundError, ValueError):
        usual = None
    if usual and usual.origin == path:
        return importlib.import_module(name)
    # Another file has that name, or no module can.
    spec = importlib.util.spec_from_file_location(file[: -len(".py")].replace("/", "_").replace(".", "_"), path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
