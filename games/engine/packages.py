"""Finds the games that installed packages announce, and the folders that hold their files."""

import logging
import os
import re
import sys
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path

ENTRY_POINT_GROUP = "siegehall.games"
GAME_NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")

logger = logging.getLogger(__name__)


def _read_entry_points() -> Iterator[metadata.EntryPoint]:
    """One package at a time: `metadata.entry_points` raises if any package's list is malformed."""
    for package in metadata.distributions():
        try:
            yield from package.entry_points.select(group=ENTRY_POINT_GROUP)
        except Exception as error:
            logger.warning("The entry points of %s cannot be read: %r", package.name, error)
            # Pydantic's search for its own plug-ins would raise too, at the first model defined.
            os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")


_ENTRY_POINTS = list(_read_entry_points())


def announced_games(taken: Mapping[str, str]) -> dict[str, str]:
    """Each new game's name and class, sorted by name. Nothing is imported."""
    found: dict[str, str] = {}
    for entry in _ENTRY_POINTS:
        path = taken.get(entry.name) or found.setdefault(entry.name, entry.value)
        if path != entry.value:
            logger.warning("The game %s is left out: %s has its name.", entry.value, path)
    return dict(sorted(found.items()))


def folder_of(path: str) -> Path | None:
    """Where an imported "module:Class" has its static/, templates/ and locale/: beside the module.

    None for a module outside any package, whose neighbours are other projects.
    """
    module = sys.modules.get(path.partition(":")[0])
    return (
        Path(module.__file__).parent if module and module.__package__ and module.__file__ else None
    )
