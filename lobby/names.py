"""What guests and accounts are called."""

import re
import secrets
import unicodedata

from games.engine import Refused, Text

MAX_LENGTH = 30
DELETED = "Former player"
"""The name shown in a deleted account's matches. No account can have it, since it holds a space."""

TAKEN = "That name is taken."
USERNAME_RULE = "2 to 20 letters, digits, hyphens or underscores, beginning with a letter."
_USERNAME = re.compile(r"[A-Za-z][A-Za-z0-9_-]{1,19}")
_RESERVED = re.compile(r"guest(-.*)?|computer|anonymous|admin|moderator|siegehall", re.IGNORECASE)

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
    """A name with its whitespace collapsed; empty if it was blank. Raises `Refused`."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_LENGTH:
        raise Refused("bad_name", Text("A name has at most %(most)s characters.", most=MAX_LENGTH))
    for character in name:
        if (
            unicodedata.category(character) in _UNPRINTABLE
            or unicodedata.bidirectional(character) in _REORDERING
        ):
            raise Refused("bad_name", Text("A name cannot hold control characters."))
    if name and all(unicodedata.category(character)[0] in "CMZ" for character in name):
        raise Refused("bad_name", Text("A name needs something that can be seen."))
    return name


def check_username(username: str) -> None:
    """Raises `Refused`. ASCII alone, so that no account can pass for another."""
    if not _USERNAME.fullmatch(username):
        raise Refused(
            "bad_name",
            Text(
                "A name has 2 to 20 letters, digits, hyphens or underscores, "
                "beginning with a letter."
            ),
        )
    if _RESERVED.fullmatch(username):
        raise Refused("bad_name", Text("That name is reserved."))
