"""Lets a walk that finds its way by English words use a page in another language."""

import re
from functools import cache

from tests.support import ROOT
from tests.translation.catalogues import read_entries

VALUE_OR_TAG = re.compile(r"%\(\w+\)s|<[^>]*>")


def pattern_of(message, values):
    """`values` has a pattern for each placeholder that may not stand for just anything."""
    gaps = [values.get(each, ".*") for each in VALUE_OR_TAG.findall(message)]
    parts = zip(VALUE_OR_TAG.split(message.replace("%%", "%")), [*gaps, ""], strict=True)
    return "".join(re.escape(part) + gap for part, gap in parts)


@cache
def messages(language):
    """Each English message, and a translation of it."""
    catalogues = (ROOT / "locale" / language).glob("LC_MESSAGES/*.po")
    entries = [entry for path in catalogues for entry in read_entries(path)]
    return [pair for entry in entries for pair in zip(entry.sources, entry.forms, strict=True)]


def values_in(text, message):
    """The values with which `message` becomes `text`, or None. It must have a word of its own."""
    parts = VALUE_OR_TAG.split(message)
    if not (any(re.search(r"\w{3}", part) for part in parts) and text.startswith(parts[0])):
        return None
    found = re.fullmatch("(.*)".join(map(re.escape, parts)), text)
    return found and dict(zip(VALUE_OR_TAG.findall(message), found.groups(), strict=True))


def choices(language, text, exact):
    """Patterns for `text` itself, which may be a name, and for what could stand for it."""
    found = [pattern_of(form, {}) for english, form in messages(language) if english == text]
    if not (found and exact):
        for english, form in messages(language):
            if values := values_in(text, english):
                worded = {key: choices(language, each, True) for key, each in values.items()}
                found.append(pattern_of(form, worded))
            elif not exact and text in english:
                found.append(pattern_of(form, {}))
    return f"(?:{'|'.join([re.escape(text), *found])})"


@cache
def wordings(language, text, exact):
    pattern = choices(language, text, exact).replace("/", r"\/")
    return re.compile(rf"^\s*{pattern}\s*$" if exact else pattern)


def find_by_english(page, language):
    """From now on `page.get_by_text`, `get_by_label` and `get_by_role` translate what they seek."""
    by_text, by_label, by_role = page.get_by_text, page.get_by_label, page.get_by_role
    page.get_by_text = lambda text, exact=False: by_text(wordings(language, text, exact))
    page.get_by_label = lambda text, exact=False: by_label(wordings(language, text, exact))
    page.get_by_role = lambda role, name=None, exact=False, **more: by_role(
        role, name=name and wordings(language, name, exact), **more
    )
    return page
