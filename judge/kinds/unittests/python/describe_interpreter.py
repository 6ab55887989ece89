"""Prints where this interpreter and its libraries are, and which modules it has."""

import json
import os
import sys
import sysconfig

folders = [folder for folder in sys.path if os.path.isdir(folder)]
library = os.path.dirname(os.__file__)
entries = {folder: os.listdir(folder) for folder in folders}
standard = [
    name
    for folder, names in entries.items()
    if folder.startswith(library) and "-packages" not in folder
    for name in names
]
installed = [name for folder, names in entries.items() if "-packages" in folder for name in names]
shared = sysconfig.get_config_var("LIBDIR") or ""
print(
    json.dumps(
        {
            "executable": sys.executable,
            "release": sys.version_info[:3],
            "paths": [*folders, os.path.realpath(sys.executable), shared, os.path.join(sys.prefix, "pyvenv.cfg")],
            "standard": sorted({name.partition(".")[0] for name in standard} - {"test"} | {*sys.builtin_module_names}),
            "installed": installed,
        }
    )
)
