"""A copy of the project that offers a pseudo-language, built from its extracted messages.

The language is English with a zero-width space after every word. Playwright ignores that
character, so the walks that find their way by English words work unchanged. A word on the page
without it has not been through a catalogue.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import django

from tests.support.processes import ROOT, site_env
from tests.support.services import find_program

LANGUAGE = "en-xa"
MARK = "\u200b"
HEADER = r"""msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"""
TRANSLATION = re.compile(r'^(msgstr(?:\[\d\])? )(".*"(?:\n".*")*)', re.M)
CODE_OR_WORD = re.compile(r"%(?:\(\w+\))?[.\d]*[a-z%]|\{\w*\}|<[^>]*>|&\w+;|\\.|([A-Za-z]+)")


def mark_words(text):
    return CODE_OR_WORD.sub(lambda found: found[0] + MARK if found[1] else found[0], text)


def gettext_tool(name, *args, given=None):
    return subprocess.check_output([find_program(name), *args], input=given, text=True)


def compile_catalogue(sources, target):
    merged = gettext_tool("msgcat", "--use-first", "--no-wrap", *sources)
    _header, entries = gettext_tool("msgen", "--no-wrap", "-", given=merged).split("\n\n", 1)
    marked = TRANSLATION.sub(lambda entry: entry[1] + mark_words(entry[2]), entries)
    gettext_tool("msgfmt", "--use-fuzzy", "--output", target, "-", given=f"{HEADER}\n{marked}")


def build_project(project):
    for part in ("config", "games", "lobby", "static", "templates"):
        shutil.copytree(ROOT / part, project / part)
    shutil.copy(ROOT / "manage.py", project)
    with (project / "config/settings/languages.py").open("a") as settings:
        settings.write(f'LANGUAGES = [("en", "English"), ("{LANGUAGE}", "Pseudo")]\n')
    find_program("xgettext")
    command = [sys.executable, "manage.py", "makemessages", "--locale=en_XA", "--keep-pot"]
    subprocess.run(command, cwd=project, env=site_env(), check=True)
    locale = project / "locale"
    djangos = sorted(Path(django.__file__).parent.glob("**/locale/en/LC_MESSAGES/django.po"))
    for domain, more in (("django", djangos), ("djangojs", [])):
        target = locale / f"en_XA/LC_MESSAGES/{domain}.mo"
        compile_catalogue([locale / f"{domain}.pot", *more], target)
    return project
