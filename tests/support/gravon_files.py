"""Writes a Stratego record as Gravon's XML."""

from games.stratego.board import LAKES, NAMES
from games.stratego.pieces import RANKS

ORDER = ("bomb", *reversed(RANKS[:10]), "flag")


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
