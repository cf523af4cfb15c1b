"""Chooses the names under which pupils play."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from anyascii import anyascii

from games.engine import Refused
from lobby import lookalikes, names
from lobby.classes.class_list import Name
from lobby.models import Player

LONGEST_FIRST_NAME = 14
MOST_OF_LAST_NAME = 3
"""Letters. Everyone sees a username, so it should not give away a child's whole name."""
FALLBACK = "Pupil"


def choose_usernames(pupils: Iterable[Name]) -> list[str]:
    """One for each, which neither is nor reads like an account's or another's of these."""
    chosen: list[str] = []
    chosen_keys: set[str] = set()
    for pupil in pupils:
        unused = (each for each in _candidates(pupil) if not chosen_keys & lookalikes.keys(each))
        chosen.append(next(filter(_is_free, unused)))
        chosen_keys |= lookalikes.keys(chosen[-1])
    return chosen


def _candidates(pupil: Name) -> Iterator[str]:
    """For Anna de Boer: AnnaB, AnnaBo, AnnaBoe, AnnaB2, AnnaB3 and so on."""
    first = "".join(_words(pupil.first.split(" ")[0]))[:LONGEST_FIRST_NAME]
    last = "".join(_words(pupil.last)[-1:])
    if not first[:1].isalpha() or names.is_reserved(first + last[:1]):
        first, last = FALLBACK, ""
    yield from dict.fromkeys(first + last[:n] for n in range(1, MOST_OF_LAST_NAME + 1))
    yield from (f"{first}{last[:1]}{number}" for number in range(2, 1000))
    yield from (f"{FALLBACK}{number}" for number in count(2))


def _words(text: str) -> list[str]:
    """In the letters that any keyboard has."""
    words = re.findall("[A-Za-z0-9]+", re.sub("['`]", "", anyascii(text)))
    return [word.capitalize() for word in words]


def _is_free(username: str) -> bool:
    try:
        Player.objects.check_account_name(username)
    except Refused:
        return False
    return True
