"""Prints where this interpreter really lives, behind any shim or virtual environment."""

import glob
import json
import os
import sys

library = os.path.realpath(os.path.dirname(os.__file__))
shared = glob.glob(os.path.join(os.path.dirname(library), "lib*.so*"))
# A Conda environment's libraries are too many to mount one by one.
paths = [library, *shared] if len(shared) < 8 else [os.path.dirname(library)]
print(
    json.dumps(
        {
            "executable": os.path.realpath(sys.executable),
            "release": sys.version_info[:3],
            "library": library,
            "paths": paths,
        }
    )
)
