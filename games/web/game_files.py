"""A game's scripts, styles, art and help, and what pages use in place of any that it lacks."""

from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static

PLAIN_BOARD = "plain-board"
"""It shows any game's view, and takes typed actions. No game can have this name."""


@cache
def static_if_present(path: str) -> str | None:
    return static(path) if finders.find(path) else None


def cover(game: str) -> str:
    return static_if_present(f"art/{game}.svg") or static("art/cover.svg")


def board_folder(game: str) -> str:
    """The folder in static/js/ whose main.js draws the game."""
    return game if static_if_present(f"js/{game}/main.js") else PLAIN_BOARD


def board_styles(game: str) -> str | None:
    return static_if_present(f"css/{board_folder(game)}.css")


def help_templates(game: str) -> list[str]:
    """For `{% include %}`, which takes the first that exists."""
    return [f"help/{game}.html", "help/no-help.html"]
