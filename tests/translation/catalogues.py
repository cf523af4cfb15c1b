"""Reads the catalogues in locale/, and finds what is wrong with an entry."""

import ast
import gettext
import re
from collections import Counter
from typing import NamedTuple

from django.conf import settings

from tests.support import ROOT

LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]
PERCENT = re.compile(r"%(?:%|\(\w+\)[a-z])?")
TAG = re.compile(r"</?[a-z]+(?: [^<>]*)?>")
FIELD = re.compile(r'^(msg[\w\[\]]+) (".*"(?:\n".*")*)', re.M)


class Entry(NamedTuple):
    context: str
    sources: tuple[str, ...]
    """The English, and its plural if it has one."""
    forms: tuple[str, ...] = ()
    flags: str = ""
    files: tuple[str, ...] = ()

    @property
    def key(self):
        return self.context, self.sources


def worded(language, english):
    """One of the server's messages, as the committed catalogue has it."""
    if language == "en":
        return english
    translated = gettext.translation("django", ROOT / "locale", [language]).gettext(english)
    assert translated != english, f"{english!r} would not tell {language} from English"
    return translated


def read_entries(path):
    """Of a .po or .pot file, without its header."""
    entries = []
    for block in path.read_text("utf-8").split("\n\n"):
        fields = {name: ast.literal_eval(f"({text})") for name, text in FIELD.findall(block)}
        if fields.get("msgid"):
            sources = tuple(text for name, text in fields.items() if name.startswith("msgid"))
            forms = tuple(text for name, text in fields.items() if name.startswith("msgstr"))
            flags = "".join(re.findall(r"^#,.*", block, re.M))
            files = tuple(" ".join(re.findall(r"^#: (.*)", block, re.M)).split())
            entries.append(Entry(fields.get("msgctxt", ""), sources, forms, flags, files))
    return entries


def fault_of(entry):
    """Empty for a sound entry. Every form must have all the placeholders of the English plural."""
    if not all(form.strip() for form in entry.forms):
        return "untranslated"
    if "fuzzy" in entry.flags:
        return "fuzzy"
    source = entry.sources[-1]
    for form in entry.forms:
        if _placeholders(form) != _placeholders(source):
            return "placeholders"
        if _is_format(source) and "%" in PERCENT.findall(form):
            return "bare percent sign"
        if Counter(TAG.findall(form)) != Counter(TAG.findall(source)):
            return "HTML tags"
        # A template does not escape a translation, so these could end an attribute or open a tag.
        if _markup_signs(form) - _markup_signs(source):
            return "straight quotation mark or <"
    return ""


def _placeholders(text):
    return {found for found in PERCENT.findall(text) if "(" in found}


def _is_format(text):
    return any(found != "%" for found in PERCENT.findall(text))


def _markup_signs(text):
    return set(TAG.sub("", text)) & set('"<')
