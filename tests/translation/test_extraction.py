"""`makemessages` finds all marked text."""

import gettext
import re
import subprocess

import pytest

from tests.support import ROOT
from tests.support.services import find_program


@pytest.fixture
def catalog(translated_project):
    return lambda domain: gettext.translation(domain, translated_project / "locale", ["nl"])


@pytest.mark.parametrize(
    ("domain", "message"),
    [
        ("django", "From Python"),
        ("django", "Seat %(seat)s is taken by %(who)s."),
        ("django", "the computer"),
        ("django", "Skip to content"),
        ("django", "You are not allowed to see this page."),
        ("djangojs", "Light or dark"),
        ("djangojs", "Inside backticks"),
        ("djangojs", "Nested backticks"),
        ("djangojs", "After backticks"),
        ("djangojs", "%(name)s is 100%% sure"),
    ],
)
def test_marked_text_reaches_the_catalogue(catalog, domain, message):
    assert catalog(domain).gettext(message) == f"«{message}»"


@pytest.mark.parametrize(
    ("domain", "singular", "plural"),
    [
        ("django", "%(count)s step by %(who)s", "%(count)s steps by %(who)s"),
        ("django", "%(n)s seat", "%(n)s seats"),
        ("djangojs", "%(count)s wall of %(name)s", "%(count)s walls of %(name)s"),
    ],
)
def test_a_plural_reaches_it_with_both_forms(catalog, domain, singular, plural):
    forms = [catalog(domain).ngettext(singular, plural, count) for count in (1, 2)]
    assert forms == [f"«{singular}»", f"«{plural}»"]


@pytest.mark.parametrize(
    ("domain", "message"),
    [
        ("django", "Only in a test"),
        ("djangojs", "Only in a tool"),
        ("djangojs", "A node of the DOM"),
    ],
)
def test_text_that_no_reader_sees_is_left_out(catalog, domain, message):
    assert catalog(domain).gettext(message) == message


def test_xgettext_finds_every_call_in_the_site_s_scripts():
    """It can lose its place in JavaScript that it misreads, and then skips calls in silence."""
    scripts = sorted(set(ROOT.glob("static/js/**/*.js")) - {ROOT / "static/js/site/i18n.js"})
    command = [find_program("xgettext"), "--from-code=UTF-8", "--no-wrap", "--output=-", *scripts]
    extracted = subprocess.check_output(command, text=True)
    calls = set()
    for script in scripts:
        source = script.read_text()
        # An entry's line is that of its first message, which follows any context or comment.
        for call in re.finditer(r'\b(?:n?gettext\(|pgettext\(\s*"[^"]*",)(?:\s|//.*)*', source):
            line = source.count("\n", 0, call.end()) + 1
            calls.add(f"{script}:{line}")
    assert calls
    assert calls - set(extracted.split()) == set()
