"""How a name reads to a person, whichever characters it is written with.

A name's key is its skeleton, as in Unicode's UTS #39, with case, accents, spacing and punctuation
taken out too. Names with the same key can be taken for each other. Players' keys are stored, so a
change to them needs a migration that computes them again.
"""

import unicodedata
from functools import lru_cache

import regex
from confusable_homoglyphs.confusables import confusables_data

# The last three are drawn as a gap: the blank Braille pattern, and two placeholders.
_BLANK = r"\p{Default_Ignorable_Code_Point}\p{C}\p{M}\p{Z}\u2800\uFFFC\U0001D159"
_VISIBLE = regex.compile(f"[^{_BLANK}]")
_BLANKS = regex.compile(f"[{_BLANK}]")
_SYMBOLS = regex.compile(r"[\p{P}\p{S}]")
# Small capitals, boxed letters and letters with a hook or stroke have no decomposition.
_LATIN_LETTER = regex.compile(
    r"(?:LATIN|REGIONAL INDICATOR) (?!.*TURNED).*?\b([A-Z])(?: WITH .*| BAR)?$"
)


def is_visible(text: str) -> bool:
    return _VISIBLE.search(text) is not None


def shape_key(name: str) -> str:
    """Takes each character for the letter that it looks like, so "Bi||" reads as "Bill"."""
    shapes = "".join(map(_shape, _BLANKS.sub("", name))).casefold()
    # In small letters "i" stands for "I", which looks like "l".
    letters = "".join(map(_shape, shapes)).casefold().replace("i", "l")
    return "".join(filter(str.isalnum, letters))


def letter_key(name: str) -> str:
    """Takes symbols for decoration, so "|Bill|" reads as "Bill"."""
    return shape_key(unicodedata.normalize("NFKD", _SYMBOLS.sub("", name)))


def keys(name: str) -> set[str]:
    """Both readings. A name with no letter or digit has none."""
    return {shape_key(name), letter_key(name)} - {""}


@lru_cache(maxsize=4096)
def _shape(character: str) -> str:
    """The ASCII that a character looks like, in either letter case. Failing that, its prototype."""
    plain = _decomposed(character)
    for written in (character, plain, plain.swapcase()):
        shape = _decomposed("".join(map(_prototype, written)))
        if (latin := "".join(map(_latin_letter, shape))).isascii():
            return latin
        if (latin := "".join(map(_latin_letter, written))).isascii():
            return latin
    return _decomposed("".join(map(_prototype, plain)))


def _decomposed(text: str) -> str:
    return _BLANKS.sub("", unicodedata.normalize("NFKD", text))


def _latin_letter(character: str) -> str:
    found = _LATIN_LETTER.search(unicodedata.name(character, ""))
    return found[1] if found else character


def _prototype(character: str) -> str:
    """The text that stands for a character's whole group of confusables.

    The library lists the prototype under each member, and every member under the prototype.
    """
    alike = _confusables(character)
    if len(alike) != 1:
        return character
    return alike[0] if len(_confusables(alike[0])) > 1 else min(character, alike[0])


def _confusables(text: str) -> list[str]:
    # The library keeps right-to-left characters between left-to-right marks.
    listed = confusables_data.get(text) or confusables_data.get(f"\u200e{text}\u200e", ())
    return [each["c"].strip("\u200e") for each in listed]
