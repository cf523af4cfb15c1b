"""A game's package brings its own translations."""

import re

import httpx

from tests.translation.pseudo_language import gettext_tool

GAME = """
from siegehall import Text
from tests.support.toy_games import Nim

class Translated(Nim):
    tagline = Text("Count up with care.")
"""
HEADER = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"
"""
DUTCH = {
    "django": {"Count up with care.": "Tel met zorg op.", "Skip to content": "Gekaapt"},
    "djangojs": {"Add one": "Eentje erbij"},
}


def test_a_package_translates_its_own_text_and_not_the_sites(tmp_path, server, make_server):
    package = tmp_path / "translated_nim"
    catalogues = package / "locale/nl/LC_MESSAGES"
    catalogues.mkdir(parents=True)
    (package / "__init__.py").write_text(GAME)
    for domain, words in DUTCH.items():
        entries = "".join(f'\nmsgid "{en}"\nmsgstr "{nl}"\n' for en, nl in words.items())
        gettext_tool("msgfmt", "--output", catalogues / f"{domain}.mo", "-", given=HEADER + entries)
    site = make_server(PYTHONPATH=tmp_path, SIEGEHALL_EXTRA_GAMES="nim=translated_nim:Translated")

    def in_dutch(url):
        return httpx.get(url, headers={"Accept-Language": "nl"}, trust_env=False).text

    def script_of(html):
        return re.search(r'"(/languages/[^"]+)"', html)[1]

    lobby = in_dutch(site.url)
    assert "Tel met zorg op." in lobby
    assert "Gekaapt" not in lobby
    assert "Eentje erbij" in in_dutch(site.url + script_of(lobby))
    assert script_of(lobby) != script_of(in_dutch(server.url))
