"""What `siegehall` says about itself."""

import re
import tomllib

import pytest
from django.core.management import get_commands

from tests.support import ROOT, run_siegehall

REPLACED = {"makemessages", "runserver"}
"""Django's commands of which the site has its own version."""


@pytest.fixture
def output_of(tmp_path):
    """Runs `siegehall`, which must succeed without creating a data folder."""

    def run(*arguments):
        done = run_siegehall(*arguments, SIEGEHALL_DATA_DIR=tmp_path / "data")
        assert (done.returncode, done.stderr) == (0, "")
        assert not (tmp_path / "data").exists()
        return done.stdout

    return run


@pytest.mark.parametrize("arguments", ["--version", "version", "serve --version"])
def test_the_version_is_siegehall_s_own(output_of, arguments):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert output_of(*arguments.split()) == f"{project['version']}\n"


@pytest.mark.parametrize("arguments", ["", "help", "--help", "-h"])
def test_the_help_gives_each_of_our_commands_a_line_and_then_mentions_django(output_of, arguments):
    ours = {name for name, app in get_commands().items() if app.startswith(("games", "lobby"))}
    listing, _ = output_of(*arguments.split()).split("Django's commands")
    assert set(re.findall(r"^  (\w+)  +\S", listing, re.M)) == ours - REPLACED


def test_a_command_that_needs_no_site_is_explained_without_one(output_of):
    assert "--bots" in output_of("help", "arena")


def test_django_s_commands_are_still_there():
    assert {"serve", "migrate"} <= set(run_siegehall("help", "--commands").stdout.split())
