"""Lets a walk that finds its way by English words use a page in another language."""

import re
from functools import cache

from tests.support import ROOT
from tests.translation.catalogues import read_entries

VALUE_OR_TAG = re.compile(r"%\(\w+\)s|<[^>]*>")


def pattern_of(message):
    return ".*".join(map(re.escape, VALUE_OR_TAG.split(message)))


@cache
def messages(language):
    """Each English message, and a translation of it."""
    catalogues = (ROOT / "locale" / language).glob("LC_MESSAGES/*.po")
    entries = [entry for path in catalogues for entry in read_entries(path)]
    return [pair for entry in entries for pair in zip(entry.sources, entry.forms, strict=True)]


def can_become(message, text):
    """Whether filling in the message's values can give `text`. It must have a word of its own."""
    parts = VALUE_OR_TAG.split(message)
    has_word = any(re.search(r"\w{3}", part) for part in parts)
    return has_word and parts[0] in text and re.fullmatch(pattern_of(message), text)


@cache
def wordings(language, text, exact):
    """Matches `text` itself, which may be a name, and each translation that could stand for it."""
    found = [form for english, form in messages(language) if english == text]
    if not (found and exact):
        found += [
            form
            for english, form in messages(language)
            if can_become(english, text) or (not exact and text in english)
        ]
    choices = "|".join([re.escape(text), *map(pattern_of, found)]).replace("/", r"\/")
    return re.compile(rf"^\s*(?:{choices})\s*$" if exact else choices)


def find_by_english(page, language):
    """From now on `page.get_by_text`, `get_by_label` and `get_by_role` translate what they seek."""
    by_text, by_label, by_role = page.get_by_text, page.get_by_label, page.get_by_role
    page.get_by_text = lambda text, exact=False: by_text(wordings(language, text, exact))
    page.get_by_label = lambda text, exact=False: by_label(wordings(language, text, exact))
    page.get_by_role = lambda role, name=None, exact=False, **more: by_role(
        role, name=name and wordings(language, name, exact), **more
    )
    return page
