"""Compiles the hot modules with mypyc when a wheel is built. All else is in pyproject.toml.

With FARMCALC_PLAIN=1, or if compiling fails for any reason, the same source runs as it is.
"""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HOT = [
    "farmcalc/rules/*.py",
    "farmcalc/engine/*.py",
    "farmcalc/game.py",
    "farmcalc/bots/*features.py",
    "farmcalc/bots/rows.py",
    "farmcalc/bots/layouts.py",
    "farmcalc/bots/lookahead.py",
    "farmcalc/bots/pruning.py",
]


def has_compiler() -> bool:
    command = os.environ.get("CC") or sysconfig.get_config_var("CC")
    return command is None or shutil.which(command.split()[0]) is not None  # None on Windows


def extensions() -> list[Extension]:
    # In an editable install, compiled files would hide later edits.
    wanted = {"bdist_wheel", "build_ext"} & set(sys.argv) and not os.environ.get("FARMCALC_PLAIN")
    if not wanted or not has_compiler():
        return []
    paths = [path for pattern in HOT for path in sorted(Path().glob(pattern))]
    modules = [path.as_posix() for path in paths if path.stem not in ("__init__", "notation")]
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    try:
        from mypyc.build import mypycify

        return mypycify([*flags, *modules], opt_level="2", debug_level="0", group_name="farmcalc")
    except (ImportError, SystemExit) as error:
        print(f"farmcalc is not compiled: {error!r}", file=sys.stderr)
        return []


class AllOrNothing(build_ext):
    """The modules share one library, so a part of them would not load."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            print(f"farmcalc is not compiled: {error!r}", file=sys.stderr)
            for path in self.get_outputs():
                Path(path).unlink(missing_ok=True)
            self.extensions = []


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
