"""The game of docs/adding-a-game.md, built, installed in a temporary folder, and played."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.matches import QUICK
from tests.support.processes import site_env

EXAMPLE = ROOT / "examples/pebbles"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder for PYTHONPATH. uv holds the example's build backend, so it needs no network."""
    folder = tmp_path_factory.mktemp("installed")
    uv = shutil.which("uv") or ROOT / ".tools/bin/uv"
    options = ["--quiet", "--offline", "--no-cache", "--no-deps", "--python", sys.executable]
    subprocess.run([uv, "pip", "install", *options, "--target", folder, EXAMPLE], check=True)
    return folder


def test_the_tutorial_shows_every_file_of_the_example_as_it_is():
    tutorial = (ROOT / "docs/adding-a-game.md").read_text()
    shown = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", tutorial, re.S | re.M))
    files = (path for path in EXAMPLE.rglob("*") if path.is_file())
    own = (path for path in files if "cache" not in str(path.relative_to(EXAMPLE)))
    assert shown == {path.relative_to(EXAMPLE).as_posix(): path.read_text() for path in own}


def test_the_example_s_own_test_passes(installed):
    code = "import test_pebbles; test_pebbles.test_pebbles_keeps_the_contract()"
    env = site_env(PYTHONPATH=os.pathsep.join(map(str, (installed, ROOT, EXAMPLE))))
    subprocess.run([sys.executable, "-B", "-c", code], env=env, check=True)


def test_an_installed_game_is_played_with_its_own_files_and_a_bare_one_without(
    installed, make_server, new_page
):
    server = make_server(PYTHONPATH=installed, **QUICK)
    page = new_page()
    page.goto(server.url)
    picture = page.locator("[data-game=pebbles] img")
    expect(picture).to_have_attribute("src", re.compile("pebbles.svg"))
    picture.evaluate("(image) => image.decode()")
    page.get_by_role("button", name="Play the computer at Pebbles").click()
    expect(page.get_by_role("button", name="Take 1")).to_have_css("margin-top", "4px")
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_text("Whoever takes the last pebble wins.")).to_be_visible()

    match_id = begin(page, server, game="pebbles", bot="hard")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text("Try taking 2.").first).to_be_visible()
    for left, count in ((10, 2), (7, 3), (3, 3)):
        expect(page.locator(".match-status")).to_contain_text(f"{left} left. Your turn.")
        page.get_by_role("button", name=f"Take {count}").click()
    expect(page.get_by_role("region", name="Result")).to_contain_text("The last pebble is taken.")
    assert server.client().get(f"matches/{match_id}/record")["result"]["winners"] == [0]

    begin(page, server, game="nim", bot="easy")
    page.get_by_label("Action, as JSON").fill('{"type": "add", "count": 21}')
    page.get_by_role("button", name="Send", exact=True).first.click()
    expect(page.get_by_role("region", name="Result")).to_be_visible()
    expect(page.get_by_role("region", name="The position")).to_contain_text("21")


def begin(page, server, **terms):
    token = {"X-CSRFToken": next(c["value"] for c in page.context.cookies() if "csrf" in c["name"])}
    created = page.request.post(f"{server.url}/api/v1/matches", data=terms, headers=token).json()
    page.goto(f"{server.url}/matches/{created['id']}")
    return created["id"]
