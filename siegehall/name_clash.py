"""Importing this fails with a clear error if a user's own `games` hides the kit's package."""

from importlib.util import find_spec
from pathlib import Path

_OURS = Path(__file__).parents[1] / "games" / "__init__.py"

_found = find_spec("games")
if _found and _found.origin and Path(_found.origin).resolve() != _OURS.resolve():
    raise ImportError(f"{_found.origin} hides Siegehall's package `games`. Give it another name.")
