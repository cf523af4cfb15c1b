"""The names that the site gives to seats. They are stored in English, as records hold them."""

import re

from games.engine import ContextText, Text

FORMER_PLAYER = "Former player"
"""The name on a deleted account's seats."""
LEVEL_TITLES = {
    "random": ContextText("the computer's level", "random"),
    "beginner": ContextText("the computer's level", "beginner"),
    "easy": ContextText("the computer's level", "easy"),
    "medium": ContextText("the computer's level", "medium"),
    "hard": ContextText("the computer's level", "hard"),
    "expert": ContextText("the computer's level", "expert"),
}
_COMPUTER = re.compile(r"Computer (?:(\d+) )?\((\w+)\)")


def computer_name(level: str, number: int | str | None = None) -> Text:
    """A tournament numbers its computers."""
    title = LEVEL_TITLES.get(level, level)
    if number:
        return Text("Computer %(number)s (%(level)s)", number=number, level=title)
    return Text("Computer (%(level)s)", level=title)


def shown_name(stored: str) -> str:
    """A `Text` for a name that the site gave. No person may take such a name."""
    if found := _COMPUTER.fullmatch(stored):
        return computer_name(found[2], found[1])
    return Text("Former player") if stored == FORMER_PLAYER else stored
