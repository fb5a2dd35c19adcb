"""Names that load with their first use, so that scoring a farm never waits for pandas."""

import importlib
import sys
from collections.abc import Mapping
from typing import Any


def fetch(package: str, name: str, homes: Mapping[str, str]) -> Any:
    """Return what a package exports. `homes` has the module of each name, below the package."""
    if name not in homes:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    value = getattr(importlib.import_module(f"{package}.{homes[name]}"), name)
    setattr(sys.modules[package], name, value)
    return value
