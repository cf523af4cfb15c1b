"""A copy of the project with a made-up Dutch, whose every message is the English in «marks»."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.support.processes import ROOT, site_env
from tests.support.services import find_program

SAMPLES = {
    "games/sample.py": """
gettext("From Python")
Text("Seat %(seat)s is taken by %(who)s.", seat=1, who=Text("the computer"))
PluralText("%(count)s step by %(who)s", "%(count)s steps by %(who)s", 2, who="Ann")
""",
    "templates/sample.html": """{% load i18n %}
{% blocktranslate count n=3 %}{{ n }} seat{% plural %}{{ n }} seats{% endblocktranslate %}
""",
    "static/js/sample.js": """
const inside = `<b>${gettext("Inside backticks")}</b>`;
const nested = `it's ${list.map((each) => `${each}/${gettext("Nested backticks")}`)}`;
gettext("After backticks");
const quote = /["'`]/g;
gettext("%(name)s is 100%% sure", { name });
ngettext("%(count)s wall of %(name)s", "%(count)s walls of %(name)s", 2, { name });
pgettext("result", "Draw");
new Text("A node of the DOM");
""",
    "tests/sample.py": 'Text("Only in a test")',
    "node_modules/sample.js": 'gettext("Only in a tool");',
}
ENTRY = re.compile(r'^msgid "(.+)"\n(?:msgid_plural "(.+)"\n)?(?:msgstr.*\n)+', re.M)


def fill_in(entry):
    singular, plural = entry.groups()
    if plural:
        forms = f'msgstr[0] "«{singular}»"\nmsgstr[1] "«{plural}»"'
        return f'msgid "{singular}"\nmsgid_plural "{plural}"\n{forms}\n'
    return f'msgid "{singular}"\nmsgstr "«{singular}»"\n'


@pytest.fixture(scope="session")
def translated_project(tmp_path_factory):
    find_program("xgettext")
    project = tmp_path_factory.mktemp("project")
    for part in ("config", "games", "lobby", "siegehall", "static", "templates"):
        shutil.copytree(ROOT / part, project / part)
    shutil.copy(ROOT / "manage.py", project)
    for name, source in SAMPLES.items():
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(source)

    def manage(*args):
        command = [sys.executable, "manage.py", *args]
        subprocess.run(command, cwd=project, env=site_env(), check=True)

    manage("makemessages", "--locale=nl", "--keep-pot")
    for catalog in project.glob("locale/nl/LC_MESSAGES/*.po"):
        catalog.write_text(ENTRY.sub(fill_in, catalog.read_text()))
    manage("compilemessages")
    return project
