"""What guests and accounts are called."""

import re
import secrets
import unicodedata
from functools import cache, lru_cache
from itertools import combinations

import regex
from django.conf import settings
from django.utils import translation

from games.engine import Refused, Text
from games.engine.bot import LEVELS
from games.shown_names import FORMER_PLAYER, shown_name
from games.translation import localize
from lobby import lookalikes

MAX_LENGTH = 30
FORMER_AUTHOR = Text("Someone who left")
"""The name on the chat of a player who has been deleted."""

TAKEN = "That name is taken."
_USERNAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{1,19}")
_NOT_FOR_ACCOUNTS = re.compile(r"guest(-.*)?|anonymous", re.IGNORECASE)


def _keys(*names: str) -> tuple[str, ...]:
    return tuple(map(lookalikes.shape_key, names))


_STAFF = _keys("admin", "administrator", "moderator", "siegehall")
_RESERVED_ENDS = _STAFF
_RESERVED_STARTS = _STAFF + _keys("computer", FORMER_PLAYER, FORMER_AUTHOR)
_SEAT_LABELS = _keys("Open seat", "Invited, not here yet", "Kept for you")
_BOTS = _keys("cpu", *(f"bot {level}" for level in LEVELS))
_RESERVED_WORDS = _RESERVED_STARTS + _SEAT_LABELS + _BOTS + _keys("mod", "mods", "staff", "sysop")
_RESERVED_NAMES = _keys("invited", "official", "server", "support", "system")
# "Bot" is also a surname, so it is reserved only in brackets or before a level.
_RESERVED_IN_BRACKETS = _keys("bot", *LEVELS)
_BRACKETED = regex.compile(r"[\p{Ps}<]([^\p{Ps}\p{Pe}<>]+)")
_SIGNS_AS_LETTERS = str.maketrans("4@35$7", "aaesst")
_WORD_BREAK = regex.compile(r"[\p{Z}\p{P}\p{S}\d]+|(?<=\p{Ll})(?=\p{Lu})")

ADJECTIVES = (
    "Amber", "Bold", "Brave", "Bright", "Canny", "Cheery", "Clever", "Daring", "Eager", "Fair",
    "Gallant", "Gentle", "Golden", "Hardy", "Honest", "Jolly", "Keen", "Loyal", "Lucky", "Merry",
    "Nimble", "Noble", "Patient", "Plucky", "Quiet", "Silver", "Steady", "Swift", "True", "Wily",
)  # fmt: skip
OCCUPATIONS = (
    "Archer", "Armourer", "Bard", "Bowyer", "Carter", "Chandler", "Cooper", "Courier", "Drummer",
    "Falconer", "Farrier", "Fletcher", "Forester", "Glazier", "Herald", "Jester", "Knight",
    "Lancer", "Mason", "Miller", "Minstrel", "Pilgrim", "Piper", "Ranger", "Sapper", "Scribe",
    "Sentry", "Squire", "Steward", "Warden",
)  # fmt: skip

# Control codes, lone surrogates, and the marks that would reverse the text after a name.
_UNPRINTABLE = {"Cc", "Cs"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def invent_name() -> str:
    return f"{secrets.choice(ADJECTIVES)} {secrets.choice(OCCUPATIONS)}"


def clean_name(typed: str) -> str:
    """A name with its whitespace collapsed; empty if it was blank. Raises `Refused`.

    `Player.objects.check_guest_name` also compares it with the names that it must not read as.
    """
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_LENGTH:
        raise Refused("bad_name", Text("A name has at most %(most)s characters.", most=MAX_LENGTH))
    for character in name:
        if (
            unicodedata.category(character) in _UNPRINTABLE
            or unicodedata.bidirectional(character) in _REORDERING
        ):
            raise Refused("bad_name", Text("A name cannot hold control characters."))
    if name and not lookalikes.is_visible(name):
        raise Refused("bad_name", Text("A name needs something that can be seen."))
    return name


@cache
def _translated_labels() -> frozenset[str]:
    """What readers of each language see for an admin or a deleted player."""
    keys: set[str] = set()
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            labels = (Text("Admin"), shown_name(FORMER_PLAYER), FORMER_AUTHOR)
            keys.update(_keys(*map(localize, labels)))
    return frozenset(keys)


@lru_cache(maxsize=10_000)
def is_reserved(name: str) -> bool:
    """Whether a name reads as the staff's, a bot's, a deleted player's or an empty seat's."""
    if not _translated_labels().isdisjoint(lookalikes.keys(name)):
        return True
    tags = map(lookalikes.shape_key, _BRACKETED.findall(name))
    if any(tag in _RESERVED_IN_BRACKETS for tag in tags):
        return True
    return any(map(_has_reserved_words, {name, name.translate(_SIGNS_AS_LETTERS)}))


def _has_reserved_words(name: str) -> bool:
    if any(
        key in _RESERVED_NAMES or key.startswith(_RESERVED_STARTS) or key.endswith(_RESERVED_ENDS)
        for key in lookalikes.keys(name)
    ):
        return True
    for words in (name.split(), _WORD_BREAK.split(name)):
        keys = [lookalikes.shape_key(word) for word in words]
        runs = combinations(range(len(keys) + 1), 2)
        if any("".join(keys[start:end]) in _RESERVED_WORDS for start, end in runs):
            return True
    return False


def check_not_reserved(name: str) -> None:
    if is_reserved(name):
        raise Refused("bad_name", Text("That name is reserved."))


def check_username(username: str) -> None:
    """Raises `Refused` for a name that no new account may have."""
    if not _USERNAME.fullmatch(username):
        raise Refused(
            "bad_name",
            Text(
                "A name has 2 to 20 letters, digits, hyphens or underscores, "
                "beginning with a letter."
            ),
        )
    if _NOT_FOR_ACCOUNTS.fullmatch(username):
        raise Refused("bad_name", Text("That name is reserved."))
    check_not_reserved(username)
