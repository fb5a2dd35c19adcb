"""Compiles the hot modules with mypyc when a wheel is built. All else is in pyproject.toml.

Set FARMCALC_PLAIN=1 to leave them as they are. Without a C compiler that happens by itself.
"""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup

HOT = [
    "farmcalc/rules/*.py",
    "farmcalc/engine/*.py",
    "farmcalc/game.py",
    "farmcalc/bots/*features.py",
    "farmcalc/bots/layouts.py",
    "farmcalc/bots/lookahead.py",
    "farmcalc/bots/pruning.py",
]


def extensions() -> list[Extension]:
    # In an editable install, compiled files would hide later edits.
    if os.environ.get("FARMCALC_PLAIN") or not {"bdist_wheel", "build_ext"} & set(sys.argv):
        return []
    from mypyc.build import mypycify

    paths = [path for pattern in HOT for path in sorted(Path().glob(pattern))]
    modules = [path.as_posix() for path in paths if path.stem not in ("__init__", "notation")]
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify([*flags, *modules], opt_level="3", debug_level="0", group_name="farmcalc")
    for extension in built:
        extension.optional = True
    return built


setup(ext_modules=extensions())
