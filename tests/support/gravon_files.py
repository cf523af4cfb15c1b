"""Writes Stratego records as Gravon's XML, and zips of them."""

import io
import re
import zipfile

from games.engine.arena import play_match
from games.engine.registry import get_game
from games.stratego import gravon
from games.stratego.board import LAKES, NAMES
from games.stratego.pieces import RANKS

ORDER = ("bomb", *reversed(RANKS[:10]), "flag")
DIFFERENT_GAMES = 20


def as_xml(record, red, blue):
    """Blue resigns after the record's last move."""
    field, moves = ["_" if square in LAKES else "A" for square in range(100)], []
    for seat, action, _ in record.entries:
        for name, rank in action.get("pieces", {}).items():
            field[NAMES.index(name)] = chr(ord("BN"[seat]) + ORDER.index(rank))
        if action["type"] == "move":
            source, target = (_square(action[end]) for end in ("from", "to"))
            moves.append(f'  <move id="{len(moves) + 1}" source="{source}" target="{target}"/>\n')
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<stratego>\n <game type="classic">\n'
        f'  <field content="{"".join(field)}"/>\n{"".join(moves)}'
        f'  <player id="1">{red}</player>\n  <player id="2">{blue}</player>\n'
        '  <result type="3" winner="1"/>\n </game>\n</stratego>\n'
    )


def _square(name):
    return name.replace("J", "K").replace("10", ":")


def random_games(moves):
    game = get_game("stratego")
    options = game.configure(None, gravon.OPTIONS)
    for seed in range(DIFFERENT_GAMES):
        _, record = play_match(game, options, ["random", "random"], seed, max_moves=moves)
        yield as_xml(record, "Red", "Blue").encode()


def make_zip(files, games, label):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(games):
            red = f'<player id="1">{label} {number}'.encode()
            xml = re.sub(rb'<player id="1">[^<]*', red, files[number % len(files)])
            archive.writestr(f"games/classic-2015.2-{number}.xml", xml)
    return packed.getvalue()
