"""A move can be typed in the page's language, in English, or in the notation."""

import json
import re

from playwright.sync_api import expect

from tests.browser.cathedral_page import at_one_screen
from tests.browser.stratego_page import against_client

WORDS = {
    "miner": "Mineur",
    "scout": "Aufklärer",
    "flag": "Vlag",
    "F": "V",
    "remove": "entferne",
    "to on": "nach auf",
    "Bridge": "Brücke",
    "Inn": "Gasthaus",
    "east": "Ost",
    "the facing on at": "nach auf",
    "score": "Stand",
}
CATALOGUE = f"""{{
  const words = {json.dumps(WORDS)};
  window.django = {{
    gettext: (text) => text,
    ngettext: (one, many, count) => (count === 1 ? one : many),
    pgettext: (_context, text) => words[text] ?? text,
  }};
}}"""


def test_stratego_takes_ranks_and_commands_in_either_language(server, new_page):
    page = new_page()
    page.add_init_script(CATALOGUE)
    red, _ = against_client(page, server)
    for line, square, held in (
        ("AUFKLÄRER auf a1", "A1", "Aufklärer"),
        ("aufklarer B1", "B1", "Aufklärer"),
        ("miner on C1", "C1", "Mineur"),
        ("v D1", "D1", "Vlag"),
        ("entferne D1", "D1", "empty"),
        ("f E1", "E1", "Vlag"),
        ("E1 nach E2", "E2", "Vlag"),
        ("remove E2", "E2", "empty"),
    ):
        red.type(line)
        red.sees(square, held)
    red.type("hilfe")
    red.reads("Type “Vlag A1”, “A1 B2” to swap, “entferne A1”")


def test_cathedral_takes_buildings_and_facings_in_either_language(server, new_page):
    page = new_page()
    page.add_init_script(CATALOGUE)
    both = at_one_screen(page, server)
    history = page.get_by_label("History", exact=True)
    for line, written in (
        ("CAnE4", "CAnE4"),
        ("gasthaus nach ost auf C2", "INeC2"),
        ("the inn facing east at I2", "INeI2"),
        ("brucke o C9", "BR"),
    ):
        both.type(line)
        expect(history).to_have_value(re.compile(written))
    both.type("stand")
    both.hears("Squares left")
